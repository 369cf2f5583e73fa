import { relaxedRules } from '../../game/mode.ts'
import { REAL_TIME } from '../../game/state.ts'
import { type Entry, entryKey, type Progress, type WordList } from '../../game/word-list.ts'
import { type Board, EMPTY, placesByKind } from '../../rules/board.ts'
import { dealLayout } from '../../solver/deal.ts'
import { seededRandom } from '../../solver/random.ts'
import type { WordsStage } from './words.ts'

function layoutOf(
  rows: number,
  cols: number,
  tiles: number,
  isPlace: (row: number, col: number) => boolean,
): Board {
  let left = tiles
  const cells = Array.from({ length: rows * cols }, (_, place) =>
    isPlace(Math.floor(place / cols), place % cols) && left-- > 0 ? 1 : EMPTY,
  )
  return { rows, cols, cells, words: ['x'] }
}

/** Tiles side by side, in at most `mostRows` rows. */
export function packedLayout(pairs: number, mostRows: number): Board {
  const tiles = pairs * 2
  const squarest = Math.min(mostRows, Math.floor(Math.sqrt(tiles)))
  const rows = [squarest, squarest - 1].find((count) => count >= 3 && tiles % count === 0) ?? squarest
  return layoutOf(rows, Math.ceil(tiles / rows), tiles, () => true)
}

/** Tiles around an empty middle, with no corners. Any two of them link, so a path never blocks. */
export function spacedLayout(pairs: number, mostRows: number): Board {
  const rows = Math.max(3, Math.min(mostRows, Math.floor(pairs / 2) + 2))
  const cols = Math.max(3, pairs + 4 - rows)
  return layoutOf(rows, cols, pairs * 2, (row, col) => (row % (rows - 1) === 0) !== (col % (cols - 1) === 0))
}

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
