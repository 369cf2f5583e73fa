import type { Bans } from './bans.ts'
import type { Budget } from './budget.ts'
import { GONE, NO_TILE, type Position, type Tile } from './position.ts'

/** What can still happen, at best, while only the released tiles may be removed. It may err only towards hope. */
export interface Outlook {
  /** Starts from the current position, with no tile released. */
  reset(): void
  release(tile: Tile): void
  /** Whether two tiles could link at some moment. */
  mayLink(a: Tile, b: Tile): boolean
}

/**
 * Plays an easier game, in which a tile is released as soon as it may link with any other of its kind, even one
 * that is already spoken for. A tile that is never released there can never be removed in the real game.
 */
export class DeadlockTest {
  /** From the latest test: the tiles as they were released, and by tile, the one whose link released it. */
  readonly order: Int16Array
  readonly partnerOf: Int16Array
  private released = 0
  private readonly position: Position
  private readonly outlook: Outlook
  private readonly bans: Bans
  private readonly budget: Budget

  constructor(position: Position, outlook: Outlook, bans: Bans, budget: Budget) {
    this.order = new Int16Array(position.kindOf.length)
    this.partnerOf = new Int16Array(position.kindOf.length)
    this.position = position
    this.outlook = outlook
    this.bans = bans
    this.budget = budget
  }

  provesLost(): boolean {
    const { partnerOf, position, budget } = this
    if (!position.isPiled && !position.slidesBothWays) return false
    this.outlook.reset()
    partnerOf.fill(NO_TILE)
    this.released = 0
    while (this.released < position.tilesLeft) {
      const before = this.released
      budget.spend(partnerOf.length)
      for (let tile = 0; tile < partnerOf.length; tile++) {
        if (partnerOf[tile] === NO_TILE && position.spotOfTile[tile] !== GONE) this.seekPartner(tile)
      }
      if (budget.stopped) return false
      if (this.released === before) return true
    }
    return false
  }

  /** Tries the later tiles of its kind first, as they are likelier to be free. */
  private seekPartner(tile: Tile): void {
    const { kindOf, firstOfKind, spotOfTile } = this.position
    const first = firstOfKind[kindOf[tile]!]!
    const last = firstOfKind[kindOf[tile]! + 1]! - 1
    this.budget.spend(last - first)
    let other = tile
    while (!this.budget.stopped) {
      other = other === last ? first : other + 1
      if (other === tile) return
      if (spotOfTile[other] === GONE || this.bans.has(tile, other) || !this.outlook.mayLink(tile, other))
        continue
      this.release(tile, other)
      if (this.partnerOf[other] === NO_TILE) this.release(other, tile)
      return
    }
  }

  private release(tile: Tile, partner: Tile): void {
    this.order[this.released++] = tile
    this.partnerOf[tile] = partner
    this.outlook.release(tile)
  }
}
