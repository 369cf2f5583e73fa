import { settings } from '../../storage/settings.ts'

/** The language to say a text in, or `null` for pinyin, sums and anything else that a voice would garble. */
export function spokenLanguage(text: string): string | null {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return 'ja'
  if (/\p{sc=Han}/u.test(text)) return 'zh'
  return /^[a-z][a-z\d ,.'’!?;/()-]*$/i.test(text) ? 'en' : null
}

/** Only voices on the device: the others send the text to a server. Cantonese would teach the wrong sound. */
function voiceFor(text: string): SpeechSynthesisVoice | undefined {
  const language = spokenLanguage(text)
  const voices = globalThis.speechSynthesis?.getVoices() ?? []
  return voices.find(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language && !/HK|yue/i.test(lang),
  )
}

export function speak(text: string): void {
  const voice = settings.peek().wordsSpoken && voiceFor(text)
  if (!voice) return
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 })
  speechSynthesis.cancel()
  speechSynthesis.speak(utterance)
}
