import { type Board, EMPTY, keyOf, type Pair, type Place, placesByKind } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import { goalsOf, isComplete } from '../../rules/marks.ts'
import { removePair, type Slide } from '../../rules/slide.ts'
import { towardsGoal } from '../goals.ts'
import { seededRandom } from '../random.ts'
import { type Budget, WORK_PER_POLL } from './budget.ts'
import { countsProveLost, isDeadlocked } from './marked-bounds.ts'
import { codeOf, isOrderFree, isStill, layersThat, WORK_PER_CELL } from './marked-facts.ts'
import type { Outcome } from './move-search.ts'
import type { Verdict } from './solve.ts'

export type PlainSearch = (board: Board, slide: Slide, shouldStop: () => boolean) => Verdict

/** How many moves' worth of work must be wasted below a position before it is worth a deadlock test. */
const MOVES_BEFORE_TEST = 30
/** Characters of keys: about what the table of lost positions may hold before it is emptied. */
const MOST_KEY_LENGTH = 20_000_000

/** Depth-first search by the rules themselves, in attempts that differ in order and keep what is proved lost. */
export class MarkedMoveSearch {
  /** After an attempt that is won, the solution. */
  readonly moves: Pair[] = []
  private readonly lost = new Set<string>()
  /** Pairs that no solution of the present position takes, as in `Bans`. */
  private readonly banned = new Set<number>()
  /** By kind: its share in recent dead ends. Such kinds go first. */
  private trouble = new Map<number, number>()
  private readonly random = seededRandom('marked')
  private stopAt = 0
  private readonly slide: Slide
  private readonly budget: Budget
  private readonly solvePlain: PlainSearch

  constructor(slide: Slide, budget: Budget, solvePlain: PlainSearch) {
    this.slide = slide
    this.budget = budget
    this.solvePlain = solvePlain
  }

  attempt(board: Board, work: number): Outcome {
    this.stopAt = this.budget.spent + work
    for (const [kind, share] of this.trouble) this.trouble.set(kind, share / 2)
    return this.visit(board)
  }

  private get isOver(): boolean {
    return this.budget.stopped || this.budget.spent > this.stopAt
  }

  private visit(board: Board): Outcome {
    if (isComplete(board)) return 'won'
    const key = keyOf(board)
    if (this.lost.has(key) || countsProveLost(board, this.slide)) return 'lost'
    if (this.isOver) return 'open'
    const bans: number[] = []
    const outcome = board.layers ? this.tryMoves(board, bans) : this.handOver(board)
    for (const code of bans) this.banned.delete(code)
    if (outcome === 'lost') {
      if (this.lost.size * key.length > MOST_KEY_LENGTH) this.lost.clear()
      this.lost.add(key)
    }
    return outcome
  }

  /** The marks are spent, and the plain search is far quicker. */
  private handOver(board: Board): Outcome {
    const verdict = this.solvePlain(board, this.slide, () => {
      this.budget.spend(WORK_PER_POLL)
      return this.isOver
    })
    if (verdict.status !== 'solved') return verdict.status === 'impossible' ? 'lost' : 'open'
    this.moves.push(...verdict.moves)
    return 'won'
  }

  private tryMoves(board: Board, bans: number[]): Outcome {
    const { slide, budget, banned } = this
    const moveWork = WORK_PER_CELL * board.cells.length
    budget.spend(moveWork)
    const open = openPairs(board)
    if (open.length === 0) this.noteDeadEnd(board)
    const canBan = isOrderFree(board, slide)
    const safe = canBan ? safePair(board, open) : undefined
    const pairs = safe ? [safe] : this.ordered(board, open)
    let testAt = budget.spent + MOVES_BEFORE_TEST * moveWork
    for (const pair of pairs) {
      if (banned.has(codeOf(pair))) continue
      if (budget.spent > testAt && isStill(board, slide)) {
        if (isDeadlocked(board, banned, budget)) return 'lost'
        // Only more bans could change the test's answer.
        testAt = canBan ? budget.spent + MOVES_BEFORE_TEST * moveWork : Number.POSITIVE_INFINITY
      }
      budget.spend(moveWork)
      this.moves.push(pair)
      const outcome = this.visit(removePair(board, pair, slide))
      if (outcome === 'won') return outcome
      this.moves.pop()
      if (outcome === 'open') return outcome
      if (canBan) bans.push(codeOf(pair))
      if (canBan) banned.add(codeOf(pair))
    }
    return 'lost'
  }

  private noteDeadEnd({ cells }: Board): void {
    for (const kind of new Set(cells)) {
      if (kind > EMPTY) this.trouble.set(kind, Math.min(8, (this.trouble.get(kind) ?? 0) + 1))
    }
  }

  /** By chance, but leaning to troublesome kinds and to those with a single pair left, which cannot be mispaired. */
  private ordered(board: Board, pairs: readonly Pair[]): Pair[] {
    const kinds = placesByKind(board)
    const ranked = pairs.map((pair) => {
      const kind = board.cells[pair[0]]!
      return {
        pair,
        rank: this.random(12) + (this.trouble.get(kind) ?? 0) + (kinds.get(kind)!.length === 2 ? 4 : 0),
      }
    })
    const order = ranked.sort((one, other) => other.rank - one.rank).map(({ pair }) => pair)
    return goalsOf(board).length > 0 && this.random(4) > 0 ? towardsGoal(board, order) : order
  }
}

/** Where order is free: a pair of a kind whose tiles can all be taken now. No other move need be tried. */
function safePair(board: Board, open: readonly Pair[]): Pair | undefined {
  const kinds = placesByKind(board)
  const blasting = layersThat(board, ({ helps }) => helps === 'surroundings')
  return open.find((first) => {
    const places = kinds.get(board.cells[first[0]]!)!
    if (places.length > 2 && blasting.some((layer) => places.some((place) => layer[place]))) return false
    const left = new Set<Place>(places)
    for (const [a, b] of [first, ...open]) if (left.has(a) && left.has(b) && left.delete(a)) left.delete(b)
    return left.size === 0
  })
}
