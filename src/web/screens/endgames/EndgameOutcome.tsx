import type { JSX } from 'preact'
import { endgameStage, PUZZLES } from '../../../content/endgames/endgames.ts'
import type { EndgameStage } from '../../../game/modes/set-boards.ts'
import { t } from '../../i18n/translate.ts'
import { go } from '../../router.ts'
import { Button } from '../../ui/Button.tsx'
import type { PartProps } from '../play/mode-parts.ts'
import { NextButton } from '../play/NextButton.tsx'
import { text } from './text.ts'

export function EndgameOutcome({ run, stage: { level } }: PartProps<EndgameStage>): JSX.Element {
  const puzzle = PUZZLES[level - 1]
  return (
    <>
      {puzzle && <p>{t(text.odds(Math.round(puzzle.chance * 100)))}</p>}
      {run.game.state.used.hints > 0 && <p class="note">{t(text.sealHint)}</p>}
      <NextButton run={run} next={level < PUZZLES.length ? () => endgameStage(level + 1) : null} />
      <Button label={text.all} action="puzzles" onClick={() => go('endgame')} />
    </>
  )
}
