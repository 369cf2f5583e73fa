import { joins } from './bitboard.ts'
import type { Budget } from './budget.ts'
import type { Bans } from './deadlock.ts'
import { GONE, NO_TILE, type SearchPosition, type Tile } from './position.ts'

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

/** The moves of one position, best first. One object serves every position at its depth in turn. */
export class MoveList {
  private readonly moves: PackedPair[] = []
  private readonly scores: number[] = []
  private count = 0
  /** The first tile whose moves are not yet listed. */
  private cursor: Tile = 0
  private readonly position: SearchPosition
  private readonly bans: Bans
  private readonly priorities: Priorities
  private readonly budget: Budget

  constructor(position: SearchPosition, bans: Bans, priorities: Priorities, budget: Budget) {
    this.position = position
    this.bans = bans
    this.priorities = priorities
    this.budget = budget
  }

  begin(): void {
    this.count = 0
    this.cursor = 0
  }

  /** Whether `next` is known to have nothing more. */
  get isExhausted(): boolean {
    return this.count === 0 && this.cursor === this.position.kindOf.length
  }

  next(): PackedPair {
    if (this.count === 0) this.list()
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

  private list(): void {
    const { position, bans, budget } = this
    const { bitboard, spotOfTile, kindOf, firstOfKind } = position
    while (this.cursor < kindOf.length && this.count < BATCH && !budget.stopped) {
      const a = this.cursor++
      const spot = spotOfTile[a]!
      if (spot === GONE) continue
      const end = firstOfKind[kindOf[a]! + 1]!
      budget.spend(end - a)
      for (let b = a + 1; b < end; b++) {
        const other = spotOfTile[b]!
        if (other === GONE || !joins(bitboard, spot, other) || bans.has(a, b)) continue
        const isSafe = this.isSafe(a, b)
        if (isSafe) {
          this.count = 0
          this.cursor = kindOf.length
        }
        this.moves[this.count] = (a << TILE_BITS) | b
        this.scores[this.count++] = this.priorities.score(a, b)
        if (isSafe) return
      }
    }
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

/* Terms of a move's score, tuned on shuffled boards. Chance adds up to 1. */
const FOR_ENDING_A_KIND = 1
const FOR_A_LOOSE_TILE = 1
const FOR_A_MODEL_PAIR = 2
const FOR_RETRACING = 100
const FOR_BEING_STRANDED = 0.1
/** The share of its urgency that a tile keeps from one attempt to the next. */
const MEMORY = 0.95
/** The share of the model's pairs that an attempt favours. */
const LOYALTY = 0.9
/** A line may replace a model that removed up to this many tiles more, so that the search leaves local optima. */
const TOLERANCE = 20
/** Attempts without a new record, after which the model is dropped. */
const STALE_ATTEMPTS = 500

/**
 * Which moves to try first. It affects how soon a verdict comes, never which. Each attempt retraces a good
 * earlier line, the model, to a random point, turns off there, and then favours the model's remaining pairs and
 * the tiles that recent attempts left stranded.
 */
export class Priorities {
  /** Lines of play, as tiles in order of removal: the longest of this attempt, and the model. */
  private longest: readonly Tile[] = []
  private model: readonly Tile[] = []
  /** The index in the model at which this attempt leaves it. */
  private turnOff = 0
  private record = 0
  private staleAttempts = 0
  /** By tile. */
  private readonly favouredPartner: Int16Array
  private readonly urgency: Float64Array
  private chance = 1
  private readonly position: SearchPosition

  constructor(position: SearchPosition) {
    this.position = position
    this.favouredPartner = new Int16Array(position.kindOf.length).fill(NO_TILE)
    this.urgency = new Float64Array(position.kindOf.length)
  }

  score(a: Tile, b: Tile): number {
    const { kindOf, leftOfKind } = this.position
    const ending = leftOfKind[kindOf[a]!] === 2 ? FOR_ENDING_A_KIND : 0
    return this.scoreByModel(a, b) + this.scoreTile(a) + this.scoreTile(b) + ending + this.draw()
  }

  noteDeadEnd(): void {
    const { position } = this
    if (position.kindOf.length - position.tilesLeft > this.longest.length)
      this.longest = position.removedTiles()
  }

  /** Learns from the attempt that has just failed. */
  prepareNextAttempt(): void {
    const { urgency, favouredPartner, longest } = this
    for (let tile = 0; tile < urgency.length; tile++)
      urgency[tile] = urgency[tile]! * MEMORY + FOR_BEING_STRANDED
    for (const tile of longest) urgency[tile]! -= FOR_BEING_STRANDED
    this.chooseModel()
    this.longest = []
    this.turnOff = 2 * Math.floor((this.draw() * this.model.length) / 2)
    favouredPartner.fill(NO_TILE)
    for (let at = 0; at < this.model.length; at += 2) {
      if (at !== this.turnOff && this.draw() < LOYALTY) favouredPartner[this.model[at]!] = this.model[at + 1]!
    }
  }

  private chooseModel(): void {
    const { longest } = this
    this.staleAttempts = longest.length > this.record ? 0 : this.staleAttempts + 1
    this.record = Math.max(this.record, longest.length)
    if (this.staleAttempts > STALE_ATTEMPTS) {
      this.model = []
      this.record = 0
    } else if (longest.length >= this.model.length - TOLERANCE * this.draw()) this.model = longest
  }

  private scoreByModel(a: Tile, b: Tile): number {
    const { model, turnOff, position } = this
    const removed = position.kindOf.length - position.tilesLeft
    if (removed < turnOff && model[removed] === a && model[removed + 1] === b) return FOR_RETRACING
    if (turnOff < model.length && model[turnOff] === a && model[turnOff + 1] === b) return -FOR_A_MODEL_PAIR
    return this.favouredPartner[a] === b ? FOR_A_MODEL_PAIR : 0
  }

  private scoreTile(tile: Tile): number {
    return this.urgency[tile]! + (this.position.isLoose(tile) ? FOR_A_LOOSE_TILE : 0)
  }

  /** From 0 up to 1. A plain congruential generator, because this runs for every move listed. */
  private draw(): number {
    this.chance = (Math.imul(this.chance, 1664525) + 1013904223) | 0
    return (this.chance >>> 8) / (1 << 24)
  }
}
