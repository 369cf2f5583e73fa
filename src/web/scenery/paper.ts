import { fill } from './brush.ts'
import type { Palette } from './palette.ts'

const SWATCH = 192

/** Noise in one colour. It is computed for a small swatch and repeated, as filters cost by the pixel. */
function noise(id: string, frequency: string, colour: string): string {
  const size = `width="${SWATCH}" height="${SWATCH}"`
  return `<filter id="${id}-noise" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="3" stitchTiles="stitch"/><feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2.6 0 0 0 -1.05"/><feComposite in="SourceGraphic" operator="in"/></filter><pattern id="${id}" ${size} patternUnits="userSpaceOnUse"><rect ${size} fill="${colour}" filter="url(#${id}-noise)"/></pattern>`
}

/** Laid over everything: blotches of bare paper where the wash took unevenly, and the paper's own tooth. */
export function paperGrain(width: number, height: number, palette: Palette): string {
  const sheet = `M0 0H${width}V${height}H0Z`
  return (
    noise('blotches', '.07 .045', palette.paper) +
    noise('tooth', '.55 .8', palette.fibre) +
    fill(sheet, 'url(#blotches)', 0.2) +
    fill(sheet, 'url(#tooth)', 0.08)
  )
}
