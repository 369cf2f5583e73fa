import { dab, fill, glow, place, repeat, stroke, trace } from '../brush.ts'
import type { Palette } from '../palette.ts'

/** Something built or alive that stands in the water at the origin. */
export type Sight = (palette: Palette) => string

function islet({ slope, ink }: Palette): string {
  return (
    glow([0, 10], 105, 12, 'distance', 0.6) +
    fill('M-92 5Q-60-9-10-7T94 5Q10 12-92 5Z', slope, 0.85) +
    fill('M-98 5Q0 14 100 4Q0 10-98 5Z', ink, 0.6)
  )
}

/** Whitewashed houses under dark tiles, with their lamps lit. */
export const village: Sight = (palette) => {
  const house =
    fill('M-26 0V-25H26V0Z', '#f6f0e2', 0.9) +
    glow([0, -12], 44, 30, 'lantern', 0.16) +
    fill(
      'M-37-27Q-27-28-22-41H22Q27-28 37-27Q33-22 26-23H-26Q-33-22-37-27ZM-15 0V-16H-6V0Z',
      palette.ink,
      0.85,
    ) +
    fill(`M5-17H16V-9H5Z${dab([-31, -17], 3, 4)}${dab([31, -17], 3, 4)}`, palette.lantern)
  return islet(palette) + place([34, -8], 0.8, house) + place([-22, 0], 1, house)
}

export const pavilion: Sight = (palette) =>
  islet(palette) +
  glow([0, -24], 40, 30, 'lantern', 0.18) +
  fill(`${repeat(4, (post) => `M${post * 14 - 22}-6v-34h2.5v34z`)}M-25-16h50v2h-50z`, palette.lantern, 0.9) +
  fill(
    'M-42-48Q-16-42-2-68L0-76L2-68Q16-42 42-48Q34-36 22-38H-22Q-34-36-42-48ZM-29-7H29L33 0H-33Z',
    palette.ink,
    0.85,
  )

/** A moon bridge, whose arch and reflection make a circle. */
export const bridge: Sight = (palette) => {
  const arch = 'M-96 0Q-52-8-30-36Q0-58 30-36Q52-8 96 0H29A29 31 0 0 0-29 0Z'
  const rail = (along: number): readonly [number, number] => [
    along * 160 - 80,
    -10 - 46 * Math.exp(-(((along - 0.5) * 3.5) ** 2)),
  ]
  const posts = repeat(
    11,
    (post) =>
      `M${rail(post / 10)
        .map(Math.round)
        .join(' ')}m0-2h1.6v12h-1.6z`,
  )
  return (
    place([-112, 0], 0.5, islet(palette)) +
    place([112, 0], 0.5, islet(palette)) +
    `<path d="${arch}" fill="${palette.distance}" opacity=".3" transform="scale(1 -.8)"/>` +
    `<path d="${arch}" fill="#e4dcc8" fill-opacity=".85" stroke="${palette.ink}" stroke-opacity=".7"/>` +
    fill(stroke(trace(24, rail), 2.4) + posts, palette.lantern, 0.9)
  )
}

export const cranes: Sight = ({ ink }) => {
  const crane =
    glow([0, 2], 26, 4, 'distance', 0.8) +
    `<path d="M-22-27Q-8-48 9-41Q16-35 8-29Q-4-22-22-27Z" fill="#fffaf0" stroke="${ink}" stroke-width=".6"/>` +
    fill(
      'M-14-35L-29-23L-13-26ZM-3-26h1.2v27H-3ZM2-27h1.2l3 14-2 14H3l2-14ZM8-41Q15-45 11-55Q8-66 16-66L29-61L16-62Q12-62 15-54Q18-42 12-35Z',
      ink,
      0.9,
    ) +
    fill(dab([15, -66], 2.2, 1.5), '#c8402f')
  return place([-26, 6], 1, crane) + place([40, 0], -0.8, crane)
}
