import { relaxedRules } from '../../game/mode.ts'
import type { Run } from '../../game/run.ts'
import { POINT_A_PAIR, type Rules } from '../../game/state.ts'
import { type Board, countTiles, type Pair, type Place } from '../../rules/board.ts'
import { removePair, type Slide } from '../../rules/slide.ts'
import { dealBoard } from '../../solver/deal.ts'
import { dealLayout } from '../../solver/layouts.ts'
import type { Deal } from '../../solver/play-out.ts'
import { hashOf, pick, seededRandom } from '../../solver/random.ts'
import { usualKinds } from '../free.ts'
import { startRun } from '../modes.ts'
import { DRAWINGS } from '../relax/drawings.ts'
import { drawn } from '../relax/shapes.ts'
import { spacedLayout, wordsStage } from '../words/round.ts'
import { COUNTDOWN_MS, type Match, MIRRORED, type Setup } from './match.ts'
import type { VersusStage } from './versus.ts'

export const WORDS_PER_ROUND = 8
const STREAK_MS = 3500

function rulesFor(slide: Slide, startScore: number): Rules {
  return {
    ...relaxedRules(slide),
    hints: 0,
    undo: false,
    scoring: { ...POINT_A_PAIR, streakMs: STREAK_MS },
    startScore,
  }
}

function mirrored({ board, solution }: Deal): Deal {
  const across = (place: Place): Place => place + board.cols - 1 - 2 * (place % board.cols)
  return {
    board: { ...board, cells: board.cells.map((_, place) => board.cells[across(place)]!) },
    solution: solution.map(([a, b]): Pair => [across(a), across(b)]),
  }
}

function dealPictures(size: Setup['size'], slide: Slide, seed: string): Deal {
  if (size === 'shape') {
    const { rows, cols, cells } = drawn(pick(DRAWINGS, seededRandom(`${seed}/shape`)))
    const layout: Board = { rows, cols, cells, words: [] }
    return dealLayout({ layout, kinds: usualKinds(countTiles(layout)), slide, seed })
  }
  const [cols = 0, rows = 0] = size.split('x').map(Number)
  return dealBoard({ rows, cols, kinds: usualKinds(rows * cols), slide, seed })
}

/** The board after the first pairs of its own solution, which leaves it winnable. */
function withHeadStart<Dealt extends Pick<VersusStage, 'board' | 'solution'>>(
  dealt: Dealt,
  slide: Slide,
  fifths: number,
): Dealt & { rules: Rules } {
  const solution = dealt.solution!
  const pairs = Math.min(solution.length - 1, Math.round((solution.length * fifths) / 5))
  const board = solution
    .slice(0, pairs)
    .reduce((before, pair) => removePair(before, pair, slide), dealt.board)
  return { ...dealt, board, solution: solution.slice(pairs), rules: rulesFor(slide, pairs) }
}

function runsOf(setup: Setup, round: number): Run[] {
  const seed = `${setup.seed}/${round}`
  const { seats, words } = setup
  // A link's seed may be longer than a run's id.
  const idOf = (seat: number): string => `${hashOf(seed)}/${seat}`
  if (words) {
    const count = Math.min(WORDS_PER_ROUND, words.entries.length)
    const entries = Array.from(
      { length: count },
      (_, index) => words.entries[(round * count + index) % words.entries.length]!,
    )
    const plan = { list: words, entries, layout: spacedLayout(count, 7), progress: {}, timed: false }
    return seats.map(({ headStart }, seat) => {
      const stage = { ...wordsStage({ ...plan, seed: `${seed}/${seat}` }), fresh: [] }
      return startRun(idOf(seat), withHeadStart(stage, 'none', headStart))
    })
  }
  // A shape may be of odd width, and a slide would spoil its picture.
  const first = setup.size === 'shape' ? 'none' : setup.slide
  const deal = dealPictures(setup.size, first, seed)
  return seats.map(({ headStart }, seat) => {
    const [own, slide] = seat % 2 ? [mirrored(deal), MIRRORED[first]] : [deal, first]
    return startRun<VersusStage>(idOf(seat), {
      mode: 'versus',
      ...withHeadStart(own, slide, headStart),
    })
  })
}

function roundOf(setup: Setup, round: number): Pick<Match, 'round' | 'sides' | 'at'> {
  return { round, at: 0, sides: runsOf(setup, round).map((run) => ({ run, items: [], since: COUNTDOWN_MS })) }
}

export function newMatch(setup: Setup): Match {
  return { setup, results: [], ...roundOf(setup, 0) }
}

export function nextRound(match: Match): Match {
  return { ...match, ...roundOf(match.setup, match.round + 1) }
}
