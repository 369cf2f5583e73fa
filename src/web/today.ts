/** The local calendar date, as 2030-01-31. */
export function today(): string {
  const now = new Date()
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10)
}

/** Local noon of such a date, which no change of the clocks can push into another day. */
export function noonOf(date: string): Date {
  return new Date(`${date}T12:00`)
}

/** Today, counted in days from 1970 in the local calendar. */
export function daysSince1970(): number {
  return Date.parse(today()) / 86_400_000
}
