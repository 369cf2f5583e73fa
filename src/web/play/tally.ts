import type { Run } from '../../game/run.ts'
import { resultOf, withResult } from '../../game/words/round.ts'
import { countFinishedBoard } from '../storage/statistics.ts'
import { learning } from '../storage/words.ts'
import { daysSince1970 } from '../today.ts'

/** What is counted once for each board, at the moment that it finishes. */
export function tallyBoard(run: Run): void {
  countFinishedBoard(run)
  const { stage, game } = run
  if (stage.mode !== 'words') return
  const result = resultOf(stage, game.state)
  learning.update((all) => ({
    ...all,
    [stage.listId]: withResult(all?.[stage.listId] ?? {}, result, daysSince1970()),
  }))
}
