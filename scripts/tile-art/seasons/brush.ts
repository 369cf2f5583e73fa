import type { Phrase } from '../../../src/formats/phrase.ts'
import { INK } from '../../../src/web/board/pigments.ts'
import { type Art, croppedPicture } from '../picture.ts'
import { placed } from '../shapes.ts'

/*
 * The pictures of the seasons are drawn in whole numbers from about -30 to 30, which pack into one character each.
 * Everything has an ink outline unless it says otherwise.
 */

const OUTLINE = 1
/** How much of an outline is ink. The rest is the pigment within it, which keeps a small picture's colour clean. */
const INK_IN_OUTLINE = 0.62
/** White things still need a dark line. */
const PALEST = 150

/** A picture and its name. */
export interface Drawing {
  readonly name: Phrase
  readonly body: string
}

export function drawing(name: Phrase, ...parts: string[]): Drawing {
  return { name, body: parts.join('') }
}

/** A fill that is shaded from its top to its bottom. */
export function wash(top: string, bottom: string): string {
  return `url(#linear-${top.slice(1)}-${bottom.slice(1)})`
}

/** A fill that is shaded from its middle to its edge. */
export function glow(middle: string, edge: string): string {
  return `url(#radial-${middle.slice(1)}-${edge.slice(1)})`
}

function outlineOf(fill: string): string {
  const channels = (colour: string): number[] => colour.match(/\w\w/g)!.map((hex) => Number.parseInt(hex, 16))
  const sum = (colour: readonly number[]): number => colour.reduce((a, b) => a + b)
  const [darkest] = fill
    .match(/[0-9a-f]{6}/g)!
    .map(channels)
    .sort((a, b) => sum(a) - sum(b))
  const mixed = channels(INK).map(
    (value, index) => INK_IN_OUTLINE * value + (1 - INK_IN_OUTLINE) * Math.min(darkest![index]!, PALEST),
  )
  return `#${mixed.map((value) => Math.round(value / 17).toString(16)).join('')}`
}

/** The outline is drawn twice, a little apart, so that it swells and thins as a brush's does. */
function outlined(fill: string, element: string): string {
  const start = `<${element} stroke="${outlineOf(fill)}"`
  return `${fill === INK ? '' : `${start} transform="translate(.5 .7)"/>`}${start} fill="${fill}"/>`
}

export function shape(fill: string, path: string): string {
  return outlined(fill, `path d="${path}"`)
}

/** One of many small parts, with a single outline, which is quicker to draw. */
export function petal(fill: string, path: string): string {
  return `<path d="${path}" stroke="${outlineOf(fill)}" fill="${fill}"/>`
}

export function disc(fill: string, x: number, y: number, radius: number): string {
  return outlined(fill, `circle cx="${x}" cy="${y}" r="${radius}"`)
}

export function oval(fill: string, x: number, y: number, across: number, down: number): string {
  return outlined(fill, `ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}"`)
}

/** The parts at each of `points`, which are pairs of numbers with commas between the pairs. */
export function at(points: string, ...parts: string[]): string {
  return points
    .split(',')
    .map((point) => placed(`translate(${point})`, ...parts))
    .join('')
}

/** A fine line of ink. */
export function ink(path: string): string {
  return `<path d="${path}"/>`
}

/** A line of colour. */
export function stroke(colour: string, width: number, path: string): string {
  return `<path stroke="${colour}" stroke-width="${width}" d="${path}"/>`
}

/** A line of colour with an outline. */
export function stalk(colour: string, width: number, path: string): string {
  return stroke(INK, width + 1.6, path) + stroke(colour, width, path)
}

/** Colour with no outline. */
export function patch(fill: string, path: string): string {
  return `<path stroke="none" fill="${fill}" d="${path}"/>`
}

/** `points` are pairs of numbers, with commas between the pairs. */
export function dots(colour: string, size: number, points: string): string {
  return stroke(colour, size, points.replace(/([^,]+),?/g, 'M$1h0'))
}

/** The path of a pointed leaf or feather between two points. */
export function blade(x1: number, y1: number, x2: number, y2: number, width: number): string {
  const scale = width / Math.hypot(x2 - x1, y2 - y1)
  const bulge = (side: number): string =>
    [(x1 + x2) / 2 + side * (y2 - y1), (y1 + y2) / 2 - side * (x2 - x1)].map(Math.round).join(' ')
  return `M${x1} ${y1}Q${bulge(scale)} ${x2} ${y2}Q${bulge(-scale)} ${x1} ${y1}`
}

function gradientsOf(body: string): string {
  return [...new Set(body.match(/(?:linear|radial)-\w+-\w+/g))]
    .map((id) => {
      const [form, from, to] = id.split('-')
      const direction = form === 'linear' ? ' x2="0" y2="1"' : ''
      const stops = `<stop offset=".2" stop-color="#${from}"/><stop offset="1" stop-color="#${to}"/>`
      return `<${form}Gradient id="${id}"${direction}>${stops}</${form}Gradient>`
    })
    .join('')
}

export function artOf({ name, body }: Drawing): Art {
  const pen = `fill="none" stroke="${INK}" stroke-width="${OUTLINE}" stroke-linecap="round" stroke-linejoin="round"`
  return { name, svg: croppedPicture(`${gradientsOf(body)}<g ${pen}>${body}</g>`, 1, AS_DRAWN) }
}

/** A part that is repeated compresses to almost nothing, so long as its numbers stay the same. */
const AS_DRAWN = {
  convertPathData: { applyTransforms: false },
  moveGroupAttrsToElems: false,
  moveElemsAttrsToGroup: false,
  collapseGroups: false,
  convertTransform: false,
  mergePaths: false,
} as const
