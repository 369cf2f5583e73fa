import type { Budget } from './budget.ts'
import type { Outlook } from './deadlock.ts'
import { emptyGrid, type Grid, isBlocked, joins, type Spot, toggle } from './grid.ts'
import { GONE, NO_TILE, type Position, type Tile } from './position.ts'

/**
 * For slides along both axes. A held tile is fixed while all between it and the bases of both its runs are fixed
 * too. A tile that is not may drift to any spot that steps towards those bases can reach.
 */
export class CornerOutlook implements Outlook {
  /** Stones and fixed tiles. */
  private readonly solid: Grid = emptyGrid()
  /** Two entries for each spot, one per axis: the neighbour in its run, or `GONE`. */
  private readonly above: Int16Array
  private readonly beneath: Int16Array
  private readonly seen: Uint8Array
  private readonly position: Position
  private readonly budget: Budget

  constructor(position: Position, budget: Budget) {
    this.position = position
    this.budget = budget
    this.above = new Int16Array(2 * position.tileAt.length)
    this.beneath = new Int16Array(2 * position.tileAt.length)
    this.seen = new Uint8Array(position.tileAt.length)
    for (const { base, step, length } of position.runs) {
      const axis = Math.abs(step) === 1 ? 0 : 1
      for (let height = 1; height < length; height++) {
        const spot = base + height * step
        this.beneath[2 * spot + axis] = spot - step
        this.above[2 * (spot - step) + axis] = spot
      }
    }
  }

  reset(): void {
    const { grid, spotOfTile, tileAt } = this.position
    const isGap = (spot: Spot): boolean => spot !== GONE && tileAt[spot] === NO_TILE
    this.solid.set(grid)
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
