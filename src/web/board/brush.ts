import type { Point } from './layout.ts'

const SVG = 'http://www.w3.org/2000/svg'

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y)
}

/** Points along the path, about `step` apart, with its corners rounded as a wrist would round them. */
function trace(corners: readonly Point[], step: number): Point[] {
  let points = corners.flatMap((to, index) => {
    const from = corners[index - 1]
    if (!from) return [to]
    const count = Math.max(3, Math.round(distance(from, to) / step))
    return Array.from({ length: count }, (_, at) => between(from, to, (at + 1) / count))
  })
  for (let pass = 0; pass < 2; pass++) {
    const rough = points
    const cut = rough
      .slice(1)
      .flatMap((to, at) => [between(rough[at]!, to, 0.25), between(rough[at]!, to, 0.75)])
    points = [rough[0]!, ...cut, rough.at(-1)!]
  }
  return points
}

/** The outline of a band along `points`, whose two edges lie at `edges(share of the way)` from the centre. */
function band(points: readonly Point[], edges: (share: number) => readonly [number, number]): string {
  const sides: [string[], string[]] = [[], []]
  points.forEach((point, index) => {
    const from = points[index - 1] ?? point
    const to = points[index + 1] ?? point
    const length = distance(from, to) || 1
    edges(index / (points.length - 1)).forEach((offset, side) => {
      const x = point.x - ((to.y - from.y) / length) * offset
      const y = point.y + ((to.x - from.x) / length) * offset
      sides[side]!.push(`${x.toFixed(1)} ${y.toFixed(1)}`)
    })
  })
  return `M${[...sides[0], ...sides[1].reverse()].join('L')}Z`
}

/** A brush stroke as path data: pressed at the start, lighter midway, and running dry in streaks at the end. */
export function brushOutline(corners: readonly Point[], weight: number): string {
  const points = trace(corners, weight * 2.4)
  const waves = points.length / 9
  const half = (share: number): number =>
    (weight / 2) *
    (1.25 - 0.45 * Math.sin(Math.PI * share) - 0.35 * share + 0.07 * Math.sin(share * waves * 2.3))
  const dry = (share: number): number =>
    Math.max(0, share - 0.45) * 0.36 * (1 + 0.5 * Math.sin(share * waves))
  const bristle = (from: number, to: number): string =>
    band(points, (share) => {
      const gap = dry(share) - 0.03
      return [half(share) * (from === -1 ? from : from + gap), half(share) * (to === 1 ? to : to - gap)]
    })
  const { x, y } = points[0]!
  const radius = half(0)
  const head = `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 0.1Z`
  return head + bristle(-1, -0.4) + bristle(-0.4, 0.45) + bristle(0.45, 1)
}

/** The stroke as an element no larger than itself, so that fading it repaints nothing else. */
export function brushStroke(corners: readonly Point[], weight: number): SVGSVGElement {
  const xs = corners.map(({ x }) => x)
  const ys = corners.map(({ y }) => y)
  const left = Math.min(...xs) - weight
  const top = Math.min(...ys) - weight
  const width = Math.max(...xs) + weight - left
  const height = Math.max(...ys) + weight - top
  const svg = document.createElementNS(SVG, 'svg')
  svg.setAttribute('viewBox', `${left} ${top} ${width} ${height}`)
  Object.assign(svg.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` })
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', brushOutline(corners, weight))
  return svg
}
