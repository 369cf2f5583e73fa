import './figures.css'
import type { JSX } from 'preact'
import type { Phrase } from '../i18n/phrase.ts'
import { t } from '../i18n/translate.ts'

export type Figure = readonly [label: Phrase, value: string | number]

/** A few large numbers side by side, each over its name. */
export function Figures({ of }: { readonly of: readonly Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {of.map(([label, value]) => (
        <div key={label[0]}>
          <dt class="note">{t(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
