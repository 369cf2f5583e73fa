export type Point = readonly [x: number, y: number]

/**
 * Points on a sheet 100 wide and high, as `'10 20 30 25! 50 20'`. A curve passes smoothly through them, but for a
 * corner at each `!`. A comma begins another curve.
 */
export type Curves = string

interface Knot {
  readonly x: number
  readonly y: number
  readonly corner: boolean
}

/** How far apart the points of a traced curve are. */
const STEP = 1.3

function knotsOf(curve: string): Knot[] {
  return [...curve.matchAll(/(-?[\d.]+) (-?[\d.]+)(!?)/g)].map(([, x, y, corner]) => ({
    x: Number(x),
    y: Number(y),
    corner: corner === '!',
  }))
}

export function pointsOf(curves: Curves): Point[] {
  return knotsOf(curves).map(({ x, y }) => [x, y])
}

/** The hand's unsteadiness, from -1 to 1. It is the same for the same seed, so a painting never changes. */
export function chance(seed: number): number {
  return ((Math.sin(seed * 12.9898 + 1) * 437.585 + 1000) % 1) * 2 - 1
}

/** Like `chance`, but changing gradually with its argument. */
export function waver(at: number): number {
  return (Math.sin(at) + Math.sin(at * 2.3 + 1) * 0.6 + Math.sin(at * 5.1) * 0.3) / 1.9
}

/** Close points along a Catmull-Rom spline. */
export function trace(curve: string, closed: boolean): Point[] {
  const knots = knotsOf(curve)
  const knot = (index: number): Knot | undefined =>
    knots[closed ? (index + knots.length) % knots.length : index]
  const points: Point[] = []
  for (let index = 0; index < knots.length - (closed ? 0 : 1); index++) {
    const from = knot(index)!
    const to = knot(index + 1)!
    const before = (!from.corner && knot(index - 1)) || from
    const after = (!to.corner && knot(index + 2)) || to
    const steps = Math.max(6, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / STEP))
    for (let step = 0; step < steps; step++) {
      const t = step / steps
      const along = (axis: 'x' | 'y'): number =>
        from[axis] +
        (to[axis] - from[axis]) * t * t * (3 - 2 * t) +
        0.55 * t * (1 - t) * ((to[axis] - before[axis]) * (1 - t) - (after[axis] - from[axis]) * t)
      points.push([along('x'), along('y')])
    }
  }
  const { x, y } = knots.at(closed ? 0 : -1)!
  return [...points, [x, y]]
}

/** The points moved sideways, each by a distance that may depend on how far along it is, from 0 to 1. */
export function beside(
  points: readonly Point[],
  distance: (along: number, index: number) => number,
): Point[] {
  return points.map(([x, y], index) => {
    const [fromX, fromY] = points[index - 1] ?? [x, y]
    const [toX, toY] = points[index + 1] ?? [x, y]
    const scale = distance(index / (points.length - 1), index) / (Math.hypot(toX - fromX, toY - fromY) || 1)
    return [x + (fromY - toY) * scale, y + (toX - fromX) * scale]
  })
}

export function pathOf(points: readonly Point[]): string {
  return `M${points.flatMap((point) => point.map((value) => Math.round(value * 20) / 20)).join(' ')}`
}
