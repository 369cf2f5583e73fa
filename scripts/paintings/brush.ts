import { INK, SHELL } from '../../src/web/board/pigments.ts'
import { beside, type Curves, chance, type Point, pathOf, pointsOf, trace, waver } from './curves.ts'

/**
 * One pigment, or two that run into each other: along a stroke, or down a wash unless an angle says otherwise
 * (0 is rightwards, 90 downwards).
 */
export type Paint = string | readonly [from: string, to: string, angle?: number]

/** The pigment with water in it, so that what lies under it shows. `strength` is from 0 to 1. */
export function thin(pigment: string, strength: number): string {
  return pigment.slice(0, 7) + (256 + Math.round(strength * 255)).toString(16).slice(1)
}

export function times(count: number, paint: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => paint(index)).join('')
}

export function each(points: Curves, paint: (x: number, y: number, index: number) => string): string {
  return pointsOf(points)
    .map(([x, y], index) => paint(x, y, index))
    .join('')
}

/** Parts drawn about the origin, then scaled, turned clockwise and moved. A negative scale flips them left to right. */
export function at(x: number, y: number, turn: number, scale: number, ...parts: string[]): string {
  return `<g transform='translate(${x} ${y})rotate(${turn})scale(${scale} ${Math.abs(scale)})'>${parts.join('')}</g>`
}

