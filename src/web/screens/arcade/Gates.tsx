import './arcade.css'
import type { JSX } from 'preact'
import { ARCADE_LEVELS, arcadeSlide } from '../../../game/modes/arcade.ts'
import { SlideArrow } from '../../board/SlideArrow.tsx'

interface GatesProps {
  /** The level about to be played. Those before it are shown as passed. */
  readonly level: number
  readonly turned?: boolean
}

/** The eleven levels in a row, each as its slide's arrow. */
export function Gates({ level, turned = false }: GatesProps): JSX.Element {
  return (
    <ol class="gates">
      {Array.from({ length: ARCADE_LEVELS }, (_, index) => index + 1).map((gate) => (
        <li
          key={gate}
          data-passed={gate < level || undefined}
          aria-current={gate === level ? 'step' : undefined}
        >
          <SlideArrow slide={arcadeSlide(gate)} turned={turned} />
        </li>
      ))}
    </ol>
  )
}
