import type { Board, Place } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'
import {
  type Bitboard,
  bitboardOf,
  countSpots,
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
  readonly bitboard: Bitboard
  readonly lanes: readonly Lane[]
  readonly slidesBothWays: boolean
  readonly spotOfTile: Int16Array
  readonly tileAt: Int16Array
  /** By tile. Kinds are renumbered from 0. */
  readonly kindOf: Int16Array
  /** By kind, with one more entry to end the last. */
  readonly firstOfKind: Int16Array
  readonly leftOfKind: Int16Array
  /**
   * Equal keys mean equal positions. Tiles that keep to their lanes end up in the same spots whatever the order
   * of the moves, so a bit for each removed tile is enough. Otherwise it holds the kind in every cell.
   */
  readonly key: Int32Array
  tilesLeft = 0

  /** The bitboard, the key and where the tiles are, then a copy of all that from before each move. */
  private readonly states: Int32Array
  private readonly stateSize: number
  /** By spot, for a slide along both axes: the index of its first bit in the key. */
  private readonly keyBit: Int16Array
  private readonly nextKey: Int32Array
  /** By spot, for a slide along one axis: the next spot of its lane, or `GONE`. */
  private readonly above: Int16Array
  /** The tiles in order of removal, and the spots that they were removed from. */
  private readonly removed: Tile[] = []
  private readonly removedFrom: Spot[] = []
  private readonly beganAtRest: boolean

  constructor(board: Board, slide: Slide, kinds: readonly (readonly Place[])[]) {
    const homes = kinds.flat().map((place) => spotOf(board, place))
    const spots = countSpots(board)
    const blocked = bitboardOf(board)
    this.lanes = lanesOf(board, slide)
    this.slidesBothWays = slidesBothWays(slide)
    this.beganAtRest = this.lanes.every((lane) => isClosedUp(blocked, lane))
    this.kindOf = new Int16Array(homes.length)
    this.firstOfKind = new Int16Array(kinds.length + 1)
    this.leftOfKind = Int16Array.from(kinds, (places) => places.length)
    this.keyBit = new Int16Array(spots)
    this.above = new Int16Array(spots)

    const keyWords = this.slidesBothWays ? this.layOutKey(board, homes) : Math.ceil(homes.length / 32)
    const tilesStart = blocked.length + keyWords
    this.stateSize = tilesStart + Math.ceil((spots + homes.length) / 2)
    this.states = new Int32Array(this.stateSize * (1 + (homes.length >> 1)))
    this.bitboard = this.states.subarray(0, blocked.length)
    this.key = this.states.subarray(blocked.length, tilesStart)
    this.nextKey = this.key.slice()
    this.tileAt = new Int16Array(this.states.buffer, 4 * tilesStart, spots).fill(NO_TILE)
    this.spotOfTile = new Int16Array(this.states.buffer, 4 * tilesStart + 2 * spots, homes.length)

    kinds.forEach((places, kind) => {
      this.kindOf.fill(kind, this.tilesLeft)
      this.tilesLeft += places.length
      this.firstOfKind[kind + 1] = this.tilesLeft
    })
    for (let tile = 0; tile < homes.length; tile++) this.put(tile, homes[tile]!)
    this.bitboard.set(blocked)
    for (const { base, step, length } of this.lanes) {
      for (let height = 1; height < length; height++)
        this.above[base + (height - 1) * step] = base + height * step
    }
  }

  /** Whether each tile stays in one lane, which is closed up. Without a slide that holds trivially. */
  get isPiled(): boolean {
    return !this.slidesBothWays && (this.beganAtRest || this.removed.length > 0)
  }

  /** Whether removing the tile, now or later, changes nothing for the others except to free a cell. */
  isLoose(tile: Tile): boolean {
    return this.isPiled && !isBlocked(this.bitboard, this.above[this.spotOfTile[tile]!]!)
  }

  /** The key that a move would lead to, if that can be told without playing it. It lasts until the next call. */
  keyAfter(a: Tile, b: Tile): Int32Array | null {
    if (this.slidesBothWays) return null
    const { key, nextKey } = this
    for (let word = 0; word < key.length; word++) nextKey[word] = key[word]!
    nextKey[a >> 5]! |= 1 << (a & 31)
    nextKey[b >> 5]! |= 1 << (b & 31)
    return nextKey
  }

  /** Removes two tiles of one kind and slides. */
  play(a: Tile, b: Tile): void {
    const { lanes, bitboard, stateSize } = this
    this.states.copyWithin(stateSize * (1 + (this.removed.length >> 1)), 0, stateSize)
    this.remove(a)
    this.remove(b)
    for (let index = 0; index < lanes.length; index++) {
      if (!isClosedUp(bitboard, lanes[index]!)) this.closeUp(lanes[index]!)
    }
  }

  undo(): void {
    const { removed, removedFrom, stateSize } = this
    const start = stateSize * (removed.length >> 1)
    this.states.copyWithin(0, start, start + stateSize)
    for (let left = 2; left > 0; left--) {
      removedFrom.pop()
      this.leftOfKind[this.kindOf[removed.pop()!]!]!++
      this.tilesLeft++
    }
  }

  /** The moves played, each by the spots that its tiles had at that moment. */
  history(): [Spot, Spot][] {
    const { removedFrom } = this
    return Array.from({ length: removedFrom.length / 2 }, (_, move) => [
      removedFrom[2 * move]!,
      removedFrom[2 * move + 1]!,
    ])
  }

  /** The tiles of those moves, in order. */
  removedTiles(): Tile[] {
    return this.removed.slice()
  }

  /** Returns the key's length. A board at rest never fills a cell that was empty, so those need no bits. */
  private layOutKey(board: Board, homes: readonly Spot[]): number {
    const spots = this.beganAtRest ? homes : board.cells.map((_, place) => spotOf(board, place))
    const bitsPerCell = 32 - Math.clz32(this.leftOfKind.length)
    const cellsPerWord = Math.floor(32 / bitsPerCell)
    spots.forEach((spot, index) => {
      this.keyBit[spot] = Math.floor(index / cellsPerWord) * 32 + (index % cellsPerWord) * bitsPerCell
    })
    return Math.ceil(spots.length / cellsPerWord)
  }

  private remove(tile: Tile): void {
    const spot = this.spotOfTile[tile]!
    this.removed.push(tile)
    this.removedFrom.push(spot)
    this.leftOfKind[this.kindOf[tile]!]!--
    this.tilesLeft--
    this.lift(tile)
    toggle(this.bitboard, spot)
    if (!this.slidesBothWays) this.key[tile >> 5]! |= 1 << (tile & 31)
  }

  private closeUp({ base, step, length }: Lane): void {
    const { bitboard, tileAt } = this
    const end = base + length * step
    let to = base
    while (tileAt[to] !== NO_TILE) to += step
    for (let from = to + step; from !== end; from += step) {
      const tile = tileAt[from]!
      if (tile === NO_TILE) continue
      this.lift(tile)
      this.put(tile, to)
      if (!isBlocked(bitboard, to)) toggle(bitboard, to)
      to += step
    }
    for (; to !== end; to += step) if (isBlocked(bitboard, to)) toggle(bitboard, to)
  }

  private lift(tile: Tile): void {
    const spot = this.spotOfTile[tile]!
    this.toggleInKey(tile, spot)
    this.tileAt[spot] = NO_TILE
    this.spotOfTile[tile] = GONE
  }

  private put(tile: Tile, spot: Spot): void {
    this.toggleInKey(tile, spot)
    this.tileAt[spot] = tile
    this.spotOfTile[tile] = spot
  }

  private toggleInKey(tile: Tile, spot: Spot): void {
    if (!this.slidesBothWays) return
    const bit = this.keyBit[spot]!
    this.key[bit >> 5]! ^= (this.kindOf[tile]! + 1) << (bit & 31)
  }
}
