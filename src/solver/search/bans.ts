import { GONE, type Position, type Tile } from './position.ts'

/**
 * Pairs of tiles that no solution of the current position removes together. If removing two loose tiles now
 * loses, so does removing them later, since doing it sooner could only have freed cells for the moves between.
 */
export class Bans {
  /** A square of flags for each kind; `rowOf[a] + b` is the flag of a pair. */
  private readonly flags: Uint8Array
  private readonly rowOf: Int32Array
  private readonly raised: number[] = []
  private readonly position: Position

  constructor(position: Position) {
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
