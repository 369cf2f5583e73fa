import '../album/leaf.css'
import './result-pictures.css'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { lineOf } from '../../game/game.ts'
import type { GameState } from '../../game/state.ts'
import { type Board, EMPTY } from '../../rules/board.ts'
import { brushOutline } from '../board/brush.ts'
import { TILE_COLOURS } from '../board/face.ts'
import { longestWordEms, squareEms } from '../board/layout.ts'
import type { FaceOf, TileFace } from '../board/tiles.ts'

interface VignetteProps {
  /** The sun is up for a win, and the moon otherwise. */
  readonly isWin: boolean
  /** Drawn in the foreground, on a sheet 100 units square. */
  readonly children?: ComponentChildren
  /** Laid over the drawing. */
  readonly over?: ComponentChildren
}

/** Hills and water on a mounted sheet, for a result that has no painting of its own. */
export function Vignette({ isWin, children, over }: VignetteProps): JSX.Element {
  const wash = (id: string, colour: string): JSX.Element => (
    <linearGradient id={id} x2="0" y2="1">
      <stop stop-color={colour} />
      <stop offset="1" stop-color={colour} stop-opacity="0" />
    </linearGradient>
  )
  return (
    <div class="leaf-paper vignette" aria-hidden="true">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {wash('vignette-sky', isWin ? '#f3c98b' : '#8fa6c0')}
        {wash('vignette-far', '#4f86a3')}
        {wash('vignette-near', '#2f8466')}
        <path d="M0 0h100v70H0z" fill="url(#vignette-sky)" opacity=".7" />
        <circle cx="76" cy="19" r="9" fill={isWin ? '#dd5238' : '#fffbea'} />
        <path
          d="M0 44c5-2 7-13 12-14s5 7 9 6 5-15 11-15 6 14 11 16 6-4 10-2 6 9 12 8 7-12 12-12 6 9 11 9 7-5 12-3v36H0z"
          fill="url(#vignette-far)"
          opacity=".6"
        />
        <path
          d="M0 52c4-9 8-8 11-2s7 3 11 9 9 4 15 9 15 3 22-2 8-2 12-9 5-14 10-14 5 10 9 11 6-3 10 1v42H0z"
          fill="url(#vignette-near)"
          opacity=".8"
        />
        <path
          d="M9 13q3-2 5 1 2-3 5-3M20 8q2-1.5 3.5.7Q25 6.5 27 6.5M8 91h17m-9 4h20m30-3h22m-12 4h15"
          fill="none"
          stroke="#3d4a48"
          stroke-linecap="round"
          stroke-width=".6"
          opacity=".6"
        />
        {children}
      </svg>
      {over}
    </div>
  )
}

const LINK = brushOutline(
  [
    { x: 28, y: 52 },
    { x: 27, y: 36 },
    { x: 72, y: 35 },
    { x: 72, y: 56 },
  ],
  3.4,
)

/** The faces of the last pair that was linked, or if none was, of the first tile and its twin. */
function lastFaces(state: GameState, faceOf: FaceOf): TileFace[] {
  const line = lineOf(state)
  const step = line.findLastIndex(({ changes }) => changes)
  const { board, tiles } = line[Math.max(0, step - 1)]!
  const first = board.cells.find((cell) => cell > EMPTY)
  const places =
    line[step]?.changes?.pair ?? board.cells.flatMap((cell, place) => (cell === first ? place : []))
  const faces = places.slice(0, 2).map((place) => faceOf(board.cells[place]!, tiles[place]!))
  // The halves of an idiom or a sum are read in order.
  return faces[0]?.reverse ? faces.reverse() : faces
}

interface TileProps {
  readonly face: TileFace
  readonly isSecond: boolean
}

/** Where a tile lies on the sheet. One with a word is wider. */
function poseOf({ face, isSecond }: TileProps): Record<'x' | 'y' | 'angle' | 'width', number> {
  const width = face.src ? 32 : 40
  const aside = 13 + width / 4
  return isSecond ? { x: 50 + aside, y: 69, angle: 6, width } : { x: 50 - aside, y: 66, angle: -7, width }
}

function LinkedTile(props: TileProps): JSX.Element {
  const { x, y, angle, width } = poseOf(props)
  const slab = { x: -width / 2, width, height: 36, rx: 4.5 }
  return (
    <g transform={`translate(${x} ${y})rotate(${angle})`}>
      <rect {...slab} y="-14.5" fill={TILE_COLOURS.back} />
      <rect {...slab} y="-18" fill={TILE_COLOURS.face} stroke={TILE_COLOURS.edge} stroke-width=".6" />
      {props.face.src && <image href={props.face.src} x="-13.5" y="-15" width="27" height="30" />}
    </g>
  )
}

/** A word as its tile showed it, which may be as a picture. It lies over the drawing, whose text would not wrap. */
function Word(props: TileProps): JSX.Element {
  const { name, draw } = props.face
  const { x, y, angle } = poseOf(props)
  const element = useRef<HTMLSpanElement>(null)
  useLayoutEffect(() => void draw?.(element.current!), [])
  const ems = Math.max(1.9, longestWordEms(name) / 0.85, squareEms(name))
  return (
    <span
      ref={element}
      class="vignette-word"
      style={{ left: `${x}%`, top: `${y}%`, '--angle': `${angle}deg`, '--ems': ems }}
    >
      <bdi>{name}</bdi>
    </span>
  )
}

interface LastPairProps {
  readonly state: GameState
  readonly faceOf: FaceOf
  readonly isWin: boolean
}

/** A game's last pair before the hills, joined by a stroke if it won. */
export function LastPair({ state, faceOf, isWin }: LastPairProps): JSX.Element {
  const tiles = lastFaces(state, faceOf).map((face, index) => ({ face, isSecond: index > 0 }))
  const words = tiles.map((tile) => !tile.face.src && <Word key={tile.isSecond + tile.face.name} {...tile} />)
  return (
    <Vignette isWin={isWin} over={words}>
      {isWin && <path d={LINK} fill="#c5301b" />}
      {tiles.map((tile, index) => (
        <LinkedTile key={index} {...tile} />
      ))}
    </Vignette>
  )
}

/** The tiles go in this many waves, each of which is one layer for the browser to fade. */
const WAVES = 3

/** A board's shape in blank tiles, which melt away from the painting beneath them. */
export function MeltingShape({ board: { rows, cols, cells } }: { readonly board: Board }): JSX.Element {
  const side = 1.1 * Math.max(rows, cols)
  const paths = Array.from({ length: WAVES }, () => '')
  cells.forEach((cell, place) => {
    const [row, col] = [Math.floor(place / cols), place % cols]
    if (cell !== EMPTY)
      paths[(row * row + col * 2 + row * col) % WAVES] += `M${col}.14 ${row}.14h.72v.72h-.72z`
  })
  return (
    <div class="melting-shape" aria-hidden="true">
      {paths.map((path, wave) => (
        <div key={wave} style={{ '--wave': wave }}>
          <svg viewBox={`${(cols - side) / 2} ${(rows - side) / 2} ${side} ${side}`} aria-hidden="true">
            <path d={path} />
          </svg>
        </div>
      ))}
    </div>
  )
}
