import { signal } from '@preact/signals'
import {
  guessLanguages,
  PINYIN,
  SIDE_LANGUAGES,
  type SideLanguages,
} from '../../../formats/words/language.ts'
import type { Position } from '../../../game/state.ts'
import { type Entry, pictureOf, type WordList } from '../../../game/word-list.ts'
import type { WordsStage } from '../../../modes/words/words.ts'
import { language } from '../../i18n/translate.ts'
import type { PlayEvent } from '../../session/session.ts'
import type { Store } from '../../storage/store.ts'
import { settingFor } from '../word-lists.ts'

export type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'name' | 'localService' | 'default'>

/** Apple's joke voices come first in its list. */
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/

/** Systems file Cantonese under Chinese, and it would teach the wrong sound. */
function languageOfVoice({ lang }: Voice): string {
  const [main = '', ...rest] = lang.toLowerCase().split(/[-_]/)
  if (main !== 'zh' && main !== 'cmn') return main
  return rest.some((part) => ['hk', 'mo', 'yue'].includes(part)) ? 'yue' : 'zh'
}

/** Only voices on the device: the others send the text to a server. `accents` are tags such as `en-GB`. */
export function bestVoice<V extends Voice>(
  voices: readonly V[],
  tag: string,
  accents: readonly string[],
): V | undefined {
  const merit = (voice: V): number =>
    Number(accents.includes(voice.lang.replace('_', '-'))) +
    Number(voice.default === true) * 2 -
    Number(NOVELTIES.test(voice.name)) * 4
  return voices
    .filter((voice) => tag !== '' && voice.localService && languageOfVoice(voice) === tag)
    .sort((a, b) => merit(b) - merit(a))[0]
}

/** Browsers find their voices a moment after they are first asked. */
const voiceChanges = signal(0)
globalThis.speechSynthesis?.addEventListener?.('voiceschanged', () => voiceChanges.value++)

export function voiceFor(tag: string): SpeechSynthesisVoice | undefined {
  void voiceChanges.value
  const accents = [...navigator.languages, language.value === 'zh-Hant' ? 'zh-TW' : 'zh-CN']
  return bestVoice(globalThis.speechSynthesis?.getVoices() ?? [], tag, accents)
}

/** The languages of these sides that could be spoken, if only the device had a voice. */
export function voiceless(languages: SideLanguages): string[] {
  return [...new Set(languages)].filter(
    (tag) => tag && tag !== PINYIN && SIDE_LANGUAGES.has(tag) && !voiceFor(tag),
  )
}

const guesses = new WeakMap<readonly Entry[], SideLanguages>()

export function guessed(entries: readonly Entry[]): SideLanguages {
  if (!guesses.has(entries)) guesses.set(entries, guessLanguages(entries))
  return guesses.get(entries)!
}

/** A built-in list cannot be changed, so the choice for one is among the player's settings. */
export function languagesOf(store: Store, list: WordList): SideLanguages {
  const chosen = store.storedSettings.value[settingFor('wordLanguages', list)]
  const [front, back] = typeof chosen === 'string' ? chosen.split(',') : []
  return front !== undefined && back !== undefined ? [front, back] : (list.languages ?? guessed(list.entries))
}

export function isPicture(side: string): boolean {
  return pictureOf(side) !== null || (/\p{Extended_Pictographic}/u.test(side) && !/\p{L}/u.test(side))
}

export interface Speech {
  readonly text: string
  readonly voice: SpeechSynthesisVoice
}

/** One side in its own language, if it has words and the device a voice for them. */
export function speechOf(entry: Entry, side: number, languages: SideLanguages): Speech | undefined {
  const text = entry[side]!
  const voice = isPicture(text) ? undefined : voiceFor(languages[side]!)
  return voice && { text, voice }
}

/** For when both sides are in view, so nothing is given away: a picture is heard as its word, and pinyin as its characters. */
export function openSpeechOf(entry: Entry, side: number, languages: SideLanguages): Speech | undefined {
  const borrows = isPicture(entry[side]!) || (languages[side] === PINYIN && languages[1 - side] === 'zh')
  return speechOf(entry, borrows ? 1 - side : side, languages)
}

/**
 * The side to speak after something has happened in a round. A tile says only itself, so a picture is silent
 * until its answer is out. For a match, `position` is the one before it.
 */
export function heardAfter(
  event: PlayEvent,
  { entries, fronts }: WordsStage,
  { board, tiles }: Position,
): { readonly entry: Entry; readonly side: number } | null {
  const entryAt = (place: number): Entry => entries[board.cells[place]! - 1]!
  if (event.type === 'match' || event.type === 'mismatch') {
    const entry = entryAt(event.pair[0])
    return entry.some(isPicture) ? { entry, side: isPicture(entry[0]) ? 1 : 0 } : null
  }
  const place = event.type === 'select' ? event.place : event.type === 'different' ? event.pair[1] : null
  return place === null ? null : { entry: entryAt(place), side: fronts.includes(tiles[place]!) ? 0 : 1 }
}

export function hush(): void {
  globalThis.speechSynthesis?.cancel()
}

export function say(speech: Speech | undefined): void {
  if (!speech) return
  const { text, voice } = speech
  hush()
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }),
  )
}

/** A word as a whole: its front, or its back where the front has no sound. */
export function sayWord(entry: Entry, languages: SideLanguages): void {
  say(openSpeechOf(entry, 0, languages) ?? openSpeechOf(entry, 1, languages))
}
