import type { JSX } from 'preact'
import type { Stage } from '../../game/modes/stage.ts'
import { hasEnded } from '../../game/run.ts'
import { titles } from '../i18n/titles.ts'
import { continueSaved } from '../play/runs.ts'
import { stageDetails } from '../play/stage-name.ts'
import { savedRun } from '../storage/saves.ts'
import { Button } from '../ui/Button.tsx'

/** The way back into a mode's unfinished game, if it has one. */
export function ContinueButton({ mode }: { readonly mode: Stage['mode'] }): JSX.Element | null {
  const saved = savedRun(mode)
  if (!saved || hasEnded(saved)) return null
  return (
    <Button icon="play" label={titles.continue} action="resume" onClick={() => continueSaved(mode)}>
      <span class="note">{stageDetails(saved.stage)}</span>
    </Button>
  )
}
