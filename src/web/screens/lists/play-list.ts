import type { WordsStage } from '../../../game/modes/words.ts'
import { hasEnded } from '../../../game/run.ts'
import type { WordList } from '../../../game/words/list.ts'
import { continueSaved, start } from '../../play/runs.ts'
import { savedRun } from '../../storage/saves.ts'
import { changeSettings } from '../../storage/settings.ts'
import { nextRound } from '../words/next-round.ts'

/** The saved round, if the player has given an answer in it and has more to give. */
export function unfinishedRound(): WordsStage | null {
  const run = savedRun('words')
  if (run?.stage.mode !== 'words' || hasEnded(run)) return null
  return run.game.log.some(({ type }) => type !== 'pause' && type !== 'resume') ? run.stage : null
}

/** Continues the list's unfinished round, or begins a new one. */
export function playList(list: WordList): void {
  changeSettings({ wordList: list.id })
  if (unfinishedRound()?.listId === list.id) continueSaved('words')
  else start(nextRound(list))
}
