import { type Board, SLIDES, type Slide } from '../src/index.ts'
import { dealBoard } from '../src/solver/deal.ts'
import { seededRandom } from '../src/solver/random.ts'
import { clears } from '../src/solver/safe-pairs.ts'
import { solveBoard } from '../src/solver/search/solve.ts'
import { plainSearch, positionsInPlay, shuffledBoard } from '../src/solver/search/testing/samples.ts'
import { type Benchmark, type Clock, deadline, times } from './measure.ts'

type Tally = { solved: number; impossible: number; unknown: number }

const SHUFFLED_BOARDS = 300
const REFERENCE_BOARDS = 15
const GAMES_PER_SLIDE = 60
/** The reference tries one position in this many. */
const REFERENCE_STRIDE = 60
const IN_PLAY_TARGET = 99

export const solvingBenchmarks: Benchmark[] = [
  shuffledBenchmark('none', 99),
  shuffledBenchmark('down', 95),
  {
    name: 'solve-in-play',
    work: '12×7 positions met in play, decided in 100 ms',
    target: `≥ ${IN_PLAY_TARGET}%`,
    run(clock) {
      const results = SLIDES.map((slide) => {
        const boards = boardsInPlay(slide)
        const few = boards.filter((_, index) => index % REFERENCE_STRIDE === 0)
        return {
          ours: tally(clock, solveBoard, boards, slide, 100),
          plain: tally(clock, plainSearch, few, slide, 100),
        }
      })
      const shares = results.map(({ ours }) => percentDecided(ours))
      const worst = Math.min(...shares)
      const plain = sum(results.map((result) => result.plain))
      return {
        measured: `${worst.toFixed(1)}% (${SLIDES[shares.indexOf(worst)]})`,
        passed: worst >= IN_PLAY_TARGET,
        reference: `${percentDecided(plain).toFixed(0)}% of ${total(plain)}`,
        sample: describe(sum(results.map(({ ours }) => ours))),
      }
    },
  },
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

function boardsInPlay(slide: Slide): Board[] {
  const random = seededRandom(`play ${slide}`)
  return times(GAMES_PER_SLIDE, (game) =>
    dealBoard({ rows: 7, cols: 12, kinds: 21, slide, seed: `play ${game}` }),
  ).flatMap(({ board }) => positionsInPlay(board, slide, random))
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
