import './journey-dialogs.css'
import type { JSX } from 'preact'
import { formatDuration, t } from '../../i18n/translate.ts'
import { Star } from '../../ui/Stars.tsx'
import { useMark } from '../../ui/use-mark.ts'
import { text } from './text.ts'

interface ConditionsProps {
  /** Left out where the conditions stand for several boards. */
  readonly parSeconds?: number
  /** Which were met, once the board is cleared. */
  readonly met?: readonly boolean[]
}

/** What each of a board's stars is given for. */
export function Conditions({ parSeconds, met }: ConditionsProps): JSX.Element {
  const pace = parSeconds === undefined ? text.beatPar : text.within(formatDuration(parSeconds))
  const ref = useMark<HTMLUListElement>('.dialog-body', 'data-crowded')
  return (
    <ul ref={ref} class={met ? 'conditions judged' : 'conditions'}>
      {[text.clear, pace, text.unaided].map((condition, index) => (
        <li key={condition}>
          <Star earned={met?.[index] ?? true} />
          {met && <span class="unseen">{t(met[index] ? text.earned : text.missed)} </span>}
          {t(condition)}
        </li>
      ))}
    </ul>
  )
}
