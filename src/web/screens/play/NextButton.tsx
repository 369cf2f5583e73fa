import type { JSX } from 'preact'
import type { Stage } from '../../../game/modes/stage.ts'
import type { Run } from '../../../game/run.ts'
import { restart, start } from '../../play/runs.ts'
import { Button } from '../../ui/Button.tsx'
import { text } from './text.ts'

/** A result's main button: on to the board that `next` gives, or the same again where there is none. */
export function NextButton({
  run,
  next,
}: {
  readonly run: Run
  readonly next?: (() => Stage) | null
}): JSX.Element {
  return next ? (
    <Button main look="primary" label={text.nextBoard} keys="N" action="next" onClick={() => start(next())} />
  ) : (
    <Button main look="primary" label={text.playAgain} action="restart" onClick={() => restart(run)} />
  )
}
