import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import { optimize, type PresetDefaultOverrides } from 'svgo'
import type { Phrase } from '../../src/formats/phrase.ts'

/** One kind of a tile set, as minified SVG. */
export interface Art {
  readonly name: Phrase
  readonly svg: string
  /** The same with a numeral or letter in its corner. */
  readonly numbered?: string
}

/** Left, top, width and height. */
export type Box = readonly [number, number, number, number]

const require = createRequire(import.meta.url)

await initWasm(readFileSync(require.resolve('@resvg/resvg-wasm/index_bg.wasm'))).catch((error: Error) => {
  // Vite runs this module afresh each time it reads its config, but the renderer starts once a process.
  if (!error.message.startsWith('Already initialized')) throw error
})

function svgOf(viewBox: Box, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox.join(' ')}">${body}</svg>`
}

/** Minifying is slow, and the sets, the modules and their tests ask for the same pictures. */
const minified = new Map<string, string>()

/** Keeps `precision` decimal places of each coordinate. */
export function picture(
  viewBox: Box,
  body: string,
  precision: number,
  overrides: PresetDefaultOverrides = {},
): string {
  const svg = svgOf(viewBox, body)
  const plugins = [{ name: 'preset-default', params: { overrides } } as const]
  const key = JSON.stringify([svg, precision, overrides])
  if (!minified.has(key))
    minified.set(key, optimize(svg, { multipass: true, floatPrecision: precision, plugins }).data)
  return minified.get(key)!
}

/** The picture in the smallest square that holds it. */
export function croppedPicture(body: string, precision: number, overrides?: PresetDefaultOverrides): string {
  // Measured after rounding, which can make an arc bulge.
  const { x, y, width, height } = new Resvg(picture([0, 0, 128, 128], body, precision, overrides)).getBBox()!
  const side = Math.max(width, height)
  return picture([x - (side - width) / 2, y - (side - height) / 2, side, side], body, precision, overrides)
}

/** Escapes only what a URL cannot hold, since base64 and full escaping both compress badly. */
export function toDataUrl(svg: string): string {
  return `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[%#]/g, encodeURIComponent)}`
}
