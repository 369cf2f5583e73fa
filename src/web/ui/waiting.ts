import { type Signal, signal } from '@preact/signals'
import { createContext } from 'preact'
import { useContext, useLayoutEffect, useState } from 'preact/hooks'

/** A shorter wait goes unmentioned, since a sign of it would only flash. */
const SLOW_MS = 400

/** How long a part that can be done without is waited for. */
const PATIENCE_MS = 3000

/** Fails if `work` is not done within `PATIENCE_MS`. */
export function inTime<T>(work: Promise<T>): Promise<T> {
  return Promise.race([work, new Promise<T>((_, reject) => setTimeout(reject, PATIENCE_MS))])
}

/** How many waits have grown long enough to be told of. */
export const slowWaits = signal(0)

/** How many of its parts the nearest dialog lacks. */
export const LackingContext = createContext<Signal<number> | null>(null)

/** Adds one to `count` for as long as the component is shown. */
export function useCount(count: Signal<number> | null): void {
  useLayoutEffect(() => {
    if (!count) return undefined
    count.value++
    return () => void count.value--
  }, [count])
}

/** Calls `work` after `ms`, if the component is still shown by then. */
function useTimeout(ms: number, work?: () => void): void {
  useLayoutEffect(() => {
    const timer = work && setTimeout(work, ms)
    return () => clearTimeout(timer)
  }, [])
}

/** Stands in for what is on its way. It keeps its dialog from opening, and soon has a sign of waiting shown. */
export function Waiting({ onGiveUp }: { readonly onGiveUp?: () => void }): null {
  const [isSlow, setSlow] = useState(false)
  useTimeout(SLOW_MS, () => setSlow(true))
  useTimeout(PATIENCE_MS, onGiveUp)
  useCount(useContext(LackingContext))
  useCount(isSlow ? slowWaits : null)
  return null
}
