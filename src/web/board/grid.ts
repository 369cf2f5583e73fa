import type { Position } from '../../game/state.ts'
import { EMPTY, type Place } from '../../rules/board.ts'
import type { FaceOf } from '../play/faces.ts'
import { createCell, describeCell, paintFace } from './cells.ts'
import { type Layout, placeOnScreen, placeShownAt } from './layout.ts'

export interface GridChanges {
  readonly moved: { readonly tile: HTMLElement; readonly from: Place; readonly to: Place }[]
  readonly removed: { readonly tile: HTMLElement; readonly from: Place }[]
}

/** The rows and cells of one board in one orientation. A tile keeps its element wherever it slides. */
export class Grid {
  readonly #layout: Layout
  readonly #faceOf: FaceOf
  readonly #rows: HTMLElement[]
  readonly #cells: HTMLElement[] = []
  #tiles: readonly number[] = []
  #hidden = false

  constructor(element: HTMLElement, layout: Layout, faceOf: FaceOf) {
    this.#layout = layout
    this.#faceOf = faceOf
    this.#rows = Array.from({ length: layout.rows }, () =>
      Object.assign(document.createElement('div'), { role: 'row' }),
    )
    element.replaceChildren(...this.#rows)
  }

  cell(place: Place): HTMLElement | undefined {
    return this.#cells[place]
  }

  /** The place of the cell under an event: for a tile still sliding, where it is going. */
  placeOf(target: EventTarget | null): Place | null {
    const cell = target instanceof Element ? target.closest<HTMLElement>('.cell') : null
    const place = cell ? this.#cells.indexOf(cell) : -1
    return place < 0 ? null : place
  }

  /** Touches only the cells that differ from the last position shown. */
  show({ board, tiles }: Position, hidden: boolean): GridChanges {
    const changed = [...tiles.keys()].filter((place) => tiles[place] !== this.#tiles[place])
    const lifted = new Map<number, { tile: HTMLElement; from: Place }>()
    for (const place of changed) {
      const [id = EMPTY, cell] = [this.#tiles[place], this.#cells[place]]
      if (cell && id > EMPTY) lifted.set(id, { tile: cell, from: place })
      cell?.remove()
    }

    const moved: GridChanges['moved'] = []
    for (const place of changed) {
      const id = tiles[place]!
      const known = lifted.get(id)
      const cell = known?.tile ?? createCell(id)
      if (known) moved.push({ ...known, to: place })
      else if (id > EMPTY) paintFace(cell, this.#faceOf(board.cells[place]!, id))
      lifted.delete(id)
      this.#cells[place] = cell
    }
    this.#insert(changed)

    for (const place of hidden === this.#hidden ? changed : tiles.keys()) {
      const face = tiles[place]! > EMPTY && !hidden ? this.#faceOf(board.cells[place]!, tiles[place]!) : null
      describeCell(this.#cells[place]!, board, place, face)
    }
    this.#tiles = tiles
    this.#hidden = hidden
    return { moved, removed: [...lifted.values()] }
  }

  /** From the right, so that each cell's neighbour is already in its row. */
  #insert(places: readonly Place[]): void {
    const layout = this.#layout
    const spots = places.map((place) => ({ place, ...placeOnScreen(layout, place) }))
    for (const { place, row, col } of spots.sort((a, b) => b.col - a.col)) {
      const next = col + 1 < layout.cols ? this.#cells[placeShownAt(layout, { row, col: col + 1 })]! : null
      this.#rows[row]!.insertBefore(this.#cells[place]!, next)
    }
  }
}
