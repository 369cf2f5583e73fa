import { exposedIn, joins, ROW_STEP } from './bitboard.ts'
import type { Budget } from './budget.ts'
import type { Bans } from './deadlock.ts'
import { GONE, NO_TILE, type SearchPosition, type Tile } from './position.ts'
import type { Priorities } from './priorities.ts'

/** Two tiles in one integer. */
export type PackedPair = number
export const NO_PAIR: PackedPair = -1

const TILE_BITS = 10

export function firstOf(pair: PackedPair): Tile {
  return pair >> TILE_BITS
}

export function secondOf(pair: PackedPair): Tile {
  return pair & ((1 << TILE_BITS) - 1)
}

/** With few kinds a board has up to 400,000 moves, so they are listed only about this many at a time. */
const BATCH = 64

/** The cost of scoring a move. */
const OFFER_WORK = 4

const NONE = -1
/** By kind. Shared, because each use is over before the next. */
const latestOfKind = new Int16Array(1 << TILE_BITS)

/** The moves of one position, best first. One object serves every position at its depth in turn. */
export class MoveList {
  private readonly moves: PackedPair[] = []
  private readonly scores: number[] = []
  private count = 0
  /** The tiles with a free neighbour. No other can link, except with a tile that it touches. */
  private readonly exposed: Int16Array
  /** By index in `exposed`: the index of the one before it of the same kind, or `NONE`. */
  private readonly earlier: Int16Array
  /** How many of them have yet to have their moves listed. */
  private unlisted = 0
  private readonly position: SearchPosition
  private readonly bans: Bans
  private readonly priorities: Priorities
  private readonly budget: Budget

  constructor(position: SearchPosition, bans: Bans, priorities: Priorities, budget: Budget) {
    this.exposed = new Int16Array(position.tilesLeft)
    this.earlier = new Int16Array(position.tilesLeft)
    this.position = position
    this.bans = bans
    this.priorities = priorities
    this.budget = budget
  }

  begin(): void {
    this.count = 0
    this.findExposed()
    this.listTouching()
    this.listDistant()
  }

  /** Whether `next` is known to have nothing more. */
  get isExhausted(): boolean {
    return this.count === 0 && this.unlisted === 0
  }

  next(): PackedPair {
    if (this.count === 0) this.listDistant()
    if (this.count === 0) return NO_PAIR
    const { moves, scores } = this
    const last = --this.count
    let best = last
    for (let at = 0; at < last; at++) if (scores[at]! > scores[best]!) best = at
    const pair = moves[best]!
    moves[best] = moves[last]!
    scores[best] = scores[last]!
    return pair
  }

  private findExposed(): void {
    const { exposed, earlier } = this
    const { bitboard, tileAt, kindOf, leftOfKind } = this.position
    let found = 0
    for (let kind = 0; kind < leftOfKind.length; kind++) latestOfKind[kind] = NONE
    for (let row = 1; (row + 1) * ROW_STEP < tileAt.length; row++) {
      for (let left = exposedIn(bitboard, row); left !== 0; left &= left - 1) {
        const tile = tileAt[row * ROW_STEP + 31 - Math.clz32(left & -left)]!
        if (tile === NO_TILE) continue
        earlier[found] = latestOfKind[kindOf[tile]!]!
        latestOfKind[kindOf[tile]!] = found
        exposed[found++] = tile
      }
    }
    this.unlisted = found
  }

  /** Looks right of and below every tile. A removed one is in the ring's corner, so finds nothing there. */
  private listTouching(): void {
    const { spotOfTile, tileAt, kindOf, firstOfKind, leftOfKind } = this.position
    this.budget.spend(kindOf.length)
    for (let kind = 0; kind < leftOfKind.length; kind++) {
      if (leftOfKind[kind] === 0) continue
      const first = firstOfKind[kind]!
      const size = firstOfKind[kind + 1]! - first
      for (let a = first; a < first + size; a++) {
        const spot = spotOfTile[a]!
        const beside = tileAt[spot + 1]!
        const below = tileAt[spot + ROW_STEP]!
        // Unsigned, so that one comparison tells whether a tile is of this kind.
        if ((beside - first) >>> 0 < size && this.offer(a, beside)) return
        if ((below - first) >>> 0 < size && this.offer(a, below)) return
      }
    }
  }

  /** Pairs each exposed tile with those before it, except any that it touches. */
  private listDistant(): void {
    const { exposed, earlier, budget } = this
    const { bitboard, spotOfTile } = this.position
    while (this.unlisted > 0 && this.count < BATCH && !budget.stopped) {
      const a = exposed[--this.unlisted]!
      const spot = spotOfTile[a]!
      let tested = 0
      for (let at = earlier[this.unlisted]!; at !== NONE; at = earlier[at]!) {
        const other = spotOfTile[exposed[at]!]!
        if (spot - other === 1 || spot - other === ROW_STEP) continue
        tested++
        if (joins(bitboard, spot, other) && this.offer(a, exposed[at]!)) break
      }
      budget.spend(2 + tested)
    }
  }

  /** Lists a pair that links, and returns whether it is the only one that need be tried. */
  private offer(one: Tile, other: Tile): boolean {
    const a = Math.min(one, other)
    const b = Math.max(one, other)
    if (this.bans.has(a, b)) return false
    this.budget.spend(OFFER_WORK)
    const isSafe = this.isSafe(a, b)
    if (isSafe) {
      this.count = 0
      this.unlisted = 0
    }
    this.moves[this.count] = (a << TILE_BITS) | b
    this.scores[this.count++] = this.priorities.score(a, b)
    return isSafe
  }

  /** Whether this pair and the rest of its kind are loose and can go at once. Then no other move need be tried. */
  private isSafe(a: Tile, b: Tile): boolean {
    const { position } = this
    const { bitboard, spotOfTile, kindOf, firstOfKind, leftOfKind } = position
    const kind = kindOf[a]!
    if (leftOfKind[kind]! > 4 || !position.isLoose(a) || !position.isLoose(b)) return false
    let waiting = GONE
    for (let tile = firstOfKind[kind]!; tile < firstOfKind[kind + 1]!; tile++) {
      const spot = spotOfTile[tile]!
      if (spot === GONE || tile === a || tile === b) continue
      if (!position.isLoose(tile)) return false
      if (waiting !== GONE) return joins(bitboard, waiting, spot)
      waiting = spot
    }
    return true
  }
}
