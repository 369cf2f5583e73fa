import type { Position } from '../../game/state.ts'
import { type Board, cellAt, EMPTY, type Place, STONE } from '../../rules/board.ts'
import { t } from '../i18n/translate.ts'
import { type Layout, longestWordEms, placeName, placeOnScreen, placeShownAt, squareEms } from './layout.ts'
import { hookMarks, marksShownAt } from './marks/hooks.ts'
import { positionInSheet } from './sheet.ts'
import type { FaceOf, TileFace } from './tiles.ts'

export interface Slid {
  readonly tile: HTMLElement
  readonly from: Place
  readonly to: Place
}

export interface GridChanges {
  readonly moved: Slid[]
  readonly removed: { readonly tile: HTMLElement; readonly from: Place }[]
}

function withRole(role: string): HTMLElement {
  const element = document.createElement('div')
  element.setAttribute('role', role)
  return element
}

function faceElement({ picture, name, reverse, draw }: TileFace): HTMLElement {
  const face = Object.assign(document.createElement('span'), { className: reverse ? 'reverse' : '' })
  if (picture !== undefined) {
    face.style.backgroundPosition = positionInSheet(picture)
    return face
  }
  const { style } = face.appendChild(Object.assign(document.createElement('bdi'), { textContent: name }))
  style.setProperty('--word-ems', String(longestWordEms(name)))
  style.setProperty('--square-ems', String(squareEms(name)))
  draw?.(face)
  return face
}

function createCell(face: TileFace | null): HTMLElement {
  const cell = withRole('gridcell')
  cell.className = face ? 'cell tile' : 'cell'
  cell.tabIndex = -1
  if (face) cell.append(faceElement(face))
  return cell
}

function facelessName(content: number): string {
  if (content === EMPTY) return t(['Empty', '空', '空'])
  return content === STONE ? t(['Stone', '石头', '石頭']) : t(['Hidden', '已盖牌', '已蓋牌'])
}

function removeHooks(cell: HTMLElement): void {
  for (const hook of ['data-row', 'data-col', 'data-kind']) cell.removeAttribute(hook)
}

/**
 * The rows and cells of one board in one orientation. A tile keeps its element wherever it slides. `show` tells
 * each element its new place, which is cheap, and `arrange` then moves it there.
 */
export class Grid {
  readonly #layout: Layout
  readonly #faceOf: FaceOf
  readonly #rows: HTMLElement[]
  readonly #cells: HTMLElement[] = []
  /** The cells as they lie in the rows, which may be a step behind. */
  #arranged: readonly HTMLElement[] = []
  #tiles: readonly number[] = []
  #board: Board | undefined
  #hidden = false

  constructor(element: HTMLElement, layout: Layout, faceOf: FaceOf) {
    this.#layout = layout
    this.#faceOf = faceOf
    this.#rows = Array.from({ length: layout.rows }, () => withRole('row'))
    element.replaceChildren(...this.#rows)
  }

  cell(place: Place): HTMLElement | undefined {
    return this.#cells[place]
  }

  row(place: Place): HTMLElement | undefined {
    return this.#rows[placeOnScreen(this.#layout, place).row]
  }

  /** The place of the cell under an event: for a tile still sliding, where it is going. */
  placeOf(target: EventTarget | null): Place | null {
    const cell = target instanceof Element ? target.closest<HTMLElement>('.cell') : null
    const place = cell ? this.#cells.indexOf(cell) : -1
    return place < 0 ? null : place
  }

  /** Touches only the cells that differ from the last position shown, and returns the tiles that are gone. */
  show({ board, tiles }: Position, hidden: boolean): HTMLElement[] {
    const hasTurnedOver = hidden !== this.#hidden
    const marksMayDiffer = (board.layers || this.#board?.layers) && (board !== this.#board || hasTurnedOver)
    const changed = [...tiles.keys()].filter((place) => tiles[place] !== this.#tiles[place])
    const lifted = new Map<number, HTMLElement>()
    for (const place of changed) {
      const id = this.#tiles[place] ?? EMPTY
      if (id > EMPTY) lifted.set(id, this.#cells[place]!)
    }
    this.#board = board
    this.#tiles = tiles
    this.#hidden = hidden
    for (const place of changed) {
      this.#cells[place] = lifted.get(tiles[place]!) ?? createCell(this.#faceAt(place))
      lifted.delete(tiles[place]!)
    }
    for (const place of hasTurnedOver ? tiles.keys() : changed) this.describe(place)
    for (const tile of lifted.values()) removeHooks(tile)
    if (marksMayDiffer) {
      for (const [place, cell] of this.#cells.entries()) hookMarks(cell, marksShownAt(board, place, hidden))
      for (const tile of lifted.values()) hookMarks(tile, [])
    }
    return [...lifted.values()]
  }

  /** Says what a cell is, to screen readers and to programs. `reword` may add to its name. */
  describe(place: Place, reword = (name: string): string => name): void {
    const [cell, board] = [this.#cells[place]!, this.#board!]
    const content = board.cells[place]!
    const face = this.#hidden ? null : this.#faceAt(place)
    if (face) Object.assign(cell.dataset, cellAt(board, place), { kind: board.words[content - 1] })
    else removeHooks(cell)
    const name = reword(face?.name ?? facelessName(content))
    cell.setAttribute('aria-label', `${name}, ${t(placeName(board, place, this.#layout.turned))}`)
  }

  #faceAt(place: Place): TileFace | null {
    const tile = this.#tiles[place]!
    return tile > EMPTY ? this.#faceOf(this.#board!.cells[place]!, tile) : null
  }

  arrange(): GridChanges {
    const [layout, cells, before] = [this.#layout, this.#cells, this.#arranged]
    const changes: GridChanges = { moved: [], removed: [] }
    const changed = [...cells.keys()].filter((place) => cells[place] !== before[place])
    for (const from of changed) {
      const tile = before[from]
      tile?.remove()
      if (!tile?.classList.contains('tile')) continue
      const to = cells.indexOf(tile)
      if (to < 0) changes.removed.push({ tile, from })
      else changes.moved.push({ tile, from, to })
    }
    // From the right, so that each cell's neighbour is already in its row.
    const spots = changed.map((place) => ({ place, ...placeOnScreen(layout, place) }))
    for (const { place, row, col } of spots.sort((a, b) => b.col - a.col)) {
      const next = col + 1 < layout.cols ? cells[placeShownAt(layout, { row, col: col + 1 })]! : null
      this.#rows[row]!.insertBefore(cells[place]!, next)
    }
    this.#arranged = [...cells]
    return changes
  }
}
