import { effect, type ReadonlySignal, signal } from '@preact/signals'
import type { Position } from '../../game/state.ts'
import type { Cell, Pair, Place } from '../../rules/board.ts'
import { linkPath } from '../../rules/link.ts'
import { isComplete } from '../../rules/marks.ts'
import type { Changes } from '../../rules/move.ts'
import { afterPaint } from '../browser/listen.ts'
import { isLarge } from '../browser/system.ts'
import { t } from '../i18n/translate.ts'
import { brushStroke } from './brush.ts'
import { Grid, type Slid } from './grid.ts'
import {
  centreOf,
  enlarged,
  type Fit,
  faceSize,
  type Layout,
  layOut,
  onScreen,
  type Point,
  placeOnScreen,
  placeShownAt,
  shorterSide,
} from './layout.ts'
import type { StoneLooks } from './marks/stone-looks.ts'
import { burst, glide, linger, put, scatterPetals, shake } from './motion.ts'
import { Sheet } from './sheet.ts'
import type { FaceOf } from './tiles.ts'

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
  readonly stones?: StoneLooks | undefined
  /** Others play beside it, so a finger that lands must choose at once and never zoom. */
  readonly isShared?: boolean
  readonly hidden: boolean
  readonly selected: Place | null
  /** Tiles that are lit up as being of one kind. */
  readonly sameKind?: readonly Place[]
  readonly highlights: readonly Highlight[]
}

/** A scene as it lies on the screen. */
export interface Shown {
  readonly scene: Scene
  readonly layout: Layout
  readonly grid: Grid
}

/** What draws a board's stones and marks. Its code comes later than the board's, and only if there are any. */
export interface Decoration {
  show(shown: Shown): void
  /** Moves a tile in a way of its own, or says that it should glide as usual. */
  carry(slid: Slid): boolean
}

/** More paths than this are a tangle, so only the last highlights get one. */
const MOST_PATHS = 40

const NO_PICTURES: readonly string[] = []

/** As a share of a tile. */
const STROKE_WEIGHTS: Partial<Record<Highlight['tone'] | 'match', number>> = { match: 0.15, open: 0.045 }

/** Tiles narrower than this, in pixels, are hard for a finger to hit, so such a board can be zoomed. */
const CRAMPED_WIDTH = 38
const COMFORTABLE_WIDTH = 48
/** How much wider both are with large tiles. */
const LARGER = 1.35
const WIDEST = 80

function part(className: string, attributes: Readonly<Record<string, string>> = {}): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className })
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
  return element
}

/** Lays out and draws one board. The cells change at once; animation only covers the distance from the scene before. */
export class BoardView {
  readonly element = part('board')
  /** A quarter turn clockwise. Spoken places and arrows follow the screen. */
  readonly turned = signal(false)
  readonly canZoom = signal(false)
  readonly isZoomed = signal(false)
  readonly #gridElement = this.element.appendChild(part('board-grid', { role: 'grid' }))
  readonly effects = this.element.appendChild(part('board-effects', { 'aria-hidden': 'true' }))
  readonly #sheet = new Sheet(this.element)
  #room: Point = { x: 0, y: 0 }
  #wantedWidth = 0
  #shown: Shown | null = null
  #decoration: Decoration | null = null
  /** Undoes the marks of the last scene. */
  #unmark: (() => void)[] = []
  #cursor: Place = 0

