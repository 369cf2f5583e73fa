import { dealLevel } from '../src/modes/relax/levels.ts'
import { type Board, keyOf, type Pair, tilePlaces, withCells } from '../src/rules/board.ts'
import { openPairs } from '../src/rules/link.ts'
import { isComplete } from '../src/rules/marks.ts'
import { removePair, type Slide } from '../src/rules/slide.ts'
import { dealLayout } from '../src/solver/layouts.ts'
import { seededRandom, shuffled } from '../src/solver/random.ts'
import { clears } from '../src/solver/safe-pairs.ts'
import { solveBoard, type Verdict } from '../src/solver/search/solve.ts'
import { positionsInPlay } from '../src/solver/search/testing/samples.ts'
import { loadJourney } from './balance/journey-files.ts'
import { type Benchmark, type Clock, deadline, quantile, timed, times } from './measure.ts'

type Question = { readonly board: Board; readonly slide: Slide }

const LIMIT_MS = 700
const DECIDED_TARGET = 99
const RELAX_GAMES = 150
/** The reference tries one position in this many. */
const REFERENCE_STRIDE = 20

const DEAL_TARGET_MS = 50
const DEALS = 2000
const WARM_UP_DEALS = 60
const REFERENCE_DEALS = 100
const REFERENCE_MS_PER_SHUFFLE = 25
const REFERENCE_MS_PER_DEAL = 500

export const markedBenchmarks: Benchmark[] = [
  {
    name: 'marked-in-play',
    work: 'Journey and Relax positions in play, decided in 0.7 s',
    target: `≥ ${DECIDED_TARGET}%`,
    run(clock) {
      const positions = markedPositions()
      const ours = statusesOf(clock, solveBoard, positions)
      const plain = statusesOf(
        clock,
        searchEveryMove,
        positions.filter((_, index) => index % REFERENCE_STRIDE === 0),
      )
      const count = (status: string): string => `${ours.filter((each) => each === status).length} ${status}`
      return {
        measured: `${percentDecided(ours).toFixed(1)}%`,
        passed: percentDecided(ours) >= DECIDED_TARGET,
        reference: `${percentDecided(plain).toFixed(0)}% of ${plain.length}`,
        sample: ['solved', 'impossible', 'unknown'].map(count).join(', '),
      }
    },
  },
  {
    name: 'marked-deal',
    work: 'Any Relax level dealt, p99',
    target: `≤ ${DEAL_TARGET_MS} ms`,
    run(clock) {
      times(WARM_UP_DEALS, (index) => dealLevel(index + 1, 'warm'))
      const ours = quantile(
        times(DEALS, (index) => timed(clock, () => dealLevel(index + 1, 'deal'))),
        0.99,
      )
      const levels = times(REFERENCE_DEALS, (index) => dealLevel(index + 1, 'deal'))
      const reference = quantile(
        levels.map((level) => timed(clock, () => shuffleUntilSolved(clock, level))),
        0.99,
      )
      return {
        measured: `${ours.toFixed(1)} ms`,
        passed: ours <= DEAL_TARGET_MS,
        reference:
          reference < REFERENCE_MS_PER_DEAL ? `${reference.toFixed(0)} ms` : `> ${REFERENCE_MS_PER_DEAL} ms`,
        sample: `Levels 1 to ${DEALS}; reference 1 to ${REFERENCE_DEALS}`,
      }
    },
  },
]

/** From one game of random moves on each board. Positions without marks are the plain search's, and are left out. */
function markedPositions(): Question[] {
  const random = seededRandom('marked play')
  const starts: Question[] = [
    ...loadJourney().boards.map((sheet) => ({ board: dealLayout(sheet).board, slide: sheet.slide })),
    ...times(RELAX_GAMES, (index) => dealLevel(index + 1, 'play')),
  ]
  return starts.flatMap(({ board: start, slide }) =>
    positionsInPlay(start, slide, random)
      .filter((board) => board.layers && !isComplete(board))
      .map((board) => ({ board, slide })),
  )
}

function statusesOf(clock: Clock, search: typeof searchEveryMove, positions: readonly Question[]): string[] {
  return positions.map(({ board, slide }) => {
    const isLate = deadline(clock, LIMIT_MS)
    const verdict = search(board, slide, isLate)
    const status = isLate() ? 'unknown' : verdict.status
    if (verdict.status === 'solved' && !clears(board, slide, verdict.moves))
      throw new Error(`A solution with slide ${slide} does not win ${JSON.stringify(board)}.`)
    return status
  })
}

function percentDecided(statuses: readonly string[]): number {
  return (100 * statuses.filter((status) => status !== 'unknown').length) / statuses.length
}

/** Depth-first search by the rules, which remembers lost positions and prunes nothing. */
function searchEveryMove(start: Board, slide: Slide, shouldStop: () => boolean): Verdict {
  const lost = new Set<string>()
  const visit = (board: Board, moves: readonly Pair[]): Verdict => {
    if (isComplete(board)) return { status: 'solved', moves }
    const key = keyOf(board)
    if (lost.has(key)) return { status: 'impossible' }
    if (shouldStop()) return { status: 'unknown' }
    for (const pair of openPairs(board)) {
      const verdict = visit(removePair(board, pair, slide), [...moves, pair])
      if (verdict.status !== 'impossible') return verdict
    }
    lost.add(key)
    return { status: 'impossible' }
  }
  return visit(start, [])
}

function shuffleUntilSolved(clock: Clock, { board, slide }: Question): void {
  const random = seededRandom('reference')
  const places = tilePlaces(board)
  for (const isLate = deadline(clock, REFERENCE_MS_PER_DEAL); !isLate(); ) {
    const cells = [...board.cells]
    for (const [index, from] of shuffled(places, random).entries()) cells[places[index]!] = board.cells[from]!
    const verdict = searchEveryMove(withCells(board, cells), slide, deadline(clock, REFERENCE_MS_PER_SHUFFLE))
    if (verdict.status === 'solved') return
  }
}
