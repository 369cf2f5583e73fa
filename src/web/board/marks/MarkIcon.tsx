import './marks.css'
import type { JSX } from 'preact'
import type { MarkName } from '../../../rules/mechanics/all.ts'
import { MARK_ART } from './art.ts'

/** A mark's emblem, 1.6 em square. `value` is the number that it shows, or which of its named values it has. Its name goes beside it. */
export function MarkIcon({
  name,
  value = 0,
}: {
  readonly name: MarkName
  readonly value?: number
}): JSX.Element {
  return (
    <svg
      class="mark-art mark-icon"
      viewBox="0 0 100 100"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: MARK_ART[name].emblem(value, true) }}
    />
  )
}