function filled(paint: Paint, path: string, direction = 90, edge = ''): string {
  if (typeof paint === 'string') return `<path fill='${paint}' d='${path}'${edge}/>`
  const [from, to, angle = direction] = paint
  const id = `g${from}${to}${angle}`.replaceAll('#', '')
  return `<linearGradient id='${id}' gradientTransform='rotate(${angle} .5 .5)'><stop offset='.1' stop-color='${from}'/><stop offset='.9' stop-color='${to}'/></linearGradient>${filled(`url(#${id})`, path, 0, edge)}`
}

function seedOf(points: readonly Point[]): number {
  const [x, y] = points[1]!
  return x * 3 + y * 7
}

function eachCurve(
  curves: Curves,
  closed: boolean,
  paint: (points: Point[], seed: number) => string,
): string {
  return curves
    .split(',')
    .map((curve) => trace(curve, closed))
    .map((points) => paint(points, seedOf(points)))
    .join('')
}

type Brush = (paint: Paint, width: number, curves: Curves) => string

/** `pressure` is the share of the full width at each part of the way, from 0 to 1. */
function brush(pressure: (along: number) => number): Brush {
  return (paint, width, curves) =>
    eachCurve(curves, false, (points, seed) => {
      const side = (sign: number): Point[] =>
        beside(points, (along, index) => {
          const tremor = waver(seed + index / 5) * 0.26 + waver(seed * sign + index / 2) * 0.15
          return sign * pressure(along) * (width / 2 + tremor * Math.min(width, 1.3))
        })
      const [fromX, fromY] = points[0]!
      const [toX, toY] = points.at(-1)!
      const direction = Math.round(Math.atan2(toY - fromY, toX - fromX) * 57)
      const path = pathOf([...side(1), ...side(-1).reverse()])
      return filled(paint, path, direction) + (width > 3 ? filled('url(#grain)', path) : '')
    })
}

function swell(along: number): number {
  return Math.abs(Math.sin(Math.PI * along))
}

/** Pressed down, then lifted to a point: twigs, grass, feathers, tails. */
export const stroke: Brush = brush((along) => Math.min(1, 0.45 + along * 7) * (1.04 - along ** 1.7))
/** Of nearly even width: outlines, stems, poles. */
export const line: Brush = brush((along) => 0.45 + 0.55 * swell(along ** 0.7) ** 0.5)
/** Pointed at both ends: leaves, ripples. */
export const leaf: Brush = brush((along) => swell(along ** 0.8))
/** Narrow where it starts and round where it ends: petals, wings, drops. */
export const petal: Brush = brush((along) => swell(along ** 1.6) ** 0.6)

/** A brush running out of ink, whose hairs leave streaks: bark, rock, ground, fur, wind. */
export function dry(pigment: string, width: number, curves: Curves): string {
  const hairs = Math.ceil(width * 2) + 2
  return eachCurve(curves, false, (points, seed) =>
    times(hairs, (hair) => {
      const luck = (salt: number): number => Math.abs(chance(seed + hair * 7 + salt))
      const offset = ((hair + 0.5) / hairs - 0.5) * width
      const reach = points.slice(luck(1) * points.length * 0.2, points.length * (1 - luck(2) * 0.3))
      const path = pathOf(beside(reach, (along) => offset * (1 - along * 0.35)))
      return `<path fill='none' stroke='${pigment}' stroke-width='${(0.2 + luck(3) * 0.4).toFixed(2)}' stroke-dasharray='${times(6, (dash) => `${(luck(dash + 4) * (dash % 2 ? 2.5 : 14 - dash * 2)).toFixed(1)} `)}' opacity='.7' d='${path}'/>`
    }),
  )
}

/** Closed shapes of wet colour, which seeps past its edge, pools along it and settles into the paper. */
export function wash(paint: Paint, curves: Curves): string {
  const pigment = typeof paint === 'string' ? paint : paint[0]
  // A thinned wash fades into the paper, and a rim would give it away.
  const isThin = [paint].flat().some((part) => String(part).length > 7)
  const rim = isThin ? '' : ` stroke='${thin(pigment, 0.35)}' stroke-width='.5'`
  return eachCurve(curves, true, (points, seed) => {
    const edge = (spread: number, pace: number): string =>
      pathOf(beside(points, (_, index) => waver(seed + index * pace) * spread))
    const path = edge(Math.min(0.4, points.length / 200), 0.4)
    return `<g opacity='.22'>${filled(paint, edge(Math.min(1.6, points.length / 55), 0.3))}</g>${filled(paint, path, 90, rim)}${filled('url(#grain)', path)}`
  })
}

/** The ink line round closed shapes, lifted and set down again as a hand would. */
export function outline(paint: Paint, width: number, curves: Curves): string {
  return eachCurve(curves, true, (points) => {
    const strokes = Math.ceil(points.length / 36)
    const length = points.length / strokes
    return times(strokes, (index) => {
      const part = points.slice(index * length, (index + 1) * length + 1)
      const side = (sign: number): Point[] =>
        beside(
          part,
          (along, step) =>
            sign * width * (0.08 + swell(along ** 0.6) * (0.42 + waver(index + step / 4) * 0.2)),
        )
      return filled(paint, pathOf([...side(1), ...side(-1).reverse()]))
    })
  })
}

/** A wash with a line round it. */
export function form(paint: Paint, curves: Curves, ink: string = INK, width = 0.8): string {
  return wash(paint, curves) + outline(ink, width, curves)
}

/** The curve of a slightly uneven oval, for `wash`, `outline` or `form`. */
export function round(x: number, y: number, across: number, down: number = across): Curves {
  return times(8, (index) => {
    const angle = (index * Math.PI) / 4 + 4
    const reach = 1 + chance(x + y * 3 + index) * 0.03
    return `${(x + Math.cos(angle) * across * reach).toFixed(2)} ${(y + Math.sin(angle) * down * reach).toFixed(2)} `
  })
}

/** Touches of the brush's tip, no two alike: moss, seeds, stamens, eyes. */
export function dots(paint: Paint, radius: number, points: Curves): string {
  return each(points, (x, y) => {
    const size = (salt: number): number => radius * (1 + chance(x + y * salt) * 0.2)
    return filled(paint, pathOf(trace(round(x, y, size(2), size(5)), true)))
  })
}

/** Colour with no edge at all: mist, a glow, a shadow, a blush on a wash. */
export function mist(pigment: string, x: number, y: number, across: number, down: number = across): string {
  const id = `m${pigment.slice(1)}`
  return `<radialGradient id='${id}'>${times(6, (stop) => `<stop offset='${stop / 5}' stop-color='${pigment}' stop-opacity='${[1, 0.92, 0.7, 0.38, 0.12, 0][stop]}'/>`)}</radialGradient><ellipse fill='url(#${id})' cx='${x}' cy='${y}' rx='${across}' ry='${down}'/>`
}

/** The paper's fibres, which show through wet colour, and the pale tide marks that water leaves in it. */
function paperGrain(): string {
  const spot = (seed: number, reach: number): Point => [
    24 + chance(seed) * reach,
    24 + chance(seed * 1.7 + 400) * reach,
  ]
  const fibres = times(
    260,
    (fibre) => `${pathOf([spot(fibre, 24)])}l${(chance(fibre + 0.5) / 2).toFixed(1)} .2`,
  )
  const tides = times(14, (tide) => {
    const shore = trace(round(...spot(tide + 3, 15), 7 + chance(tide) * 2, 5 + chance(tide + 20) * 2), true)
    return `<path d='${pathOf(beside(shore, (_, index) => waver(tide + index / 2.5) * 1.4))}'/>`
  })
  return `<pattern id='grain' width='48' height='48' patternUnits='userSpaceOnUse' patternTransform='rotate(25)'><g fill='${SHELL}' fill-opacity='.065'>${tides}</g><path stroke='${SHELL}' stroke-width='.3' stroke-opacity='.28' d='${fibres}'/></pattern>`
}

const GRAIN = paperGrain()

/** The finished picture, as a `data:` URL. */
export function mount(parts: readonly string[]): string {
  const seen = new Set<string>()
  const body = parts
    .join('')
    .replace(/<(\w+Gradient).*?<\/\1>/g, (gradient) =>
      seen.has(gradient) || !seen.add(gradient) ? '' : gradient,
    )
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='400' height='400' viewBox='0 0 100 100'>${GRAIN}${body}</svg>`
  return `data:image/svg+xml,${svg.replaceAll('#', '%23')}`
}
