import './endgames.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { lineOf, pairPlayed } from '../../../game/line.ts'
import type { EndgameStage } from '../../../game/modes/set-boards.ts'
import { t } from '../../i18n/translate.ts'
import type { PartProps } from '../play/mode-parts.ts'
import { examine, type Findings } from '../review/findings.ts'
import { MovePicture } from './MovePicture.tsx'
import { text } from './text.ts'

/** Shows the losing move but not the winning one, which is left for another try or for Review. */
export function EndgameDefeat({ run }: PartProps<EndgameStage>): JSX.Element {
  const { state } = run.game
  const line = lineOf(state)
  const findings = useSignal<Findings | null>(null)
  useLayoutEffect(() => {
    void examine(line, state.rules.slide, () => true).then((found) => {
      findings.value = found
    })
  }, [state.position])

  const step = findings.value?.turns.find((turn) => turn.proved)?.step
  return (
    <div class="stack" role="status">
      {step !== undefined && <p class="losing-move">{t(text.losingMove(step + 1))}</p>}
      {step !== undefined && <MovePicture position={line[step]!} pair={pairPlayed(line, step)!} />}
      {findings.value?.turns.length === 0 && findings.value.otherwise === 'flawless' && (
        <p>{t(text.stillWinnable)}</p>
      )}
    </div>
  )
}