  /** Fills `room` with the scene until the returned function is called. No render comes between it and a change. */
  mount(room: HTMLElement, scene: ReadonlySignal<Scene>): () => void {
    const measure = (): void => {
      if (room.offsetWidth === this.#room.x && room.offsetHeight === this.#room.y) return
      this.#room = { x: room.offsetWidth, y: room.offsetHeight }
      if (this.#shown) this.#show(this.#shown.scene)
    }
    const observer = new ResizeObserver(measure)
    observer.observe(room)
    measure()
    room.append(this.element)
    const stop = effect(() => this.#show(scene.value))
    return () => {
      stop()
      observer.disconnect()
      this.#sheet.close()
      this.#shown = null
    }
  }

  decorate(decoration: Decoration | null): void {
    this.#decoration = decoration
    if (this.#shown) decoration?.show(this.#shown)
  }

  get tileWidth(): number {
    return this.#shown!.layout.width
  }

  /** Enlarges tiles to this width, if the board is cramped, keeping the middle of the view in place. */
  zoomTo(width: number): void {
    const room = this.element.parentElement!
    const x = (room.scrollLeft + room.clientWidth / 2) / room.scrollWidth
    const y = (room.scrollTop + room.clientHeight / 2) / room.scrollHeight
    this.#wantedWidth = Math.min(WIDEST, Math.round(width))
    this.#show(this.#shown!.scene)
    room.scrollTo(x * room.scrollWidth - room.clientWidth / 2, y * room.scrollHeight - room.clientHeight / 2)
  }

  toggleZoom = (): void =>
    this.zoomTo(this.isZoomed.peek() ? 0 : COMFORTABLE_WIDTH * (isLarge.peek() ? LARGER : 1))

  #show(scene: Scene): void {
    const last = this.#shown
    const fitted = layOut(scene.position.board, this.#room, scene.fit)
    const canZoom =
      scene.fit !== 'box' && !scene.isShared && fitted.width < CRAMPED_WIDTH * (isLarge.value ? LARGER : 1)
    const layout =
      canZoom && this.#wantedWidth > fitted.width + 1 ? enlarged(fitted, this.#wantedWidth) : fitted
    this.canZoom.value = canZoom
    this.isZoomed.value = this.element.parentElement!.toggleAttribute('data-zoomed', layout !== fitted)
    const hadFocus = this.#hasFocus()
    const kept = last?.scene.faceOf === scene.faceOf && last.layout.turned === layout.turned
    const grid = kept ? last.grid : new Grid(this.#gridElement, layout, scene.faceOf)
    if (!kept) {
      this.turned.value = layout.turned
      this.#gridElement.setAttribute('aria-label', t(['Board', '棋盘', '棋盤']))
      this.effects.replaceChildren()
      this.#cursor = placeShownAt(layout, { row: 0, col: 0 })
    }
    this.#shown = { scene, layout, grid }
    if (!kept || layout.width !== last.layout.width || layout.height !== last.layout.height)
      this.#size(layout, scene.faceOf)
    const isWon = this.element.toggleAttribute('data-cleared', isComplete(scene.position.board))
    this.element.toggleAttribute('data-face-down', scene.hidden && !isWon)
    for (const unmark of this.#unmark.splice(0)) unmark()
    const gone = grid.show(scene.position, scene.hidden)
    this.#mark(scene, grid)
    this.#decoration?.show(this.#shown)
    if (kept && last.scene.position === scene.position) return
    // A pair is shown joined for one frame, which is quick to paint, and only then does the board close up.
    for (const tile of gone) tile.dataset.tone = 'match'
    // Marks cannot wait, since a cell that is not yet in its row would be missing its hook.
    const mayWait = gone.length === 2 && !hadFocus && !scene.hidden && !last?.scene.position.board.layers
    if (mayWait) afterPaint(() => this.#arrange(this.#hasFocus()))
    else this.#arrange(hadFocus)
  }

  #size(layout: Layout, { pictures = NO_PICTURES }: FaceOf): void {
    const { width, height } = layout
    const face = faceSize(layout)
    const sizes = {
      'tile-width': width,
      'tile-height': height,
      'tile-mean': Math.sqrt(width * height),
      'face-width': face.x,
      'face-height': face.y,
    }
    for (const [name, pixels] of Object.entries(sizes))
      this.element.style.setProperty(`--${name}`, `${pixels}px`)
    this.#sheet.show(pictures, face)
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

  showMatch({ pair, path }: Changes): void {
    const stroke = this.#drawPath(path, 'match')
    afterPaint(() => {
      for (const place of this.#shown ? pair : []) scatterPetals(this.effects, this.centre(place))
      linger(stroke)
    })
  }

  showBlocked(places: readonly Place[]): void {
    for (const place of places) shake(this.cell(place)!)
  }

  /** In pixels from the board's corner. */
  centre(place: Place): Point {
    const { layout } = this.#shown!
    return centreOf(layout, placeOnScreen(layout, place))
  }

  #drawPath(path: readonly Cell[], tone: Highlight['tone'] | 'match'): SVGSVGElement {
    const { layout } = this.#shown!
    const corners = path.map((cell) => centreOf(layout, onScreen(layout, cell)))
    const stroke = brushStroke(corners, Math.max(2, shorterSide(layout) * (STROKE_WEIGHTS[tone] ?? 0.11)))
    stroke.classList.add('link-path')
    stroke.dataset.tone = tone
    return this.effects.appendChild(stroke)
  }

  #arrange(keepFocus: boolean): void {
    if (!this.#shown) return
    const { grid, layout } = this.#shown
    const { moved, removed } = grid.arrange()
    if (keepFocus) grid.cell(this.#cursor)?.focus({ preventScroll: true })
    for (const { tile, from, to } of moved) {
      if (this.#decoration?.carry({ tile, from, to })) continue
      const [a, b] = [this.centre(from), this.centre(to)]
      glide(tile, { x: a.x - b.x, y: a.y - b.y }, removed.length === 0)
    }
    // More than this gone is a jump through a review, not a match or two within one frame.
    for (const { tile, from } of removed.length > 4 ? [] : removed) {
      const { x, y } = this.centre(from)
      for (const attribute of ['role', 'tabindex', 'aria-label']) tile.removeAttribute(attribute)
      burst(put(this.effects, tile, { x: x - layout.width / 2, y: y - layout.height / 2 }))
    }
  }

  #mark({ position, hidden, selected, sameKind = [], highlights }: Scene, grid: Grid): void {
    const markElement = (element: Element | undefined, attribute: string, value = ''): void => {
      element?.setAttribute(attribute, value)
      this.#unmark.push(() => element?.removeAttribute(attribute))
    }
    const mark = (place: Place, attribute: string, value = ''): void =>
      markElement(grid.cell(place), attribute, value)
    this.moveCursor(this.#cursor)
    this.#unmark.push(() => grid.cell(this.#cursor)?.setAttribute('tabindex', '-1'))
    if (hidden) return
    for (const place of sameKind) mark(place, 'data-same-kind')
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
      const path = this.#drawPath(linkPath(position.board, ...pair)!, tone)
      this.#unmark.push(() => path.remove())
    }
  }
}
