import { type Signal, useSignal } from '@preact/signals'
import './form.css'
import type { JSX } from 'preact'
import { explain } from '../i18n/errors.ts'
import { t } from '../i18n/translate.ts'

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

/** Says why input was refused. It draws nothing while `error` is `null`. */
export function Problem({ error }: { readonly error: unknown }): JSX.Element | null {
  if (error === null) return null
  return (
    <p class="problem" role="alert">
      {t(explain(error))}
    </p>
  )
}
