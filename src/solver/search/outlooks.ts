import { type Bitboard, emptyBitboard, isBlocked, joins, type Spot, toggle } from './bitboard.ts'
import type { Budget } from './budget.ts'
import type { Outlook } from './deadlock.ts'
import { GONE, NO_TILE, type SearchPosition, type Tile } from './position.ts'

/**
 * For slides along one axis, or none. A tile sinks by at most the number of released tiles beneath it, and a pile
 * stays at least as high as the number of tiles held in it.
 */
export class PileOutlook implements Outlook {
  /** The spots that are sure to stay blocked. */
  private readonly solid: Bitboard = emptyBitboard()
  /** By tile. Without a slide, each is a pile of its own. */
  private readonly pileOf: Int16Array
  private readonly stepOf: Int16Array
  private readonly sinkOf: Int16Array
  /** By pile: its highest solid spot, and its highest tile's. */
  private readonly solidTop: Int16Array
  private readonly top: Int16Array
  private readonly position: SearchPosition
  private readonly budget: Budget

  constructor(position: SearchPosition, budget: Budget) {
    const { lanes, tileAt, spotOfTile } = position
    this.position = position
    this.budget = budget
    this.pileOf = spotOfTile.map((_, tile) => tile)
    this.stepOf = new Int16Array(spotOfTile.length)
    this.sinkOf = new Int16Array(spotOfTile.length)
    this.solidTop = new Int16Array(Math.max(lanes.length, spotOfTile.length))
    this.top = this.solidTop.slice()
    lanes.forEach(({ base, step, length }, pile) => {
      for (let height = 0; height < length; height++) {
        const tile = tileAt[base + height * step]!
        if (tile === NO_TILE) continue
        this.pileOf[tile] = pile
        this.stepOf[tile] = step
      }
    })
  }

  reset(): void {
    const { bitboard, lanes, spotOfTile, tileAt } = this.position
    this.solid.set(bitboard)
    this.sinkOf.fill(0)
    if (lanes.length === 0) this.top.set(spotOfTile)
    lanes.forEach(({ base, step, length }, pile) => {
      let height = 0
      while (height < length && tileAt[base + height * step] !== NO_TILE) height++
      this.top[pile] = base + (height - 1) * step
    })
    this.solidTop.set(this.top)
  }

  release(tile: Tile): void {
    const { spotOfTile, tileAt } = this.position
    const pile = this.pileOf[tile]!
    const step = this.stepOf[tile]!
    toggle(this.solid, this.solidTop[pile]!)
    this.solidTop[pile]! -= step
    for (let spot = this.top[pile]!; spot !== spotOfTile[tile]; spot -= step) this.sinkOf[tileAt[spot]!]!++
  }

  mayLink(a: Tile, b: Tile): boolean {
    const { solid, sinkOf, stepOf } = this
    const { spotOfTile } = this.position
    for (let sunkA = sinkOf[a]!; sunkA >= 0; sunkA--) {
      const spotA = spotOfTile[a]! - sunkA * stepOf[a]!
      this.budget.spend(sinkOf[b]! + 1)
      for (let sunkB = sinkOf[b]!; sunkB >= 0; sunkB--) {
        const spotB = spotOfTile[b]! - sunkB * stepOf[b]!
        if (spotA !== spotB && joins(solid, spotA, spotB)) return true
      }
    }
    return false
  }
}

/**
 * For slides along both axes. A held tile is fixed while all between it and the bases of both its lanes are fixed
 * too. A tile that is not may drift to any spot that steps towards those bases can reach.
 */
export class CornerOutlook implements Outlook {
  /** Stones and fixed tiles. */
  private readonly solid: Bitboard = emptyBitboard()
  /** Two entries for each spot, one per axis: the neighbour in its lane, or `GONE`. */
  private readonly above: Int16Array
  private readonly beneath: Int16Array
  private readonly seen: Uint8Array
  private readonly position: SearchPosition
  private readonly budget: Budget

  constructor(position: SearchPosition, budget: Budget) {
    this.position = position
    this.budget = budget
    this.above = new Int16Array(2 * position.tileAt.length)
    this.beneath = new Int16Array(2 * position.tileAt.length)
    this.seen = new Uint8Array(position.tileAt.length)
    for (const { base, step, length } of position.lanes) {
      const axis = Math.abs(step) === 1 ? 0 : 1
      for (let height = 1; height < length; height++) {
        const spot = base + height * step
        this.beneath[2 * spot + axis] = spot - step
        this.above[2 * (spot - step) + axis] = spot
      }
    }
  }

  reset(): void {
    const { bitboard, spotOfTile, tileAt } = this.position
    const isGap = (spot: Spot): boolean => spot !== GONE && tileAt[spot] === NO_TILE
    this.solid.set(bitboard)
    for (const spot of spotOfTile) {
      if (isGap(this.beneath[2 * spot]!) || isGap(this.beneath[2 * spot + 1]!)) this.loosen(spot)
    }
  }

  release(tile: Tile): void {
    this.loosen(this.position.spotOfTile[tile]!)
  }

  mayLink(a: Tile, b: Tile): boolean {
    const { solid } = this
    const { spotOfTile } = this.position
    if (joins(solid, spotOfTile[a]!, spotOfTile[b]!)) return true
    const rangeOfB = this.rangeOf(b)
    for (const spotA of this.rangeOf(a)) {
      this.budget.spend(2 * rangeOfB.length)
      for (const spotB of rangeOfB) if (spotA !== spotB && joins(solid, spotA, spotB)) return true
    }
    return false
  }

  private loosen(spot: Spot): void {
    if (!isBlocked(this.solid, spot)) return
    toggle(this.solid, spot)
    this.loosen(this.above[2 * spot]!)
    this.loosen(this.above[2 * spot + 1]!)
  }

  private rangeOf(tile: Tile): Spot[] {
    const { seen, solid, beneath } = this
    const range = [this.position.spotOfTile[tile]!]
    for (const spot of range) {
      for (let axis = 0; axis < 2; axis++) {
        const next = beneath[2 * spot + axis]!
        if (next === GONE || seen[next] === 1 || isBlocked(solid, next)) continue
        seen[next] = 1
        range.push(next)
      }
    }
    for (const spot of range) seen[spot] = 0
    this.budget.spend(range.length)
    return range
  }
}
