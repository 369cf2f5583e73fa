import { findLink } from '../src/index.ts'
import { type Board, type Cell, cellAt, countTiles, placesByKind } from '../src/rules/board.ts'
import { referenceLink } from '../src/rules/testing/reference.ts'
import { dealBoard } from '../src/solver/deal.ts'
import { seededRandom } from '../src/solver/random.ts'
import { positionsInPlay } from '../src/solver/search/testing/samples.ts'
import { type Benchmark, type Clock, quantile, timed, times } from './measure.ts'

type Question = { board: Board; a: Cell; b: Cell }

const TARGET_MICROSECONDS = 0.3

export const linkBenchmark: Benchmark = {
  name: 'link',
  work: 'Link test, part-cleared 12×7',
  target: `≤ ${TARGET_MICROSECONDS} µs`,
  run(clock) {
    const questions = partClearedBoards().flatMap(questionsAbout)
    const measured = microsecondsEach(clock, questions, findLink, 21)
    return {
      measured: `${measured.toFixed(2)} µs`,
      passed: measured <= TARGET_MICROSECONDS,
      reference: `${microsecondsEach(clock, questions, referenceLink, 3).toFixed(1)} µs`,
      sample: `${questions.length} pairs`,
    }
  },
}

function partClearedBoards(): Board[] {
  const random = seededRandom('links')
  return times(50, (game) => dealBoard({ rows: 7, cols: 12, kinds: 21, slide: 'none', seed: `link ${game}` }))
    .flatMap(({ board }) => positionsInPlay(board, 'none', random))
    .filter((board) => countTiles(board) > 21 && countTiles(board) < 63)
}

/** Every pair of equal tiles, as any other pair is refused without looking for a path. */
function questionsAbout(board: Board): Question[] {
  return [...placesByKind(board).values()].flatMap((places) =>
    places.flatMap((a, at) =>
      places.slice(at + 1).map((b) => ({ board, a: cellAt(board, a), b: cellAt(board, b) })),
    ),
  )
}

function microsecondsEach(
  clock: Clock,
  questions: Question[],
  link: typeof findLink,
  passes: number,
): number {
  const askAll = (): Question[] => questions.filter(({ board, a, b }) => link(board, a, b))
  const durations = times(passes, () => timed(clock, askAll))
  return (1000 * quantile(durations, 0.5)) / questions.length
}
