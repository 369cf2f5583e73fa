import type { Phrase } from '../../../formats/phrase.ts'
import { dayNumber } from '../../../modes/daily/dates.ts'

export interface LunarDate {
  readonly month: number
  readonly leap: boolean
  readonly day: number
}

const NUMERALS = '十一二三四五六七八九'
const format = new Intl.DateTimeFormat('en-u-ca-chinese', {
  month: 'numeric',
  day: 'numeric',
  timeZone: 'UTC',
})

/** The new moon falls minutes from midnight, and ICU puts these two New Years on the wrong day. */
const CORRECTED_MONTHS = [
  { first: '2027-02-06', month: 1, days: 30 },
  { first: '2030-01-04', month: 12, days: 30 },
  { first: '2030-02-03', month: 1, days: 29 },
]

/** `null` in a browser without the Chinese calendar. */
export function lunarDate(date: string): LunarDate | null {
  if (format.resolvedOptions().calendar !== 'chinese') return null
  for (const { first, month, days } of CORRECTED_MONTHS) {
    const day = dayNumber(date) - dayNumber(first) + 1
    if (day >= 1 && day <= days) return { month, leap: false, day }
  }
  const parts = format.formatToParts(new Date(`${date}T12:00Z`))
  const part = (name: string): string => parts.find(({ type }) => type === name)?.value ?? ''
  const month = Number.parseInt(part('month'), 10)
  const day = Number(part('day'))
  // A leap month is written as "6bis".
  return month && day ? { month, leap: /\D/.test(part('month')), day } : null
}

function monthName({ month, leap }: LunarDate): Phrase {
  const named = (names: string): string => `${names[month - 1]}月`
  return [
    `${leap ? 'leap ' : ''}month ${month}`,
    (leap ? '闰' : '') + named('正二三四五六七八九十冬腊'),
    (leap ? '閏' : '') + named('正二三四五六七八九十冬臘'),
  ]
}

function dayName(day: number): string {
  const tens = day === 20 ? '二' : day === 30 ? '三' : '初十廿'[Math.floor((day - 1) / 10)]
  return `${tens}${NUMERALS[day % 10]}`
}

export function lunarName(lunar: LunarDate): Phrase {
  const [english, simplified, traditional] = monthName(lunar)
  const day = dayName(lunar.day)
  return [`Lunar ${english}, day ${lunar.day}`, `农历${simplified}${day}`, `農曆${traditional}${day}`]
}

/** What a Chinese calendar prints under a date: the day, or the month on its first day. */
export function lunarMark(lunar: LunarDate): Phrase {
  const [, simplified, traditional] = monthName(lunar)
  return lunar.day === 1 ? ['', simplified, traditional] : ['', dayName(lunar.day), dayName(lunar.day)]
}
