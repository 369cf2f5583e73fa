import { type Board, SLIDES, type Slide } from '../src/index.ts'
import { ARCADE_BOARDS, type ArcadeSize } from '../src/modes/arcade.ts'
import { dealBoard } from '../src/solver/deal.ts'
import { seededRandom } from '../src/solver/random.ts'
import { clears } from '../src/solver/safe-pairs.ts'
import { solveBoard } from '../src/solver/search/solve.ts'
import { plainSearch, positionsInPlay, shuffledBoard } from '../src/solver/search/testing/samples.ts'
import { type Benchmark, type Clock, deadline, times } from './measure.ts'

type Tally = { solved: number; impossible: number; unknown: number }

const SHUFFLED_BOARDS = 300
const REFERENCE_BOARDS = 15

/** A row of positions from games of random legal moves, on Arcade's boards. */
interface InPlay {
  readonly name: string
  readonly sizes: readonly ArcadeSize[]
  /** For each size and slide. */
  readonly games: number
  /** The solver tries one position in this many, and the reference one of those in `referenceStride`. */
  readonly stride: number
  readonly referenceStride: number
  readonly limitMs: number
  readonly target: number
}

export const solvingBenchmarks: Benchmark[] = [
  shuffledBenchmark('none', 99),
  shuffledBenchmark('down', 95),
  inPlayBenchmark({
    name: 'solve-in-play',
    sizes: ['12x7'],
    games: 60,
    stride: 1,
    referenceStride: 60,
    limitMs: 100,
    target: 99,
  }),
  inPlayBenchmark({
    name: 'solve-large',
    sizes: ['16x9', '18x10'],
    games: 40,
    stride: 13,
    referenceStride: 60,
    limitMs: 700,
    target: 98,
  }),
]

function shuffledBenchmark(slide: Slide, target: number): Benchmark {
  return {
    name: `solve-${slide}`,
    work: `Shuffled 16×9, 36 kinds, slide ${slide}, decided in 1 s`,
    target: `≥ ${target}%`,
    run(clock) {
      const random = seededRandom(`shuffled ${slide}`)
      const boards = times(SHUFFLED_BOARDS, () => shuffledBoard(16, 9, 36, random))
      const ours = tally(clock, solveBoard, boards, slide, 1000)
      const plain = tally(clock, plainSearch, boards.slice(0, REFERENCE_BOARDS), slide, 1000)
      return {
        measured: `${percentDecided(ours).toFixed(1)}%`,
        passed: percentDecided(ours) >= target,
        reference: `${percentDecided(plain).toFixed(0)}% of ${total(plain)}`,
        sample: describe(ours),
      }
    },
  }
}

function inPlayBenchmark({
  name,
  sizes,
  games,
  stride,
  referenceStride,
  limitMs,
  target,
}: InPlay): Benchmark {
  return {
    name,
    work: `${sizes.join(', ').replaceAll('x', '×')} positions met in play, decided in ${limitMs} ms`,
    target: `≥ ${target}%`,
    run(clock) {
      const results = SLIDES.map((slide) => {
        const boards = oneIn(
          stride,
          sizes.flatMap((size) => boardsInPlay(size, games, slide)),
        )
        return {
          ours: tally(clock, solveBoard, boards, slide, limitMs),
          plain: tally(clock, plainSearch, oneIn(referenceStride, boards), slide, limitMs),
        }
      })
      const shares = results.map(({ ours }) => percentDecided(ours))
      const worst = Math.min(...shares)
      const plain = sum(results.map((result) => result.plain))
      return {
        measured: `${worst.toFixed(1)}% (${SLIDES[shares.indexOf(worst)]})`,
        passed: worst >= target,
        reference: `${percentDecided(plain).toFixed(0)}% of ${total(plain)}`,
        sample: describe(sum(results.map(({ ours }) => ours))),
      }
    },
  }
}

function boardsInPlay(size: ArcadeSize, games: number, slide: Slide): Board[] {
  const { rows, cols, kinds } = ARCADE_BOARDS[size]
  const random = seededRandom(`play ${slide}`)
  return times(games, (game) => dealBoard({ rows, cols, kinds, slide, seed: `play ${game}` })).flatMap(
    ({ board }) => positionsInPlay(board, slide, random),
  )
}

function oneIn(stride: number, boards: Board[]): Board[] {
  return boards.filter((_, index) => index % stride === 0)
}

function tally(
  clock: Clock,
  search: typeof plainSearch,
  boards: Board[],
  slide: Slide,
  limitMs: number,
): Tally {
  const counts = { solved: 0, impossible: 0, unknown: 0 }
  for (const board of boards) {
    const isLate = deadline(clock, limitMs)
    const verdict = search(board, slide, isLate)
    counts[isLate() ? 'unknown' : verdict.status]++
    if (verdict.status === 'solved' && !clears(board, slide, verdict.moves)) {
      throw new Error(`A solution with slide ${slide} does not clear ${JSON.stringify(board)}.`)
    }
  }
  return counts
}

function sum(tallies: Tally[]): Tally {
  return tallies.reduce((a, b) => ({
    solved: a.solved + b.solved,
    impossible: a.impossible + b.impossible,
    unknown: a.unknown + b.unknown,
  }))
}

function total({ solved, impossible, unknown }: Tally): number {
  return solved + impossible + unknown
}

function percentDecided(counts: Tally): number {
  return 100 - (100 * counts.unknown) / total(counts)
}

function describe({ solved, impossible, unknown }: Tally): string {
  return `${solved} solved, ${impossible} impossible, ${unknown} unknown`
}
