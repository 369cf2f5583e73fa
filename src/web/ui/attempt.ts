import { type Signal, useSignal } from '@preact/signals'

export interface Attempt {
  /** What the last try threw, or `null`. */
  readonly error: Signal<unknown>
  run(work: () => unknown): Promise<void>
}

/** Runs work on a player's input, keeping any refusal for a `Problem` to show. */
export function useAttempt(): Attempt {
  const error = useSignal<unknown>(null)
  return {
    error,
    async run(work) {
      error.value = null
      try {
        await work()
      } catch (thrown) {
        error.value = thrown
      }
    },
  }
}
