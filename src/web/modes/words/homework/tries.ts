import { type Practice, wasMissedIn, withTry, withUntraced } from '../../../../game/practice.ts'
import { hasEnded } from '../../../../game/run.ts'
import type { GameState } from '../../../../game/state.ts'
import type { Entry, Progress } from '../../../../game/word-list.ts'
import { type Answers, answersOf, type WordsStage } from '../../../../modes/words/words.ts'
import { hashOf } from '../../../../solver/random.ts'
import { practiceIn } from '../../../storage/homework.ts'
import type { Store } from '../../../storage/store.ts'

/** A restart keeps the deal, and so does a corrected word. */
function roundOf({ board, fronts }: WordsStage): string {
  return hashOf(`${board.cells} ${fronts}`)
}

function localMinutes(instant: number): number {
  return Math.max(0, Math.floor(instant / 60_000 - new Date(instant).getTimezoneOffset()))
}

/** Keeps the answers of a try that has ended. `before` is the list's progress without them. */
export function noteTry(store: Store, stage: WordsStage, state: GameState, before: Progress = {}): void {
  const answers = { ...answersOf(stage, state), round: roundOf(stage), at: localMinutes(Date.now()) }
  practiceIn(store).update((all) => ({
    ...all,
    [stage.listId]: withTry(withUntraced(all[stage.listId] ?? {}, before), answers),
  }))
}

/** Leaving a round unfinished does not hide its misses. */
export function withUnfinished({ saves }: Store, listId: string, practice: Practice): Practice {
  return saves.all.reduce((all, { run, savedAt }) => {
    const stage = run.stage as WordsStage
    if (stage.mode !== 'words' || stage.listId !== listId || hasEnded(run)) return all
    const { missed } = answersOf(stage, run.game.state)
    return withTry(all, { missed, right: [], round: roundOf(stage), at: localMinutes(savedAt) })
  }, practice)
}

/** A word that was missed before a restart was not right first time. */
export function answersOverTries(store: Store, stage: WordsStage, state: GameState): Answers {
  const practice = practiceIn(store).value[stage.listId] ?? {}
  const { missed, right, unanswered } = answersOf(stage, state)
  const isMissed = (entry: Entry): boolean =>
    missed.includes(entry) || wasMissedIn(practice, roundOf(stage), entry)
  return {
    missed: stage.entries.filter(isMissed),
    right: right.filter((entry) => !isMissed(entry)),
    unanswered: unanswered.filter((entry) => !isMissed(entry)),
  }
}
