import type { Position } from '../../game/state.ts'
import { type Board, type Cell, isCleared, type Pair, type Place } from '../../rules/board.ts'
import { linkPath } from '../../rules/link.ts'
import { afterPaint } from '../listen.ts'
import type { FaceOf } from '../play/faces.ts'
import { brushStroke } from './brush.ts'
import { Grid } from './grid.ts'
import {
  centreOf,
  enlarged,
  type Fit,
  type Layout,
  layOut,
  onScreen,
  type Point,
  placeOnScreen,
  placeShownAt,
  shorterSide,
} from './layout.ts'
import { burst, glide, linger, put, scatterPetals, shake } from './motion.ts'
import { Sheet } from './sheet.ts'
import { boardIsTurned } from './turned.ts'
import { canZoom, fittedWidth } from './zoom.ts'

/** A pair picked out with its path. The tone says why, and picks the colour. */
export interface Highlight {
  readonly pair: Pair
  readonly tone: 'open' | 'played' | 'mistake' | 'hint' | 'lesson'
}

/** Everything that the board shows. */
export interface Scene {
  readonly position: Position
  /** A new function means a new board, set or language: every tile is drawn afresh. */
  readonly faceOf: FaceOf
  readonly fit?: Fit
  readonly hidden: boolean
  readonly selected: Place | null
  /** Tiles that are lit up as being of one kind. */
  readonly kin?: readonly Place[]
  readonly highlights: readonly Highlight[]
}

/** More paths than this are a tangle, so only the last highlights get one. */
const MOST_PATHS = 40

const NO_PICTURES: readonly string[] = []

/** As a share of a tile. */
const STROKE_WEIGHTS: Partial<Record<Highlight['tone'] | 'match', number>> = { match: 0.15, open: 0.045 }

/** Draws scenes. The cells change at once; animation only covers the distance from the scene before. */
export class BoardView {
  readonly #board: HTMLElement
  readonly #gridElement: HTMLElement
  readonly #effects: HTMLElement
  readonly #sheet: Sheet
  #room: Point
  #wantedWidth = 0
  #shown: { readonly scene: Scene; readonly layout: Layout; readonly grid: Grid } | null = null
  /** Undoes the marks of the last scene. */
  #unmark: (() => void)[] = []
  #cursor: Place = 0

  constructor(board: HTMLElement, room: Point) {
    this.#board = board
    this.#gridElement = board.querySelector('.board-grid')!
    this.#effects = board.querySelector('.board-effects')!
    this.#sheet = new Sheet(board)
    this.#room = room
  }

  close(): void {
    this.#sheet.close()
  }

