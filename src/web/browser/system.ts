import { type ReadonlySignal, signal } from '@preact/signals'
import { useLayoutEffect, useState } from 'preact/hooks'
import { listen, together } from './listen.ts'

function media(query: string): ReadonlySignal<boolean> {
  // Tests without a browser have no media to ask.
  const list = typeof matchMedia === 'undefined' ? null : matchMedia(query)
  const matches = signal(list?.matches ?? false)
  list?.addEventListener('change', () => {
    matches.value = list.matches
  })
  return matches
}

export const systemIsDark = media('(prefers-color-scheme: dark)')
export const reducedMotion = media('(prefers-reduced-motion: reduce)')

/** The theme in use, which the app keeps in step with the settings. */
export const isDark = signal(false)
/** Likewise, large text and tiles. */
export const isLarge = signal(false)

/** Short enough to read out as a seed, and long enough never to repeat. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36).slice(-5)).join('')
}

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

/** Where daylight saving skips midnight, this is the first moment that the day does have. */
export function msUntilTomorrow(now: Date): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime()
}

/** The local date. One timer waits for midnight; sleep and travel upset timers, so coming back looks again. */
export function useToday(): string {
  const [date, setDate] = useState(today)
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function refresh(): void {
      clearTimeout(timer)
      setDate(today())
      timer = setTimeout(refresh, msUntilTomorrow(new Date()))
    }
    refresh()
    return together(listen(document, 'visibilitychange', refresh), listen(window, 'focus', refresh), () =>
      clearTimeout(timer),
    )
  }, [])
  return date
}
