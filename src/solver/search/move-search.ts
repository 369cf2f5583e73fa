import type { Budget } from './budget.ts'
import type { Bans, DeadlockTest } from './deadlock.ts'
import { firstOf, MoveList, NO_PAIR, secondOf } from './move-list.ts'
import type { SearchPosition, Tile } from './position.ts'
import { Priorities } from './priorities.ts'

/** Work per tile that must be wasted below a position before it is worth a deadlock test. */
const WORK_BEFORE_TEST = 300
/** The cost of playing and undoing a move. Looking it up costs one more for each word of the key. */
const MOVE_WORK = 32

/** `won` leaves the position cleared, with the solution as its history. Otherwise it is as it was. */
export type Outcome = 'won' | 'lost' | 'open'

/** Depth-first search over moves, in attempts that learn from each other and keep what is proved lost. */
export class MoveSearch {
  private readonly lost: LostTable
  private readonly priorities: Priorities
  private readonly movesByDepth: MoveList[] = []
  private patience = 0
  private readonly position: SearchPosition
  private readonly bans: Bans
  private readonly deadlock: DeadlockTest
  private readonly budget: Budget

  constructor(position: SearchPosition, bans: Bans, deadlock: DeadlockTest, budget: Budget) {
    this.lost = new LostTable(position.key.length, budget)
    this.priorities = new Priorities(position)
    this.position = position
    this.bans = bans
    this.deadlock = deadlock
    this.budget = budget
  }

  /** Gives up after proving `patience` more positions lost. */
  attempt(patience: number): Outcome {
    this.patience = patience
    const outcome = this.visit(0)
    if (outcome === 'open') this.priorities.prepareNextAttempt()
    return outcome
  }

  /** Recurses once per move, so at most 450 deep. */
  private visit(depth: number): Outcome {
    const { position, lost, bans } = this
    if (position.tilesLeft === 0) return 'won'
    const bansBefore = bans.count
    const outcome = this.tryMoves(depth)
    bans.liftTo(bansBefore)
    if (outcome === 'lost') {
      lost.add(position.key, position.tilesLeft)
      this.priorities.noteDeadEnd()
      this.patience--
    }
    return outcome
  }

  private tryMoves(depth: number): Outcome {
    const { position, budget, bans } = this
    this.movesByDepth[depth] ??= new MoveList(position, bans, this.priorities, budget)
    const moveList = this.movesByDepth[depth]
    const testInterval = WORK_BEFORE_TEST * position.tilesLeft
    let testAt = budget.spent + testInterval
    moveList.begin()
    for (let pair = moveList.next(); pair !== NO_PAIR; pair = moveList.next()) {
      if (budget.stopped || this.patience <= 0) return 'open'
      const a = firstOf(pair)
      const b = secondOf(pair)
      if (bans.has(a, b)) continue
      const outcome = this.tryMove(a, b, depth)
      if (outcome !== 'lost') return outcome
      if (moveList.isExhausted) break
      const isBanned = position.isLoose(a) && position.isLoose(b)
      if (isBanned) bans.add(a, b)
      if (budget.spent < testAt) continue
      if (this.deadlock.provesLost()) return 'lost'
      // Only more bans could change the test's answer.
      testAt = isBanned ? budget.spent + testInterval : Number.POSITIVE_INFINITY
    }
    // A stop may have cut the list of moves short.
    return budget.stopped ? 'open' : 'lost'
  }

  /** Most moves lead to a position already proved lost, so it looks before it plays where it can. */
  private tryMove(a: Tile, b: Tile, depth: number): Outcome {
    const { position, lost, budget } = this
    const foreseen = position.keyAfter(a, b)
    budget.spend(position.key.length)
    if (foreseen && lost.has(foreseen, position.tilesLeft - 2)) return 'lost'
    budget.spend(MOVE_WORK)
    position.play(a, b)
    const outcome = !foreseen && lost.has(position.key, position.tilesLeft) ? 'lost' : this.visit(depth + 1)
    if (outcome !== 'won') position.undo()
    return outcome
  }
}

const FIRST_SLOTS = 64
const GROWTH = 2
const MOST_BYTES = 32 << 20
/** How many slots, from its own onwards, a position may be stored in. */
const WINDOW = 8
/** A tag is a hash with the number of tiles in its low bits. An unused slot has tag 0. */
const TILE_BITS = 10
const TILE_MASK = (1 << TILE_BITS) - 1

/**
 * Positions proved lost. Whole keys are compared, so it may forget a position but never invents one.
 * It starts small, and once at its limit it forgets those with the fewest tiles, which are cheapest to prove again.
 */
export class LostTable {
  private tags = new Int32Array(FIRST_SLOTS)
  private keys: Int32Array
  private used = 0
  private readonly width: number
  private readonly budget: Budget

  constructor(width: number, budget: Budget) {
    this.width = width
    this.budget = budget
    this.keys = new Int32Array(FIRST_SLOTS * width)
  }

  has(key: Int32Array, tiles: number): boolean {
    const { tags } = this
    const tag = tagOf(key, tiles)
    for (let probe = 0; probe < WINDOW; probe++) {
      const slot = ((tag >>> TILE_BITS) + probe) & (tags.length - 1)
      if (tags[slot] === 0) return false
      if (tags[slot] === tag && this.holds(slot, key)) return true
    }
    return false
  }

  add(key: Int32Array, tiles: number): void {
    const isCrowded = 2 * this.used > this.tags.length
    if (isCrowded && (this.tags.byteLength + this.keys.byteLength) * GROWTH <= MOST_BYTES) this.grow()
    this.store(tagOf(key, tiles), key, 0)
  }

  private holds(slot: number, key: Int32Array): boolean {
    const { keys, width } = this
    for (let word = 0; word < width; word++) if (keys[slot * width + word] !== key[word]) return false
    return true
  }

  private store(tag: number, source: Int32Array, start: number): void {
    const { tags, keys, width } = this
    let chosen = (tag >>> TILE_BITS) & (tags.length - 1)
    for (let probe = 1; probe < WINDOW && tags[chosen] !== 0; probe++) {
      const slot = ((tag >>> TILE_BITS) + probe) & (tags.length - 1)
      if ((tags[slot]! & TILE_MASK) < (tags[chosen]! & TILE_MASK)) chosen = slot
    }
    if (tags[chosen] === 0) this.used++
    tags[chosen] = tag
    for (let word = 0; word < width; word++) keys[chosen * width + word] = source[start + word]!
  }

  private grow(): void {
    const { tags, keys, width, budget } = this
    this.tags = new Int32Array(tags.length * GROWTH)
    this.keys = new Int32Array(keys.length * GROWTH)
    this.used = 0
    for (let slot = 0; slot < tags.length && !budget.stopped; slot++) {
      if (tags[slot] !== 0) this.store(tags[slot]!, keys, slot * width)
      budget.spend(width)
    }
  }
}

function tagOf(key: Int32Array, tiles: number): number {
  let hash = 0
  for (let word = 0; word < key.length; word++) {
    hash = Math.imul(hash ^ key[word]!, 0x9e3779b1)
    hash ^= hash >>> 15
  }
  return (Math.imul(hash, 0x85ebca6b) & ~TILE_MASK) | tiles
}
