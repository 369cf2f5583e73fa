import { language } from '../../i18n/translate.ts'

const STYLES = {
  day: { weekday: 'long', month: 'long', day: 'numeric' },
  month: { year: 'numeric', month: 'long' },
  weekday: { weekday: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>

/** Words calendar dates in the player's language. They name no moment, so no time zone may shift them. */
export function dateNamer(style: keyof typeof STYLES): (date: string) => string {
  const format = new Intl.DateTimeFormat(language.value, { ...STYLES[style], timeZone: 'UTC' })
  return (date) => format.format(new Date(date))
}
