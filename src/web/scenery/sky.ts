import { dab, fill, glow, wash } from './brush.ts'
import type { Palette } from './palette.ts'

/** The sun or the moon at the origin, with wisps of cloud drifting over it. */
export function orb(palette: Palette): string {
  return (
    wash('disc', -60, 60, [
      [0, palette.orb, 1],
      [1, palette.orb, 0.55],
    ]) +
    glow([0, 0], 190, 190, 'orb', 0.13) +
    fill(dab([0, 0], 60), 'url(#disc)') +
    glow([36, 28], 120, 7, 'sky', 0.6) +
    glow([-30, 50], 140, 18, 'sky', 0.75)
  )
}
