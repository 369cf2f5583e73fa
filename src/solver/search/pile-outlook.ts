import type { Budget } from './budget.ts'
import type { Outlook } from './deadlock.ts'
import { emptyGrid, type Grid, joins, toggle } from './grid.ts'
import { NO_TILE, type Position, type Tile } from './position.ts'

/**
 * For slides along one axis, or none. A tile sinks by at most the number of released tiles beneath it, and a pile
 * stays at least as high as the number of tiles held in it.
 */
export class PileOutlook implements Outlook {
  /** The spots that are sure to stay blocked. */
  private readonly solid: Grid = emptyGrid()
  /** By tile. Without a slide, each is a pile of its own. */
  private readonly pileOf: Int16Array
  private readonly stepOf: Int16Array
  private readonly sinkOf: Int16Array
  /** By pile: its highest solid spot, and its highest tile's. */
  private readonly solidTop: Int16Array
  private readonly top: Int16Array
  private readonly position: Position
  private readonly budget: Budget

  constructor(position: Position, budget: Budget) {
    const { runs, tileAt, spotOfTile } = position
    this.position = position
    this.budget = budget
    this.pileOf = spotOfTile.map((_, tile) => tile)
    this.stepOf = new Int16Array(spotOfTile.length)
    this.sinkOf = new Int16Array(spotOfTile.length)
    this.solidTop = new Int16Array(Math.max(runs.length, spotOfTile.length))
    this.top = this.solidTop.slice()
    runs.forEach(({ base, step, length }, pile) => {
      for (let height = 0; height < length; height++) {
        const tile = tileAt[base + height * step]!
        if (tile === NO_TILE) continue
        this.pileOf[tile] = pile
        this.stepOf[tile] = step
      }
    })
  }

  reset(): void {
    const { grid, runs, spotOfTile, tileAt } = this.position
    this.solid.set(grid)
    this.sinkOf.fill(0)
    if (runs.length === 0) this.top.set(spotOfTile)
    runs.forEach(({ base, step, length }, pile) => {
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
