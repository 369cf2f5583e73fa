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

export function fill(outline: string, paint: string, opacity: number = 1): string {
  return `<path d="${outline}" fill="${paint}" fill-opacity="${opacity}"/>`
}

/** A soft spot of a pigment that `bloom` has defined. */
export function glow(
  centre: Point,
  radiusX: number,
  radiusY: number,
  pigment: string,
  opacity: number,
): string {
  return fill(dab(centre, radiusX, radiusY), `url(#${pigment})`, opacity)
}

/** Moves a drawing to a point. A negative size mirrors it. */
export function place([x, y]: Point, size: number, drawing: string): string {
  return `<g transform="translate(${short(x)} ${short(y)})scale(${size} ${Math.abs(size)})">${drawing}</g>`
}

export type Stop = readonly [offset: number, colour: string, opacity: number]

function stopTags(stops: readonly Stop[]): string {
  return stops
    .map(
      ([offset, colour, opacity]) =>
        `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
    )
    .join('')
}

/** Defines a paint that changes from the height `top` to the height `bottom`. */
export function wash(id: string, top: number, bottom: number, stops: readonly Stop[]): string {
  return `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" x2="0" y1="${top}" y2="${bottom}">${stopTags(stops)}</linearGradient>`
}

/** Defines a paint that thins out from the middle of a shape: a blur without the cost of a filter. */
export function bloom(id: string, colour: string): string {
  const stops = times<Stop>(7, (step) => [step / 6, colour, (1 + Math.cos((step / 6) * Math.PI)) / 2])
  return `<radialGradient id="${id}">${stopTags(stops)}</radialGradient>`
}
