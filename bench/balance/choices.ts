import { firstNoticed, saliencesOf, stepsBetween } from '../../src/game/looking.ts'
import { type Board, keyOf, type Pair, type Place, placesByKind } from '../../src/rules/board.ts'
import { canJoin, openPairs } from '../../src/rules/link.ts'
import { isComplete } from '../../src/rules/marks.ts'
import { removePair, type Slide } from '../../src/rules/slide.ts'
import { type Random, seededRandom, shuffled } from '../../src/solver/random.ts'

/** Picks one of a board's open pairs. */
export type Chooser = (board: Board, pairs: readonly Pair[], slide: Slide, random: Random) => Pair

/** The careful player sees this many pairs beyond the one in hand. */
const FORESIGHT = 4

export const careless: Chooser = (board, pairs, _, random) =>
  firstNoticed(pairs, saliencesOf(board, pairs), random)

/** The sheaf that is due first, and the tiles that could be its partner. */
function mostUrgent(board: Board): Place[] {
  const sheaves = board.layers?.harvest ?? []
  const first = sheaves.indexOf(Math.min(...sheaves.filter(Boolean)))
  return first < 0 ? [] : [first, ...placesByKind(board).get(board.cells[first]!)!]
}

/** Whether the pair is the last of its kind, or leaves a last two that can be joined at once. */
function strandsNothing(board: Board, pair: Pair, twins: readonly Place[]): boolean {
  const [a, b, ...more] = twins.filter((place) => !pair.includes(place))
  if (a === undefined || b === undefined) return true
  return more.length === 0 && canJoin(removePair(board, pair, 'none'), a, b)
}

function goesOn(board: Board, slide: Slide, pairs: number, dead: Set<string>): boolean {
  if (pairs === 0 || isComplete(board)) return true
  const key = keyOf(board)
  if (dead.has(key)) return false
  if (openPairs(board).some((pair) => goesOn(removePair(board, pair, slide), slide, pairs - 1, dead)))
    return true
  dead.add(key)
  return false
}

/** Digs towards the next sheaf, prefers a pair that strands no twin, and walks into no dead end that is in sight. */
export const careful: Chooser = (board, pairs, slide, random) => {
  const kinds = placesByKind(board)
  const urgent = mostUrgent(board)
  const cost = (pair: Pair): number => {
    const risk = strandsNothing(board, pair, kinds.get(board.cells[pair[0]]!)!) ? 0 : 0.5
    if (urgent.length === 0) return risk
    const steps = (to: Place): number => Math.min(...pair.map((place) => stepsBetween(board, place, to)))
    return risk + steps(urgent[0]!) + Math.min(...urgent.map(steps))
  }
  const ranked = shuffled(pairs, random)
    .map((pair) => ({ pair, cost: cost(pair) }))
    .sort((a, b) => a.cost - b.cost)
  const dead = new Set<string>()
  const sound = ranked.find(({ pair }) => goesOn(removePair(board, pair, slide), slide, FORESIGHT, dead))
  return (sound ?? ranked[0]!).pair
}

/** One game with no clock, hint or reshuffle. */
export function playThrough(
  start: Board,
  slide: Slide,
  choose: Chooser,
  seed: string,
): { readonly moves: Pair[]; readonly isWon: boolean } {
  const random = seededRandom(seed)
  const moves: Pair[] = []
  for (let board = start; !isComplete(board); board = removePair(board, moves.at(-1)!, slide)) {
    const pairs = openPairs(board)
    if (pairs.length === 0) return { moves, isWon: false }
    moves.push(choose(board, pairs, slide, random))
  }
  return { moves, isWon: true }
}

/** The share of games that end on a dead board. */
export function lossRate(board: Board, slide: Slide, choose: Chooser, games: number, seed: string): number {
  let lost = 0
  for (let game = 0; game < games; game++)
    if (!playThrough(board, slide, choose, `${seed}/${game}`).isWon) lost++
  return lost / games
}
