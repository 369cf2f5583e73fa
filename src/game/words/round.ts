import type { Board } from '../../rules/board.ts'
import { placesByKind } from '../../rules/kinds.ts'
import { dealLayout } from '../../solver/deal.ts'
import { seededRandom } from '../../solver/random.ts'
import { relaxedRules } from '../modes/free.ts'
import type { WordsStage } from '../modes/words.ts'
import { REAL_TIME } from '../rules.ts'
import type { GameState } from '../state.ts'
import { type Entry, entryKey, type WordList } from './list.ts'
import { afterRound, type Progress } from './progress.ts'

export const FEWEST_PAIRS = 4

/** With the clock on: this long for each pair at the start, and the bonus for each one made. */
const SECONDS_PER_PAIR = 6
const BONUS_SECONDS = 3

export interface RoundPlan {
  readonly list: WordList
  readonly entries: readonly Entry[]
  /** Has two places for each entry. */
  readonly layout: Board
  readonly progress: Progress
  readonly timed: boolean
  readonly seed: string
}

export function wordsStage({ list, entries, layout, progress, timed, seed }: RoundPlan): WordsStage {
  const { board, solution } = dealLayout({ layout, kinds: entries.length, slide: 'none', seed })
  const random = seededRandom(`${seed}/sides`)
  const clock = timed
    ? { seconds: SECONDS_PER_PAIR * entries.length, bonusSeconds: BONUS_SECONDS, drain: REAL_TIME }
    : null
  return {
    mode: 'words',
    listId: list.id,
    listName: list.name,
    entries,
    fronts: [...placesByKind(board).values()].map((places) => places[random(2)]! + 1),
    fresh: entries.flatMap((entry, index) => (entryKey(entry) in progress ? [] : [index + 1])),
    rules: { ...relaxedRules('none'), clock, undo: false },
    board,
    solution,
  }
}

export interface RoundResult {
  /** Mismatched or hinted. */
  readonly missed: readonly Entry[]
  readonly right: readonly Entry[]
  /** Still on the board when the round ended, and never answered either way. */
  readonly unanswered: readonly Entry[]
}

export function resultOf({ entries }: WordsStage, { missed, position }: GameState): RoundResult {
  const those = (wanted: (kind: number) => boolean): Entry[] =>
    entries.filter((_, index) => wanted(index + 1))
  const isLeft = (kind: number): boolean => position.board.cells.includes(kind)
  return {
    missed: those((kind) => missed.includes(kind)),
    right: those((kind) => !missed.includes(kind) && !isLeft(kind)),
    unanswered: those((kind) => !missed.includes(kind) && isLeft(kind)),
  }
}

export function withResult(progress: Progress, { missed, right }: RoundResult, today: number): Progress {
  const standings = [...missed, ...right].map((entry) => {
    const key = entryKey(entry)
    return [key, afterRound(progress[key], missed.includes(entry), today)] as const
  })
  return { ...progress, ...Object.fromEntries(standings) }
}
