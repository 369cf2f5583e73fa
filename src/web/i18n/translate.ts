import { signal } from '@preact/signals'
import { inLanguage, type Language, type Phrase } from '../../formats/phrase.ts'

/** The app keeps it in step with the settings. */
export const language = signal<Language>('en')

/** The phrase in the player's language. A component that calls this is drawn again when that changes. */
export function t(phrase: Phrase): string {
  return inLanguage(phrase, language.value)
}

/** Each language under its own name, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
}

export function formatDate(
  date: number | Date,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  const locale =
    language.value === 'en' ? (navigator.languages.find((tag) => /^en\b/.test(tag)) ?? 'en') : language.value
  return new Intl.DateTimeFormat(locale, style).format(date)
}

/** Minutes and seconds, as 2:05. */
export function formatDuration(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`
}
