export type Pen = CanvasRenderingContext2D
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

/** Points along a curve whose argument runs from 0 to 1. */
export function trace(steps: number, curve: (along: number) => Point): Point[] {
  return times(steps + 1, (step) => curve(step / steps))
}

/** A shape to fill: traced straight onto the canvas, written as SVG path data, or several of these. */
export type Outline = ((pen: Pen) => void) | string | readonly Outline[]

export function polygon(points: readonly Point[]): Outline {
  return (pen) => {
    pen.moveTo(points[0]![0], points[0]![1])
    for (let index = 1; index < points.length; index++) pen.lineTo(points[index]![0], points[index]![1])
  }
}

const gently = (along: number): number => Math.sin(along * Math.PI)

/** The outline of a stroke along `spine`. Unless told otherwise, the brush lands and lifts gently. */
export function stroke(spine: readonly Point[], width: number, pressure = gently): Outline {
  const last = spine.length - 1
  // Out along one side and back along the other.
  return (pen) => {
    for (let step = 0; step <= last * 2 + 1; step++) {
      const index = step > last ? last * 2 + 1 - step : step
      const before = spine[Math.max(index - 1, 0)]!
      const after = spine[Math.min(index + 1, last)]!
      const normalX = before[1] - after[1]
      const normalY = after[0] - before[0]
      const length = Math.sqrt(normalX * normalX + normalY * normalY) || 1
      const reach = (width * pressure(index / last)) / (step > last ? -2 : 2) / length
      const x = spine[index]![0] + normalX * reach
      const y = spine[index]![1] + normalY * reach
      if (step === 0) pen.moveTo(x, y)
      else pen.lineTo(x, y)
    }
  }
}

export function dab([x, y]: Point, radiusX: number, radiusY: number = radiusX): Outline {
  return (pen) => {
    pen.moveTo(x + radiusX, y)
    pen.ellipse(x, y, radiusX, radiusY, 0, 0, Math.PI * 2)
  }
}

/** Holds the canvas being drawn on, which a drawing may swap for a scrap of its own for a while. */
export type Easel = { pen: Pen }

/** Steps in order. A step may return more, so that costly shapes are worked out only when their turn comes. */
export type Drawing = readonly Drawing[] | ((easel: Easel) => Drawing | undefined) | ((easel: Easel) => void)

/** A colour, or a `wash`. */
export type Paint = string | ((pen: Pen) => CanvasGradient)

function follow(outline: Outline, pen: Pen): void {
  if (typeof outline === 'function') outline(pen)
  else if (typeof outline === 'string') pen.fill(new Path2D(outline))
  else for (const part of outline) follow(part, pen)
}

export function fill(outline: Outline, paint: Paint, opacity: number = 1): Drawing {
  return ({ pen }: Easel) => {
    pen.fillStyle = typeof paint === 'string' ? paint : paint(pen)
    pen.globalAlpha = opacity
    pen.beginPath()
    follow(outline, pen)
    pen.fill()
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

export type Stop = readonly [offset: number, colour: string, opacity: number]

export function withStops(gradient: CanvasGradient, stops: readonly Stop[]): CanvasGradient {
  for (const [offset, colour, opacity] of stops)
    gradient.addColorStop(offset, colour + hex(Math.min(opacity, 1) * 255))
  return gradient
}

/** A paint that changes from the height `top` to the height `bottom`. */
export function wash(top: number, bottom: number, stops: readonly Stop[]): Paint {
  let gradient: CanvasGradient | undefined
  return (pen) => (gradient ??= withStops(pen.createLinearGradient(0, top, 0, bottom), stops))
}

const blooms = new Map<string, CanvasGradient>()

/** A spot that thins out from its middle: a blur without the cost of a filter. */
export function glow([x, y]: Point, wide: number, tall: number, colour: string, opacity: number): Drawing {
  return ({ pen }: Easel) => {
    if (!blooms.has(colour)) {
      const stops = times<Stop>(7, (step) => [step / 6, colour, (1 + Math.cos((step / 6) * Math.PI)) / 2])
      blooms.set(colour, withStops(pen.createRadialGradient(0, 0, 0, 0, 0, 1), stops))
    }
    pen.save()
    pen.transform(wide, 0, 0, tall, x, y)
    pen.fillStyle = blooms.get(colour)!
    pen.globalAlpha = opacity
    pen.fillRect(-1, -1, 2, 2)
    pen.restore()
  }
}

export function hex(byte: number): string {
  return Math.round(byte).toString(16).padStart(2, '0')
}

/** The pigments of one painting. The paper is the page's own; a peak is washed from summit through slope to foot. */
export type Palette = Readonly<typeof DAY>

export const DAY = {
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
