import type { Records } from '../../game/records.ts'
import { dailyKey } from './daily.ts'

/*
 * Dates are text, as 2030-01-31, so they sort as they are. Counting them in whole days, with no clock or time
 * zone, leaves daylight saving nothing to upset.
 */

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334]

function isLeap(year: number): boolean {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)
}

/** A month past December is the January that follows. */
function daysBefore(year: number, month: number): number {
  if (month > 12) return daysBefore(year + 1, 1)
  const years = year - 1
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400)
  return years * 365 + leapDays + DAYS_BEFORE_MONTH[month - 1]! + Number(month > 2 && isLeap(year))
}

function monthLength(year: number, month: number): number {
  return daysBefore(year, month + 1) - daysBefore(year, month)
}

function partsOf(date: string): [year: number, month: number, day: number] {
  return date.split('-').map(Number) as [number, number, number]
}

function dateOf(year: number, month: number, day: number): string {
  const padded = (part: number, digits: number): string => String(part).padStart(digits, '0')
  return `${padded(year, 4)}-${padded(month, 2)}-${padded(day, 2)}`
}

export function isDate(text: string): boolean {
  const [year, month, day] = partsOf(text)
  return /^\d{4}-(0[1-9]|1[0-2])-\d\d$/.test(text) && day >= 1 && day <= monthLength(year, month)
}

/** Days since 0001-01-01, which was a Monday. */
export function dayNumber(date: string): number {
  const [year, month, day] = partsOf(date)
  return daysBefore(year, month) + day - 1
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return dayNumber(date) % 7
}

export function dayOfMonth(date: string): number {
  return partsOf(date)[2]
}

export function addDays(date: string, days: number): string {
  const target = dayNumber(date) + days
  let year = Math.floor(target / 366) + 1
  while (daysBefore(year + 1, 1) <= target) year++
  let month = 12
  while (daysBefore(year, month) > target) month--
  return dateOf(year, month, target - daysBefore(year, month) + 1)
}

/** The same day of another month, or the last day of a month too short for that. */
export function addMonths(date: string, months: number): string {
  const [year, month, day] = partsOf(date)
  const count = year * 12 + month - 1 + months
  const newYear = Math.floor(count / 12)
  const newMonth = (count % 12) + 1
  return dateOf(newYear, newMonth, Math.min(day, monthLength(newYear, newMonth)))
}

export function endOfMonth(date: string): string {
  const [year, month] = partsOf(date)
  return dateOf(year, month, monthLength(year, month))
}

/** The month of a date as weeks from Monday to Sunday, with `null` for the days of other months. */
export function weeksOfMonth(date: string): (string | null)[][] {
  const [year, month] = partsOf(date)
  const length = monthLength(year, month)
  const blanks = weekdayOf(dateOf(year, month, 1))
  return Array.from({ length: Math.ceil((blanks + length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const day = week * 7 + weekday - blanks + 1
      return day >= 1 && day <= length ? dateOf(year, month, day) : null
    }),
  )
}

/** Time zones span 26 hours, so a traveller may have cleared a date this many days ahead. */
const MOST_DAYS_AHEAD = 2

export interface Streaks {
  readonly current: number
  readonly best: number
}

/** In order. */
export function clearedDates({ clears }: Pick<Records, 'clears'>): string[] {
  const prefix = dailyKey('')
  return Object.keys(clears)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .filter(isDate)
    .sort()
}

type Span = readonly [firstDay: number, lastDay: number]

/** Each unbroken stretch of dates. */
function spansOf(dates: readonly string[]): Span[] {
  const days = new Set(dates.map(dayNumber))
  return [...days]
    .filter((day) => !days.has(day - 1))
    .map((first) => {
      let last = first
      while (days.has(last + 1)) last++
      return [first, last]
    })
}

function longestOf(spans: readonly Span[]): number {
  return spans.reduce((most, [first, last]) => Math.max(most, last - first + 1), 0)
}

export function longestStreak(dates: readonly string[]): number {
  return longestOf(spansOf(dates))
}

/** When a day was cleared plays no part: a day made up mends a streak, and today may still be to come. */
export function streaksOf(dates: readonly string[], today: string): Streaks {
  const spans = spansOf(dates)
  const now = dayNumber(today)
  const live = spans.filter(([first, last]) => last >= now - 1 && first <= now + MOST_DAYS_AHEAD)
  return { current: longestOf(live), best: longestOf(spans) }
}

/** The days cleared in a row up to and including this one. */
export function streakEndingOn(dates: readonly string[], date: string): number {
  const days = new Set(dates.map(dayNumber))
  let length = 0
  while (days.has(dayNumber(date) - length)) length++
  return length
}
