import { type Place, STONE } from '../../../rules/board.ts'
import { mechanicsOf } from '../../../rules/marks.ts'
import { beside } from '../../../rules/mechanics/mechanic.ts'
import { onScreen, type Point } from '../layout.ts'
import { type MarkedBoard, within } from './art.ts'
import { line, shape } from './emblems.ts'
import type { Lie } from './ground.ts'
import { STONE_ART, type StoneArt, type StoneLook, type StoneLooks } from './stone-looks.ts'

/** A stone that touches no other is a dot of its paint, as wide as this share of a cell. */
const LONE_WIDTH = 0.74

/** The stones of each look. Gates and rabbits stand in a stone's place, and are drawn as marks. */
export function stonesByLook(board: MarkedBoard, looks: StoneLooks): Map<StoneLook, Place[]> {
  const pieces = mechanicsOf(board).filter(({ on }) => on === 'stone')
  const found = new Map<StoneLook, Place[]>()
  let look: StoneLook = 'rock'
  for (const [place, cell] of board.cells.entries()) {
    look = looks[Math.floor(place / board.cols)] ?? look
    if (cell === STONE && !pieces.some(({ name }) => board.layers![name]![place]))
      found.set(look, [...(found.get(look) ?? []), place])
  }
  return found
}

/** Runs of two stones that touch, and rings of four in a square. Corners touch only where no side does. */
export function jointsOf(board: MarkedBoard, stones: readonly Place[], isStalk = false): Place[][] {
  return stones.flatMap((place) => {
    const at = (down: number, right: number): Place => beside(board, place, down, right)
    const has = (down: number, right: number): boolean => stones.includes(at(down, right))
    const isSquare = (down: number): boolean => has(0, 1) && has(down, 0) && has(down, 1)
    const joints: Place[][] = []
    if (has(1, 0)) joints.push([place, at(1, 0)])
    if (has(0, 1) && !(isStalk && (isSquare(1) || isSquare(-1)))) joints.push([place, at(0, 1)])
    if (isSquare(1) && !isStalk) joints.push([place, at(0, 1), at(1, 1), at(1, 0)])
    const corners = [-1, 1].filter((side) => has(1, side) && !has(1, 0) && !has(0, side))
    for (const side of corners.slice(0, isStalk ? 1 : 2)) joints.push([place, at(1, side)])
    return joints
  })
}

/** A board's stones as one drawing, in which those of a mast or a branch run together. */
export function stonesOf(board: MarkedBoard, { turned, width, height }: Lie, looks: StoneLooks = {}): string {
  const side = Math.min(width, height)
  const centre = (place: Place): Point => {
    const cell = { row: Math.floor(place / board.cols), col: place % board.cols }
    const { row, col } = onScreen({ turned, cols: board.rows }, cell)
    return { x: (col + 0.5) * width, y: (row + 0.48) * height }
  }
  const through = (places: readonly Place[]): string =>
    `M${places.map(centre).map(({ x, y }) => `${x} ${y}`)}Z`

  function paint([look, stones]: readonly [StoneLook, readonly Place[]]): string {
    const { stroke, motifs }: StoneArt = STONE_ART[look]
    const joints = stroke ? jointsOf(board, stones, stroke.isStalk) : []
    const motif = (place: Place): string => {
      const { x, y } = centre(place)
      const [from, to] = joints.find((joint) => joint.includes(place))?.map(centre) ?? []
      const degrees = from && to ? (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI : 0
      const box = { x: x - side / 2, y: y - side / 2, width: side, height: side }
      return `<g transform="rotate(${degrees} ${x} ${y})">${within(box, motifs[(place + Math.floor(place / board.cols)) % motifs.length]!)}</g>`
    }
    if (!stroke) return stones.map(motif).join('')
    const paintAlong = (path: string, share: number): string =>
      line(path, stroke.edge, side * (share + 0.07)) + shape(path, stroke.fill, stroke.fill, side * share)
    const lone = stones.filter((place) => !joints.flat().includes(place))
    return (
      paintAlong(joints.map(through).join(''), stroke.width) +
      paintAlong(lone.map((place) => through([place])).join(''), LONE_WIDTH) +
      stones.map(motif).join('')
    )
  }
  return [...stonesByLook(board, looks)].map(paint).join('')
}
