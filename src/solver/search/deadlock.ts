import type { Budget } from './budget.ts'
import { GONE, NO_TILE, type SearchPosition, type Tile } from './position.ts'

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
  private readonly position: SearchPosition
  private readonly outlook: Outlook
  private readonly bans: Bans
  private readonly budget: Budget

  constructor(position: SearchPosition, outlook: Outlook, bans: Bans, budget: Budget) {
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

/**
 * Pairs of tiles that no solution of the current position removes together. If removing two loose tiles now
 * loses, so does removing them later, since doing it sooner could only have freed cells for the moves between.
 */
export class Bans {
  /** A square of flags for each kind; `rowOf[a] + b` is the flag of a pair. */
  private readonly flags: Uint8Array
  private readonly rowOf: Int32Array
  private readonly raised: number[] = []
  private readonly position: SearchPosition

  constructor(position: SearchPosition) {
    const { kindOf, firstOfKind, leftOfKind } = position
    let size = 0
    this.position = position
    this.rowOf = new Int32Array(kindOf.length)
    kindOf.forEach((kind, tile) => {
      this.rowOf[tile] = size - firstOfKind[kind]!
      size += leftOfKind[kind]!
    })
    this.flags = new Uint8Array(size)
  }

  get count(): number {
    return this.raised.length
  }

  has(a: Tile, b: Tile): boolean {
    return this.flags[this.rowOf[a]! + b] === 1
  }

  /** Bans a pair and, if only two other tiles of its kind are left, those too: they would force it. */
  add(a: Tile, b: Tile): void {
    const { kindOf, firstOfKind, leftOfKind, spotOfTile } = this.position
    const kind = kindOf[a]!
    this.raise(a, b)
    if (leftOfKind[kind] !== 4) return
    const others: Tile[] = []
    for (let tile = firstOfKind[kind]!; others.length < 2; tile++) {
      if (tile !== a && tile !== b && spotOfTile[tile] !== GONE) others.push(tile)
    }
    this.raise(others[0]!, others[1]!)
  }

  /** Leaves two tiles only each other. */
  addAllBut(a: Tile, b: Tile): void {
    const { kindOf, firstOfKind } = this.position
    for (let other = firstOfKind[kindOf[a]!]!; other < firstOfKind[kindOf[a]! + 1]!; other++) {
      if (other === a || other === b) continue
      this.raise(a, other)
      this.raise(b, other)
    }
  }

  /** Lifts the latest bans until `count` is as it was. */
  liftTo(count: number): void {
    while (this.raised.length > count) this.flags[this.raised.pop()!] = 0
  }

  private raise(a: Tile, b: Tile): void {
    if (this.has(a, b)) return
    this.flags[this.rowOf[a]! + b] = 1
    this.flags[this.rowOf[b]! + a] = 1
    this.raised.push(this.rowOf[a]! + b, this.rowOf[b]! + a)
  }
}
