import { type Board, type Place, STONE } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'
import {
  type Bitboard,
  countSpots,
  emptyBitboard,
  isBlocked,
  isClosedUp,
  type Lane,
  lanesOf,
  type Spot,
  slidesBothWays,
  spotOf,
  toggle,
} from './bitboard.ts'

/** A tile keeps its number as it slides. The tiles of a kind have consecutive numbers. */
export type Tile = number

/** Where a removed tile is: a corner of the ring, which no tile can occupy. */
export const GONE: Spot = 0
export const NO_TILE: Tile = -1

/** A board that is played and unplayed in place. */
export class SearchPosition {
  readonly bitboard: Bitboard = emptyBitboard()
  readonly lanes: readonly Lane[]
  readonly slidesBothWays: boolean
  readonly spotOfTile: Int16Array
  readonly tileAt: Int16Array
  /** By tile. Kinds are renumbered from 0. */
  readonly kindOf: Int16Array
  /** By kind, with one more entry to end the last. */
  readonly firstOfKind: Int16Array
  readonly leftOfKind: Int16Array
  /** The kind in every cell, packed without loss: equal keys mean equal positions. */
  readonly key: Int32Array
  tilesLeft = 0

  /** By spot: the index of its first bit in the key. */
  private readonly keyBit: Int16Array
  /** By spot, for a slide along one axis: the next spot of its lane, or `GONE`. */
  private readonly above: Int16Array
  /** Every change since the start, as a tile and the spot it left. */
  private readonly trail: number[] = []
  private trailEnd = 0
  private readonly moveStarts: number[] = []
  private readonly beganAtRest: boolean

  constructor(board: Board, slide: Slide, kinds: readonly (readonly Place[])[]) {
    const tiles = kinds.reduce((sum, places) => sum + places.length, 0)
    this.lanes = lanesOf(board, slide)
    this.slidesBothWays = slidesBothWays(slide)
    this.spotOfTile = new Int16Array(tiles)
    this.tileAt = new Int16Array(countSpots(board)).fill(NO_TILE)
    this.kindOf = new Int16Array(tiles)
    this.firstOfKind = new Int16Array(kinds.length + 1)
    this.leftOfKind = Int16Array.from(kinds, (places) => places.length)
    this.keyBit = new Int16Array(countSpots(board))
    this.above = new Int16Array(countSpots(board))

    const bitsPerCell = 32 - Math.clz32(kinds.length)
    const cellsPerWord = Math.floor(32 / bitsPerCell)
    this.key = new Int32Array(Math.ceil(board.cells.length / cellsPerWord))
    board.cells.forEach((cell, place) => {
      const spot = spotOf(board, place)
      this.keyBit[spot] = Math.floor(place / cellsPerWord) * 32 + (place % cellsPerWord) * bitsPerCell
      if (cell === STONE) toggle(this.bitboard, spot)
    })
    kinds.forEach((places, kind) => {
      for (const place of places) {
        this.kindOf[this.tilesLeft] = kind
        this.put(this.tilesLeft++, spotOf(board, place))
      }
      this.firstOfKind[kind + 1] = this.tilesLeft
    })
    for (const { base, step, length } of this.lanes) {
      for (let height = 1; height < length; height++)
        this.above[base + (height - 1) * step] = base + height * step
    }
    this.beganAtRest = this.lanes.every((lane) => isClosedUp(this.bitboard, lane))
  }

  /** Whether each tile stays in one lane, which is closed up. Without a slide that holds trivially. */
  get isPiled(): boolean {
    return !this.slidesBothWays && (this.beganAtRest || this.moveStarts.length > 0)
  }

  /** Whether removing the tile, now or later, changes nothing for the others except to free a cell. */
  isLoose(tile: Tile): boolean {
    return this.isPiled && !isBlocked(this.bitboard, this.above[this.spotOfTile[tile]!]!)
  }

  /** Removes two tiles of one kind and slides. */
  play(a: Tile, b: Tile): void {
    this.moveStarts.push(this.trailEnd)
    this.shift(a, GONE)
    this.shift(b, GONE)
    this.leftOfKind[this.kindOf[a]!]! -= 2
    this.tilesLeft -= 2
    const { lanes, bitboard } = this
    for (let index = 0; index < lanes.length; index++) {
      if (!isClosedUp(bitboard, lanes[index]!)) this.closeUp(lanes[index]!)
    }
  }

  undo(): void {
    const start = this.moveStarts.pop()!
    const { trail } = this
    for (let at = this.trailEnd - 2; at >= start; at -= 2) this.put(trail[at]!, trail[at + 1]!)
    this.trailEnd = start
    this.leftOfKind[this.kindOf[trail[start]!]!]! += 2
    this.tilesLeft += 2
  }

  /** The moves played, each by the spots that its tiles had at that moment. */
  history(): [Spot, Spot][] {
    return this.moveStarts.map((start) => [this.trail[start + 1]!, this.trail[start + 3]!])
  }

  /** The tiles of those moves, in order. */
  removedTiles(): Tile[] {
    const tiles: Tile[] = []
    for (const start of this.moveStarts) tiles.push(this.trail[start]!, this.trail[start + 2]!)
    return tiles
  }

  private closeUp({ base, step, length }: Lane): void {
    let to = base
    for (let from = base, left = length; left > 0; from += step, left--) {
      const tile = this.tileAt[from]!
      if (tile === NO_TILE) continue
      if (from !== to) this.shift(tile, to)
      to += step
    }
  }

  private shift(tile: Tile, to: Spot): void {
    this.trail[this.trailEnd++] = tile
    this.trail[this.trailEnd++] = this.spotOfTile[tile]!
    this.put(tile, to)
  }

  private put(tile: Tile, to: Spot): void {
    const from = this.spotOfTile[tile]!
    const code = this.kindOf[tile]! + 1
    if (from !== GONE) this.change(from, NO_TILE, code)
    if (to !== GONE) this.change(to, tile, code)
    this.spotOfTile[tile] = to
  }

  private change(spot: Spot, content: Tile, code: number): void {
    const bit = this.keyBit[spot]!
    this.key[bit >> 5]! ^= code << (bit & 31)
    this.tileAt[spot] = content
    toggle(this.bitboard, spot)
  }
}
