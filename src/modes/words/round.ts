import { relaxedRules } from '../../game/mode.ts'
import { REAL_TIME } from '../../game/state.ts'
import { type Entry, entryKey, type Progress, type WordList } from '../../game/word-list.ts'
import { type Board, EMPTY, type Pair, placesByKind, tilePlaces } from '../../rules/board.ts'
import { canJoin } from '../../rules/link.ts'
import { dealLayout } from '../../solver/layouts.ts'
import type { Deal } from '../../solver/play-out.ts'
import { seededRandom, shuffled } from '../../solver/random.ts'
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

/** Double rows with a lane between them. It is denser than a ring, but a tile links only along its own lane or edge. */
export function lanesLayout(pairs: number, mostBands: number): Board {
  const cols = Math.ceil(pairs / mostBands)
  const rows = Math.ceil(pairs / cols) * 3 - 1
  return layoutOf(
    rows,
    cols,
    pairs * 2,
    (row, col) => row % 3 < 2 && Math.floor(row / 3) * cols + col < pairs,
  )
}

const SWAPS_PER_PAIR = 100

/** Deals a `lanesLayout` so that every pair links from the start. Partners begin one above the other, and are swapped wherever that holds. */
function dealInLanes(layout: Board, seed: string): Deal {
  const random = seededRandom(seed)
  const pairs = tilePlaces(layout)
    .filter((place) => Math.floor(place / layout.cols) % 3 === 0)
    .map((place): Pair => [place, place + layout.cols])
  for (let swap = 0; swap < SWAPS_PER_PAIR * pairs.length; swap++) {
    const [one, other] = [random(pairs.length), random(pairs.length)]
    const [a, b] = pairs[one]!
    const [c, d] = shuffled(pairs[other]!, random) as [number, number]
    if (one === other || !canJoin(layout, a, c) || !canJoin(layout, b, d)) continue
    pairs[one] = [a, c]
    pairs[other] = [b, d]
  }
  const solution = shuffled(pairs, random)
  const cells = layout.cells.map((_, place) => solution.findIndex((pair) => pair.includes(place)) + 1)
  return { board: { ...layout, cells, words: solution.map((_, index) => String(index + 1)) }, solution }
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
  readonly inLanes?: boolean
  readonly lesson?: WordsStage['lesson'] | undefined
  readonly progress: Progress
  readonly timed: boolean
  readonly seed: string
}

export function wordsStage(plan: RoundPlan): WordsStage {
  const { list, lesson, entries, layout, inLanes, progress, timed, seed } = plan
  const { board, solution } = inLanes
    ? dealInLanes(layout, seed)
    : dealLayout({ layout, kinds: entries.length, slide: 'none', seed })
  const random = seededRandom(`${seed}/sides`)
  const clock = timed
    ? { seconds: SECONDS_PER_PAIR * entries.length, bonusSeconds: BONUS_SECONDS, drain: REAL_TIME }
    : null
  return {
    mode: 'words',
    listId: list.id,
    listName: list.name,
    ...(lesson && { lesson: { id: lesson.id, name: lesson.name } }),
    entries,
    fronts: [...placesByKind(board).values()].map((places) => places[random(2)]! + 1),
    fresh: entries.flatMap((entry, index) => (entryKey(entry) in progress ? [] : [index + 1])),
    // A reshuffle would part the pairs of a lane.
    rules: { ...relaxedRules('none'), clock, undo: false, shuffles: inLanes ? 0 : null },
    board,
    solution,
  }
}
