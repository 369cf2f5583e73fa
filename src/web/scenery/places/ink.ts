import {
  type Drawing,
  type Easel,
  fill,
  glow,
  type Palette,
  type Point,
  polygon,
  seededChance,
  stroke,
  times,
  trace,
  tremor,
  wash,
} from '../brush.ts'
import { blend } from '../colours.ts'

/** A palette, and the hour at which it is seen. */
export interface Light extends Palette {
  readonly night: boolean
  /** How a colour of the day looks now. */
  readonly tint: (colour: string) => string
}

/** The edges of the window. A scene's subject lies between (0, 0) and (700, 520), which is always in sight. */
export interface View {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export type Scene = (view: View, light: Light) => Drawing

export const RED = '#c4452f'
export const GOLD = '#e2b04a'
export const BLUE = '#3f6f94'
export const GREEN = '#4c9078'
export const WOOD = '#8a5a3a'
export const STONE = '#cfcab6'
export const TILE = '#5c6f78'
export const WHITE = '#fbf6e8'
export const SKIN = '#f4d2ac'
export const LAMPLIGHT = '#ffcf7d'

export function between([x0, y0]: Point, [x1, y1]: Point, share: number): Point {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share]
}

function bezier(controls: readonly Point[], along: number): Point {
  if (controls.length === 1) return controls[0]!
  return bezier(
    controls.slice(1).map((point, index) => between(controls[index]!, point, along)),
    along,
  )
}

/** SVG path data in the commands M, L, H, V, Q, C and Z, each written out; or the points of one line. */
export type Figure = string | readonly Point[]

/** The lines of a figure, as points close enough together for a hand to waver between them. */
export function linesOf(figure: Figure): (readonly Point[])[] {
  if (typeof figure !== 'string') return [figure]
  const lines: Point[][] = []
  let line: Point[] = []
  for (const [, command, values] of figure.matchAll(/([A-Z])([^A-Z]*)/g)) {
    const numbers = values!.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? []
    const points = times<Point>(numbers.length >> 1, (pair) => [numbers[pair * 2]!, numbers[pair * 2 + 1]!])
    if (command === 'M') {
      line = points
      lines.push(line)
      continue
    }
    const from = line[line.length - 1]!
    if (command === 'H') points.push([numbers[0]!, from[1]])
    if (command === 'V') points.push([from[0], numbers[0]!])
    if (command === 'Z') points.push(line[0]!)
    const [x, y] = points[points.length - 1]!
    const steps = Math.ceil(Math.hypot(x - from[0], y - from[1]) / 9) + points.length * 2 - 1
    line.push(...trace(steps, (along) => bezier([from, ...points], along)).slice(1))
  }
  return lines
}

export function oval([x, y]: Point, wide: number, tall: number = wide): Point[] {
  return trace(Math.ceil(14 + wide / 2), (along) => [
    x + Math.sin(along * Math.PI * 2) * wide,
    y + Math.cos(along * Math.PI * 2) * tall,
  ])
}

export function box(left: number, top: number, right: number, bottom: number): string {
  return `M${left} ${top}H${right}V${bottom}H${left}Z`
}

const waver = tremor(seededChance(7))

function unsteady(line: readonly Point[]): Point[] {
  return line.map(([x, y]) => [x + waver(y / 31 + x / 97) * 0.9, y + waver(x / 37 + y / 89 + 9) * 0.9])
}

/** Brush lines, which swell and thin with the pressure of the hand. */
export function brushed(figure: Figure, colour: string, width: number, opacity: number = 0.85): Drawing {
  return () =>
    fill(
      linesOf(figure).map((line) => {
        const start = line[0]![0] + line[0]![1] * 3
        const pressure = (along: number): number =>
          Math.min(1, 0.45 + along * line.length, 0.3 + (1 - along) * line.length * 0.4) *
          (0.85 + waver(start + (along * line.length) / 4) * 0.6)
        return stroke(unsteady(line), width, pressure)
      }),
      colour,
      opacity,
    )
}

/** Keeps a drawing inside a figure. */
export function inside(figure: Figure, drawing: Drawing): Drawing {
  const clip = ({ pen }: Easel): void => {
    pen.save()
    pen.beginPath()
    for (const line of linesOf(figure)) {
      pen.moveTo(...line[0]!)
      for (const point of unsteady(line)) pen.lineTo(...point)
    }
    pen.clip()
  }
  return [clip, drawing, ({ pen }: Easel) => pen.restore()]
}

/** 勾填: a wash that dries unevenly and pools towards its foot, in an ink outline. `detail` lies within it. */
export function painted(
  figure: Figure,
  colour: string,
  { tint, ink }: Light,
  outline: number = 1.5,
  detail?: Drawing,
): Drawing {
  return () => {
    const lines = linesOf(figure)
    const [xs, ys] = [0, 1].map((axis) => lines.flat().map((point) => point[axis]!)) as [number[], number[]]
    const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]
    const [pale, deep] = [tint(blend(colour, WHITE, 0.3)), tint(blend(colour, '#2a3038', 0.24))]
    const chance = seededChance(Math.round(left * 7 + bottom))
    const reach = Math.min(Math.sqrt((right - left) * (bottom - top)) / 3, 60)
    const blots = times(reach > 14 ? 4 : 0, (blot) =>
      glow([chance(left, right), chance(top, bottom)], reach * 1.3, reach, blot % 2 ? pale : deep, 0.5),
    )
    const paint = wash(top, bottom, [
      [0, pale, 1],
      [0.35, tint(colour), 1],
      [1, blend(deep, tint(colour), 0.3), 1],
    ])
    return [
      fill(lines.map(unsteady).map(polygon), paint),
      // Clipping is dear, and most small things have nothing to clip.
      blots.length > 0 || detail ? inside(figure, [blots, detail ?? []]) : [],
      outline ? brushed(figure, ink, outline, 0.78) : [],
    ]
  }
}

/** Turns a drawing about the origin, clockwise in radians. */
export function turned(angle: number, drawing: Drawing): Drawing {
  const turn = ({ pen }: Easel): void => {
    pen.save()
    pen.rotate(angle)
  }
  return [turn, drawing, ({ pen }: Easel) => pen.restore()]
}

/** The same light within reach of a lamp, where things keep most of their colour by night. */
export function lamplit(light: Light): Light {
  return light.night ? { ...light, tint: (colour) => blend(colour, '#5a3820', 0.3) } : light
}

/** What a lamp throws around it, by night only. */
export function halo(centre: Point, reach: number, { night }: Light, tall: number = reach): Drawing {
  return night ? glow(centre, reach, tall, '#ffb455', 0.3) : []
}
