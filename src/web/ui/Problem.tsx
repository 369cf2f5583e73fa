import './form.css'
import type { JSX } from 'preact'
import { explain } from '../i18n/errors.ts'
import { t } from '../i18n/translate.ts'

/** Says why input was refused. It draws nothing while `error` is `null`. */
export function Problem({ error }: { readonly error: unknown }): JSX.Element | null {
  if (error === null) return null
  return (
    <p class="problem" role="alert">
      {t(explain(error))}
    </p>
  )
}
