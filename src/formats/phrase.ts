export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const
export type Language = (typeof LANGUAGES)[number]

/** One text in every language. Being a tuple, it fails the type check when a translation is missing. */
export type Phrase = readonly [english: string, simplified: string, traditional: string]

/** A group of texts: `export const text = { … } satisfies Phrasebook`. */
export interface Phrasebook {
  readonly [key: string]: Phrase | ((...values: never[]) => Phrase) | Phrasebook
}

/** A text that is the same in every language: a size, a date already worded, a player's own words. */
export function verbatim(text: string): Phrase {
  return [text, text, text]
}

export function inLanguage(phrase: Phrase, language: Language): string {
  return phrase[LANGUAGES.indexOf(language)]!
}

/** The first of the browser's languages that the game speaks, or English. */
export function pickLanguage(preferred: readonly string[]): Language {
  for (const tag of preferred) {
    if (/^en\b/i.test(tag)) return 'en'
    if (/^zh-(hant|tw|hk|mo)\b/i.test(tag)) return 'zh-Hant'
    if (/^zh\b/i.test(tag)) return 'zh-Hans'
  }
  return 'en'
}
