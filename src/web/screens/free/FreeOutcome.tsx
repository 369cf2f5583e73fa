import type { JSX } from 'preact'
import { type FreeStage, presetKey } from '../../../game/modes/free.ts'
import { isUnassisted } from '../../../game/state.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { randomId } from '../../random-id.ts'
import { records } from '../../storage/records.ts'
import type { PartProps } from '../play/mode-parts.ts'
import { NextButton } from '../play/NextButton.tsx'
import { text } from './text.ts'

export function FreeOutcome({ run, stage }: PartProps<FreeStage>): JSX.Element {
  if ('board' in stage) return <NextButton run={run} />
  const best = records.value.clears[presetKey(stage)]
  return (
    <>
      <div data-outcome={best?.id === run.id ? 'best' : 'plain'}>
        {best && <p>{t(best.id === run.id ? text.newBest : text.best(formatDuration(best.ms / 1000)))}</p>}
        {!isUnassisted(run.game.state) && <p class="note">{t(text.whatCounts)}</p>}
        <p class="note">{t(text.seedWas(stage.seed))}</p>
      </div>
      <NextButton run={run} next={() => ({ ...stage, seed: randomId() })} />
    </>
  )
}
