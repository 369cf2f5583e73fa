import './marks.css'
import { useLayoutEffect } from 'preact/hooks'
import type { Position } from '../../../game/state.ts'
import { EMPTY, type Place, STONE } from '../../../rules/board.ts'
import { isComplete, mechanicsOf } from '../../../rules/marks.ts'
import { flowOf } from '../../../rules/mechanics/current.ts'
import { WAYS } from '../../../rules/mechanics/mechanic.ts'
import { reducedMotion } from '../../browser/system.ts'
import type { Slid } from '../grid.ts'
import { centreOf, faceSize, onScreen, shorterSide } from '../layout.ts'
import { glide, playOnce, put } from '../motion.ts'
import type { BoardView, Decoration, Shown } from '../view.ts'
import { artAt, MARK_ART } from './art.ts'
import { drawing, MARK_EFFECTS } from './effects.ts'
import { groundOf, wayOnScreen, wrapsRound } from './ground.ts'
import { happeningsOf } from './happenings.ts'
import { marksShownAt } from './hooks.ts'
import { stonesOf } from './stones.ts'
import { nameWithMarks } from './wording.ts'

/** An emblem on a tile is this share of it, and a larger share of a small one, so that its number can be read. */
function cornerSize(side: number): number {
  return Math.max(side * 0.42, Math.min(side * 0.54, 22))
}

/** Draws the stones and marks of the board in a view, names the marks for screen readers, and shows what moves do to them. */
class Marks implements Decoration {
  readonly #view: BoardView
  readonly #under = drawing('ground')
  readonly #stones = drawing('ground stones')
  readonly #over = drawing('ground over')
  /** What each drawing holds, so that only those that change are drawn again. */
  readonly #held = new WeakMap<Element, string>()
  readonly #art = new WeakMap<HTMLElement, SVGSVGElement>()
  #last: Shown | null = null
  /** The position before the one shown. */
  #previous: Position | null = null

  constructor(view: BoardView) {
    this.#view = view
    view.element.append(this.#under, this.#stones, this.#over)
  }

  remove(): void {
    this.#under.remove()
    this.#stones.remove()
    this.#over.remove()
  }

  show(shown: Shown): void {
    const { scene, layout, grid } = shown
    const last = this.#last?.grid === grid ? this.#last : null
    const { position } = scene
    const hasMoved = last?.scene.position !== position
    const isSameSize = last?.layout.width === layout.width && last.layout.height === layout.height
    this.#last = shown
    const looksSame = isSameSize && last.scene.hidden === scene.hidden && last.scene.stones === scene.stones
    if (!hasMoved && looksSame) return
    this.#fill(this.#stones, stonesOf(position.board, layout, scene.stones))
    const { under, over } = groundOf(position.board, layout)
    this.#fill(this.#under, under)
    this.#fill(this.#over, over)
    for (const place of position.board.cells.keys()) this.#drawCell(shown, place)
    if (!hasMoved) return
    this.#previous = last?.scene.position ?? null
    if (position.changes && this.#previous?.pairs === position.pairs - 1)
      this.#playEffects(shown, this.#previous)
  }

  /** A tile that a current takes round from the end of its row drifts out there, and in at the start. */
  carry({ tile, from, to }: Slid): boolean {
    const { scene, layout } = this.#last!
    const { board, pairs } = scene.position
    const current = board.layers?.current
    const steps = pairs - (this.#previous?.pairs ?? pairs)
    if (!current || Math.abs(steps) !== 1 || reducedMotion.peek()) return false
    const end = steps > 0 ? from : to
    const start = flowOf(steps > 0 ? this.#previous!.board : board, current).get(end)
    if (start === undefined || start === end || !wrapsRound(board, current, end, start)) return false
    const [y, x] = WAYS[wayOnScreen(current[end]!, layout.turned) - 1]!
    const drift = { x: x * steps * layout.width * 0.6, y: y * steps * layout.height * 0.6 }
    const ghost = Object.assign(document.createElement('div'), { className: tile.className })
    ghost.append(tile.firstChild!.cloneNode(true))
    for (const hook of ghost.querySelectorAll('[data-mark]')) hook.remove()
    const was = this.#view.centre(from)
    put(this.#view.effects, ghost, { x: was.x - layout.width / 2, y: was.y - layout.height / 2 })
    const away = { transform: `translate(${drift.x}px, ${drift.y}px)`, opacity: 0 }
    playOnce(ghost, [{ opacity: 1 }, away], { delay: 90, duration: 170 })
    glide(tile, { x: -drift.x, y: -drift.y }, false)
    tile.animate({ opacity: [0, 1] }, { delay: 90, duration: 170, fill: 'backwards' })
    return true
  }

  #fill(svg: SVGSVGElement, art: string): void {
    if (this.#held.get(svg) !== art) svg.innerHTML = art
    this.#held.set(svg, art)
  }

  #drawCell({ scene, layout, grid }: Shown, place: Place): void {
    const { board } = scene.position
    const cell = grid.cell(place)!
    const all = marksShownAt(board, place, false)
    let svg = this.#art.get(cell)
    if (all.length === 0 && !svg) return
    const seen = marksShownAt(board, place, scene.hidden)
    grid.describe(place, (name) => nameWithMarks(name, board, place, seen, layout.turned))
    if (!svg) {
      svg = (cell.querySelector('span') ?? cell).appendChild(drawing('on-cell'))
      this.#art.set(cell, svg)
      cell.classList.add('marked')
    }
    const content = board.cells[place]!
    const isWet = mechanicsOf(board).some(({ name, on }) => on === 'ground' && all.includes(name))
    cell.classList.toggle('wading', isWet && content > EMPTY)
    cell.classList.toggle('piece', content === STONE && all.some((name) => MARK_ART[name].stands === 'cell'))
    const { x: width, y: height } = content > EMPTY ? faceSize(layout) : { x: layout.width, y: layout.height }
    const isCovered = content > EMPTY && scene.hidden && !isComplete(board)
    const face = { x: 0, y: 0, width, height }
    this.#fill(svg, isCovered ? '' : artAt(board, place, face, cornerSize(shorterSide(layout))))
  }

  #playEffects({ scene: { position }, layout, grid }: Shown, before: Position): void {
    const changes = position.changes!
    const setting = {
      layer: this.#view.effects,
      path: changes.path.map((cell) => centreOf(layout, onScreen(layout, cell))),
      centre: (place: Place) => this.#view.centre(place),
      artAt: (place: Place) => this.#art.get(grid.cell(place)!),
    }
    for (const { name, spots } of happeningsOf(before.board, position.board, changes))
      for (const spot of spots) MARK_EFFECTS[name]?.(setting, spot)
  }
}

export function BoardMarks({ view }: { readonly view: BoardView }): null {
  useLayoutEffect(() => {
    const marks = new Marks(view)
    view.decorate(marks)
    return () => {
      view.decorate(null)
      marks.remove()
    }
  }, [view])
  return null
}
