export type Point = readonly [x: number, y: number]

/** Gives the next number between `low` and `high`. */
export type Chance = (low: number, high: number) => number

export function seededChance(seed: number): Chance {
  let state = Math.imul(seed, 0x9e3779b1)
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return low + ((high - low) * state) / 2 ** 32
  }
}

/** Smooth noise within about ±1, with finer detail on top: the unsteadiness of a hand. */
export function tremor(chance: Chance): (along: number) => number {
  const knots = times(64, () => chance(-1, 1))
  const smooth = (along: number): number => {
    const knot = Math.floor(along)
    const blend = (1 - Math.cos((along - knot) * Math.PI)) / 2
    return knots[knot & 63]! * (1 - blend) + knots[(knot + 1) & 63]! * blend
  }
  return (along) => smooth(along) * 0.65 + smooth(along * 2.3 + 17) * 0.3 + smooth(along * 5.9 + 31) * 0.13
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = []
  for (let index = 0; index < count; index++) made.push(make(index))
  return made
}

export function repeat(count: number, draw: (index: number) => string): string {
  return times(count, draw).join('')
}

/** Points along a curve whose argument runs from 0 to 1. */
export function trace(steps: number, curve: (along: number) => Point): Point[] {
  return times(steps + 1, (step) => curve(step / steps))
}

/** To one decimal place. Printing whole numbers is much quicker than printing fractions. */
function short(value: number): string {
  const tenths = Math.round(Math.abs(value) * 10)
  return `${value < 0 ? '-' : ''}${Math.floor(tenths / 10)}.${tenths % 10}`
}

export function polygon(points: readonly Point[]): string {
  return `M${points.map((point) => `${short(point[0])} ${short(point[1])}`).join(' ')}Z`
}

/** The outline of a stroke along `spine`. Unless told otherwise, the brush lands and lifts gently. */
export function stroke(
  spine: readonly Point[],
  width: number,
  pressure: (along: number) => number = (along) => Math.sin(along * Math.PI),
): string {
  const left: Point[] = []
  const right: Point[] = []
  spine.forEach((point, index) => {
    const before = spine[index - 1] ?? point
    const after = spine[index + 1] ?? point
    const normalX = before[1] - after[1]
    const normalY = after[0] - before[0]
    const reach = (width * pressure(index / (spine.length - 1))) / 2 / (Math.hypot(normalX, normalY) || 1)
    left.push([point[0] + normalX * reach, point[1] + normalY * reach])
    if (reach > 0.001) right.push([point[0] - normalX * reach, point[1] - normalY * reach])
  })
  return polygon(left.concat(right.reverse()))
}

export function dab([x, y]: Point, radiusX: number, radiusY: number = radiusX): string {
  const arc = `a${short(radiusX)} ${short(radiusY)} 0 1 0`
  return `M${short(x - radiusX)} ${short(y)}${arc} ${short(radiusX * 2)} 0${arc} ${short(-radiusX * 2)} 0`
}

/** Holds the canvas being drawn on, which a drawing may swap for a scrap of its own for a while. */
export interface Easel {
  pen: CanvasRenderingContext2D
}

/** Steps in order. A step may return more, so that costly shapes are worked out only when their turn comes. */
export type Drawing = readonly Drawing[] | ((easel: Easel) => Drawing | undefined) | ((easel: Easel) => void)

/** A colour, or a `wash`. */
export type Paint = string | ((pen: CanvasRenderingContext2D) => CanvasGradient)

/** Outlines are written as SVG path data, and join by adding. */
export function fill(outline: string, paint: Paint, opacity: number = 1): Drawing {
  return ({ pen }: Easel) => {
    pen.fillStyle = typeof paint === 'string' ? paint : paint(pen)
    pen.globalAlpha = opacity
    pen.fill(new Path2D(outline))
  }
}

export function line(outline: string, colour: string, width: number, opacity: number = 1): Drawing {
  return ({ pen }: Easel) => {
    pen.strokeStyle = colour
    pen.lineWidth = width
    pen.globalAlpha = opacity
    pen.stroke(new Path2D(outline))
  }
}

/** Moves a drawing to a point. A negative size mirrors it. */
export function place([x, y]: Point, size: number, drawing: Drawing, tall: number = Math.abs(size)): Drawing {
  const move = ({ pen }: Easel): void => {
    pen.save()
    pen.transform(size, 0, 0, tall, x, y)
  }
  return [move, drawing, ({ pen }: Easel) => pen.restore()]
}

type Stop = readonly [offset: number, colour: string, opacity: number]

function withStops(gradient: CanvasGradient, stops: readonly Stop[]): CanvasGradient {
  for (const [offset, colour, opacity] of stops)
    gradient.addColorStop(offset, colour + hex(Math.min(opacity, 1) * 255))
  return gradient
}

/** A paint that changes from `start` to `end`: heights, unless it runs across. */
export function wash(start: number, end: number, stops: readonly Stop[], across: boolean = false): Paint {
  let gradient: CanvasGradient | undefined
  const [from, to]: [Point, Point] = across
    ? [
        [start, 0],
        [end, 0],
      ]
    : [
        [0, start],
        [0, end],
      ]
  return (pen) => (gradient ??= withStops(pen.createLinearGradient(...from, ...to), stops))
}

const blooms = new Map<string, CanvasGradient>()

/** A spot that thins out from its middle: a blur without the cost of a filter. */
export function glow(
  centre: Point,
  radiusX: number,
  radiusY: number,
  colour: string,
  opacity: number,
): Drawing {
  const bloom: Paint = (pen) => {
    if (!blooms.has(colour)) {
      const stops = times<Stop>(7, (step) => [step / 6, colour, (1 + Math.cos((step / 6) * Math.PI)) / 2])
      blooms.set(colour, withStops(pen.createRadialGradient(0, 0, 0, 0, 0, 1), stops))
    }
    return blooms.get(colour)!
  }
  return place(centre, radiusX, fill('M-1-1H1V1H-1Z', bloom, opacity), radiusY)
}

export function hex(byte: number): string {
  return Math.round(byte).toString(16).padStart(2, '0')
}

/** The pigments of one painting, each written as #rrggbb. */
export interface Palette {
  /** The page's own background. */
  readonly paper: string
  readonly fibre: string
  readonly mist: string
  readonly sky: string
  readonly ink: string
  readonly distance: string
  /** A peak is washed from summit through slope to foot. */
  readonly summit: string
  readonly slope: string
  readonly foot: string
  readonly foliage: string
  readonly blossom: string
  readonly blossomHeart: string
  /** The sun or the moon. */
  readonly orb: string
  readonly lantern: string
}

export const DAY: Palette = {
  paper: '#f3ead6',
  fibre: '#96794a',
  mist: '#f4ecda',
  sky: '#f3e3c9',
  ink: '#232b2b',
  distance: '#74939b',
  summit: '#2f5666',
  slope: '#739a89',
  foot: '#cdc8a8',
  foliage: '#2c5546',
  blossom: '#c8402f',
  blossomHeart: '#f7dc9c',
  orb: '#e48f70',
  lantern: '#c8402f',
}

export const NIGHT: Palette = {
  paper: '#141b22',
  fibre: '#46586b',
  mist: '#27374a',
  sky: '#293b52',
  ink: '#04070b',
  distance: '#537591',
  summit: '#4f7896',
  slope: '#2c5a63',
  foot: '#213643',
  foliage: '#0c2224',
  blossom: '#f5c9c6',
  blossomHeart: '#b8483a',
  orb: '#f4ebcd',
  lantern: '#ffbe62',
}
