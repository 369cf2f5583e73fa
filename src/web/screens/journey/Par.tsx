import './par.css'
import type { JSX } from 'preact'
import type { JourneyStage } from '../../../game/modes/set-boards.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { Star } from '../../ui/Stars.tsx'
import type { PartProps } from '../play/mode-parts.ts'
import { text } from './text.ts'

/** How long the star for time can still be earned. The countdown cannot tell, as every pair adds to it. */
export function Par({ run, stage }: PartProps<JourneyStage>): JSX.Element {
  const left = stage.parSeconds - Math.floor(run.game.state.elapsed / 1000)
  const isMissed = left < 0
  const label = t(isMissed ? text.parMissed : text.parLeft)
  return (
    <p class="par" role="timer" aria-label={label} title={label} data-missed={isMissed || undefined}>
      <Star earned={!isMissed} />
      {formatDuration(Math.max(0, left))}
    </p>
  )
}
