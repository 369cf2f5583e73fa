import { type Board, type Layers, withCells } from '../rules/board.ts'
import { eased, isComplete, mechanicsOf } from '../rules/marks.ts'
import type { Slide } from '../rules/slide.ts'
import { findWay } from './layouts.ts'
import { seededRandom } from './random.ts'
import type { Site } from './rearrange.ts'
import { WORK_PER_POLL } from './search/budget.ts'
import { solveBoard } from './search/solve.ts'

/** What `findWay`, and then the solver, may spend on each choice of marks. There can be dozens. */
const WAY_WORK = 100_000
const PROBE_WORK = 1_000_000

/** The board with the solver's moves, if it finds any within so much work, or else within its own limit. */
export function solvedSite(board: Board, slide: Slide, work?: number): Site | null {
  let polls = 0
  const verdict = solveBoard(board, slide, work === undefined ? work : () => polls++ * WORK_PER_POLL >= work)
  return verdict.status === 'solved' ? { board, moves: verdict.moves } : null
}

/**
 * The board with as much of its marks as it is found to be winnable with: all, or some eased, or all but one
 * mechanic, or as many as can be put back one by one. Null if that is none. Goals are the last to go.
 */
export function gentlestSite(board: Board, slide: Slide, solverWork: number): Site | null {
  const own = board.layers!
  const whole = wayThrough(board, slide) ?? solvedSite(board, slide, solverWork)
  if (whole) return whole
  const mechanics = mechanicsOf(board)
  const names = [...mechanics.filter(({ wants }) => !wants), ...mechanics.filter(({ wants }) => wants)].map(
    ({ name }): string => name,
  )
  const keeping = (kept: readonly string[]): Site | null =>
    leastEased(board, Object.fromEntries(Object.entries(own).filter(([name]) => kept.includes(name))), slide)
  for (const dropped of [null, ...names]) {
    const site = keeping(names.filter((name) => name !== dropped))
    if (site) return site
  }
  // Two or more must go, which of two is all.
  if (names.length <= 2) return null
  let best: Site | null = null
  // A mechanic may fit only once another is back, as a gate needs its key.
  for (let before = -1, kept: string[] = []; kept.length > before; ) {
    before = kept.length
    for (const name of names.toReversed()) {
      const site = kept.includes(name) ? null : keeping([...kept, name])
      if (!site) continue
      best = site
      kept.push(name)
    }
  }
  return best
}

/** The first that wins of these layers and ever gentler ones, found by halving. */
function leastEased(board: Board, layers: Layers, slide: Slide): Site | null {
  const steps = [layers]
  for (let next = gentler(layers); next; next = gentler(next)) steps.push(next)
  const siteAt = (step: number): Site | null => {
    const site = eased(board, steps[step]!)
    // Dropping the last goal that is not met must not win the board.
    return isComplete(site) ? null : wayThrough(site, slide)
  }
  let [low, high] = [0, steps.length - 1]
  let best = siteAt(high)
  while (best && low < high) {
    const middle = (low + high) >> 1
    const site = siteAt(middle)
    if (site) [best, high] = [site, middle]
    else low = middle + 1
  }
  return best
}

function gentler(layers: Layers): Layers | null {
  const next = { ...layers }
  for (const { name, ease } of mechanicsOf({ layers })) if (ease) next[name] = ease(layers[name]!)
  return JSON.stringify(next) === JSON.stringify(layers) ? null : next
}

/** With all tiles of one kind, the solver tries every arrangement at once. */
function wayThrough(board: Board, slide: Slide): Site | null {
  const moves =
    findWay(board, slide, seededRandom('way'), WAY_WORK) ??
    solvedSite(withCells(board, board.cells.map(Math.sign)), slide, PROBE_WORK)?.moves
  return moves ? { board, moves } : null
}
