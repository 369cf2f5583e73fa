import type { Bans } from './bans.ts'
import type { Budget } from './budget.ts'
import { joins } from './grid.ts'
import { GONE, type Position, type Tile } from './position.ts'
import type { Priorities } from './priorities.ts'

/** Two tiles in one integer. */
export type Choice = number
export const NO_CHOICE: Choice = -1

const TILE_BITS = 10

export function firstOf(choice: Choice): Tile {
  return choice >> TILE_BITS
}

export function secondOf(choice: Choice): Tile {
  return choice & ((1 << TILE_BITS) - 1)
}

/** With few kinds a board has up to 400,000 moves, so they are listed only about this many at a time. */
const BATCH = 64

/** The moves of one position, best first. One object serves every position at its depth in turn. */
export class Choices {
  private readonly moves: Choice[] = []
  private readonly scores: number[] = []
  private count = 0
  /** The first tile whose moves are not yet listed. */
  private cursor: Tile = 0
  private readonly position: Position
  private readonly bans: Bans
  private readonly priorities: Priorities
  private readonly budget: Budget

  constructor(position: Position, bans: Bans, priorities: Priorities, budget: Budget) {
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

  next(): Choice {
    if (this.count === 0) this.list()
    if (this.count === 0) return NO_CHOICE
    const { moves, scores } = this
    const last = --this.count
    let best = last
    for (let at = 0; at < last; at++) if (scores[at]! > scores[best]!) best = at
    const choice = moves[best]!
    moves[best] = moves[last]!
    scores[best] = scores[last]!
    return choice
  }

  private list(): void {
    const { position, bans, budget } = this
    const { grid, spotOfTile, kindOf, firstOfKind } = position
    while (this.cursor < kindOf.length && this.count < BATCH && !budget.stopped) {
      const a = this.cursor++
      const spot = spotOfTile[a]!
      if (spot === GONE) continue
      const end = firstOfKind[kindOf[a]! + 1]!
      budget.spend(end - a)
      for (let b = a + 1; b < end; b++) {
        const other = spotOfTile[b]!
        if (other === GONE || !joins(grid, spot, other) || bans.has(a, b)) continue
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
    const { grid, spotOfTile, kindOf, firstOfKind, leftOfKind } = position
    const kind = kindOf[a]!
    if (leftOfKind[kind]! > 4 || !position.isLoose(a) || !position.isLoose(b)) return false
    let waiting = GONE
    for (let tile = firstOfKind[kind]!; tile < firstOfKind[kind + 1]!; tile++) {
      const spot = spotOfTile[tile]!
      if (spot === GONE || tile === a || tile === b) continue
      if (!position.isLoose(tile)) return false
      if (waiting !== GONE) return joins(grid, waiting, spot)
      waiting = spot
    }
    return true
  }
}
