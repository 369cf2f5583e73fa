import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import { optimize } from 'svgo'
import type { KindRecipe } from '../../src/web/tiles/face.ts'

interface IconCollection {
  readonly width: number
  readonly height: number
  readonly icons: Readonly<Record<string, { readonly body: string }>>
}

const require = createRequire(import.meta.url)

await initWasm(readFileSync(require.resolve('@resvg/resvg-wasm/index_bg.wasm'))).catch((error: Error) => {
  // Vite runs this module afresh each time it reads its config, but the renderer starts once a process.
  if (!error.message.startsWith('Already initialized')) throw error
})

function svgOf(viewBox: readonly number[], body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox.join(' ')}">${body}</svg>`
}

/** The smallest square that holds the drawing, centred on it. */
function squareAround(svg: string): number[] {
  const { x, y, width, height } = new Resvg(svg).getBBox()!
  const side = Math.max(width, height)
  return [x - (side - width) / 2, y - (side - height) / 2, side, side].map((n) => Number(n.toFixed(2)))
}

/** One icon of an Iconify collection, as a square, minified SVG with no padding. */
export function iconPicture(collection: string, { icon, recolour = {} }: KindRecipe): string {
  const { width, height, icons }: IconCollection = require(`@iconify-json/${collection}/icons.json`)
  const body = icons[icon]?.body.replace(/#[0-9a-f]{6}\b/g, (colour) => recolour[colour] ?? colour)
  if (body === undefined) throw new Error(`The collection ${collection} has no icon "${icon}".`)
  const viewBox = squareAround(svgOf([0, 0, width, height], body))
  return optimize(svgOf(viewBox, body), { multipass: true, floatPrecision: 2 }).data
}

/** Escapes only what a URL cannot hold, since base64 and full escaping both compress badly. */
export function toDataUrl(svg: string): string {
  return `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[%#]/g, encodeURIComponent)}`
}
