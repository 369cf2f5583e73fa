import { bloom, fill, place, repeat, seededChance, wash } from '../brush.ts'
import { paintLandscape } from '../landscape.ts'
import { rain, snow } from './air.ts'
import { paletteOf, SEASONS } from './seasons.ts'

/** The landscape behind a Journey board, in the colours, plants and weather of its solar term. */
export function paintSeason(width: number, height: number, term: number, dark: boolean): Generator<string> {
  const [, tree, growth, sight, air] = SEASONS[term]!
  const palette = paletteOf(term, dark)
  const chance = seededChance(term + 1)
  return paintLandscape(width, height, palette, {
    tree: tree.whole,
    bough: tree.bough,
    sight,
    overcast: air === rain || air === snow,
    background: (across, down) =>
      wash('season', 0, down, [
        [0, palette.sky, 0],
        [0.05, palette.sky, 0.1],
        [0.28, palette.sky, 0.9],
        [0.75, palette.sky, 0.6],
        [1, palette.slope, 0.3],
      ]) + fill(`M0 0H${across}V${down}H0Z`, 'url(#season)'),
    foreground: (across, down) =>
      bloom('blossom', palette.blossom) +
      bloom('blossomHeart', palette.blossomHeart) +
      repeat(30, (row) =>
        place([chance(0, across * 0.36), down - 46 + row * 2], 1.2 + row / 40, growth(chance, palette)),
      ) +
      (air?.(across, down, chance, palette) ?? ''),
  })
}