  resize(room: Point): void {
    if (room.x === this.#room.x && room.y === this.#room.y) return
    this.#room = room
    if (this.#shown) this.show(this.#shown.scene)
  }

  /** Enlarges tiles to this width, if the board is cramped, keeping the middle of the view in place. */
  zoom(width: number): void {
    this.#wantedWidth = width
    if (!this.#shown) return
    const room = this.#board.parentElement!
    const x = (room.scrollLeft + room.clientWidth / 2) / room.scrollWidth
    const y = (room.scrollTop + room.clientHeight / 2) / room.scrollHeight
    this.show(this.#shown.scene)
    room.scrollTo(x * room.scrollWidth - room.clientWidth / 2, y * room.scrollHeight - room.clientHeight / 2)
  }

  get element(): HTMLElement {
    return this.#board
  }

  show(scene: Scene): void {
    const last = this.#shown
    const fitted = layOut(scene.position.board, this.#room, scene.fit)
    fittedWidth.value = fitted.width
    const layout = canZoom.peek() ? enlarged(fitted, this.#wantedWidth) : fitted
    this.#board.parentElement!.toggleAttribute('data-zoomed', layout !== fitted)
    const hadFocus = this.#hasFocus()
    const kept = last?.scene.faceOf === scene.faceOf && last.layout.turned === layout.turned
    const grid = kept ? last.grid : new Grid(this.#gridElement, layout, scene.faceOf)
    if (!kept) {
      boardIsTurned.value = layout.turned
      this.#effects.replaceChildren()
      this.#cursor = placeShownAt(layout, { row: 0, col: 0 })
    }
    this.#shown = { scene, layout, grid }
    this.#board.style.setProperty('--tile-width', `${layout.width}px`)
    this.#board.style.setProperty('--tile-height', `${layout.height}px`)
    this.#board.style.setProperty('--tile-mean', `${Math.sqrt(layout.width * layout.height)}px`)
    // Whole pixels, so that the sheet lies on the screen's own.
    const unit = shorterSide(layout)
    const face = { x: Math.round(layout.width - 0.06 * unit), y: Math.round(layout.height - 0.14 * unit) }
    this.#board.style.setProperty('--face-width', `${face.x}px`)
    this.#board.style.setProperty('--face-height', `${face.y}px`)
    this.#sheet.show(scene.faceOf.pictures ?? NO_PICTURES, face)
    this.#board.toggleAttribute('data-cleared', isCleared(scene.position.board))
    this.#board.toggleAttribute('data-face-down', scene.hidden)
    for (const unmark of this.#unmark.splice(0)) unmark()
    const gone = grid.show(scene.position, scene.hidden)
    this.#mark(scene, grid)
    if (kept && last.scene.position === scene.position) return
    // A pair is shown joined for one frame, which is quick to paint, and only then does the board close up.
    for (const tile of gone) tile.dataset.tone = 'match'
    if (gone.length === 2 && !hadFocus && !scene.hidden) afterPaint(() => this.#arrange(this.#hasFocus()))
    else this.#arrange(hadFocus)
  }

  #hasFocus(): boolean {
    return this.#gridElement.contains(document.activeElement)
  }

  placeOf(target: EventTarget | null): Place | null {
    return this.#shown?.grid.placeOf(target) ?? null
  }

  cell(place: Place): HTMLElement | undefined {
    return this.#shown?.grid.cell(place)
  }

  get cursor(): Place {
    return this.#cursor
  }

  /** Makes a cell the board's one tab stop. */
  moveCursor(place: Place): void {
    this.cell(this.#cursor)?.setAttribute('tabindex', '-1')
    this.#cursor = place
    this.cell(place)?.setAttribute('tabindex', '0')
  }

  /** The place some rows and columns away from the cursor on screen, stopping at the edges. */
  placeFromCursor(step: Cell): Place {
    const { layout } = this.#shown!
    const { row, col } = placeOnScreen(layout, this.#cursor)
    const within = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index))
    return placeShownAt(layout, {
      row: within(row + step.row, layout.rows),
      col: within(col + step.col, layout.cols),
    })
  }

  showMatch(before: Board, pair: Pair): void {
    const path = this.#drawPath(before, pair, 'match')
    afterPaint(() => {
      for (const place of pair) scatterPetals(this.#effects, this.centre(place))
      linger(path)
    })
  }

  showBlocked(pair: Pair): void {
    for (const place of pair) shake(this.cell(place)!)
  }

  /** In pixels from the board's corner. */
  centre(place: Place): Point {
    const { layout } = this.#shown!
    return centreOf(layout, placeOnScreen(layout, place))
  }

  #drawPath(board: Board, pair: Pair, tone: Highlight['tone'] | 'match'): SVGSVGElement {
    const { layout } = this.#shown!
    const corners = linkPath(board, ...pair)!.map((cell) => centreOf(layout, onScreen(layout, cell)))
    const stroke = brushStroke(corners, Math.max(2, shorterSide(layout) * (STROKE_WEIGHTS[tone] ?? 0.11)))
    stroke.classList.add('link-path')
    stroke.dataset.tone = tone
    return this.#effects.appendChild(stroke)
  }

  #arrange(keepFocus: boolean): void {
    const { grid, layout } = this.#shown!
    const { moved, removed } = grid.arrange()
    if (keepFocus) grid.cell(this.#cursor)?.focus({ preventScroll: true })
    for (const { tile, from, to } of moved) {
      const [a, b] = [this.centre(from), this.centre(to)]
      glide(tile, { x: a.x - b.x, y: a.y - b.y }, removed.length === 0)
    }
    // More than this gone is a jump through a review, not a match or two within one frame.
    for (const { tile, from } of removed.length > 4 ? [] : removed) {
      const { x, y } = this.centre(from)
      for (const attribute of ['role', 'tabindex', 'aria-label']) tile.removeAttribute(attribute)
      burst(put(this.#effects, tile, { x: x - layout.width / 2, y: y - layout.height / 2 }))
    }
  }

  #mark({ position, hidden, selected, kin = [], highlights }: Scene, grid: Grid): void {
    const markElement = (element: Element | undefined, attribute: string, value = ''): void => {
      element?.setAttribute(attribute, value)
      this.#unmark.push(() => element?.removeAttribute(attribute))
    }
    const mark = (place: Place, attribute: string, value = ''): void =>
      markElement(grid.cell(place), attribute, value)
    this.moveCursor(this.#cursor)
    this.#unmark.push(() => grid.cell(this.#cursor)?.setAttribute('tabindex', '-1'))
    if (hidden) return
    for (const place of kin) mark(place, 'data-same-kind')
    if (selected !== null) {
      mark(selected, 'data-selected')
      mark(selected, 'aria-selected', 'true')
    }
    for (const [index, { pair, tone }] of highlights.entries()) {
      for (const place of pair) {
        mark(place, tone === 'hint' ? 'data-hinted' : 'data-tone', tone === 'hint' ? '' : tone)
        if (tone === 'hint' || tone === 'lesson') markElement(grid.row(place), 'data-raised')
      }
      if (highlights.length - index > MOST_PATHS) continue
      const path = this.#drawPath(position.board, pair, tone)
      this.#unmark.push(() => path.remove())
    }
  }
}
