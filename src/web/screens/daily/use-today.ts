import { useLayoutEffect, useState } from 'preact/hooks'
import { listen, together } from '../../listen.ts'
import { today } from '../../today.ts'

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
