import { dab, fill, glow, place, repeat } from './brush.ts'
import type { Palette } from './palette.ts'

/** Five storeys with upturned eaves, standing on the origin. */
export function pagoda(palette: Palette): string {
  const storey =
    fill('M-10 0V-12H10V0Z', palette.foot) +
    fill('M-3-1V-7Q0-10 3-7V-1Z', palette.lantern) +
    fill(
      'M-11 0V-11H-9V0ZM9 0V-11H11V0ZM-22-15Q-13-11-7-19H7Q13-11 22-15Q19-9 11-10H-11Q-19-9-22-15Z',
      palette.ink,
      0.9,
    )
  return (
    fill('M-13 0H13L16 12H-16Z', palette.ink, 0.7) +
    repeat(5, (level) => place([0, -level * (17.6 - level * 0.8)], 1 - level * 0.1, storey)) +
    fill('M-5-68Q-1-72 0-88Q1-72 5-68Z', palette.ink)
  )
}

/** A sampan with its boatman and lantern, floating on the origin. */
export function boat(palette: Palette): string {
  const hull = 'M-56-11Q-20 1 30-4L54-12Q44 3 24 4H-28Q-46 1-56-11Z'
  const boatman = 'M26-4Q25-17 30-23H35Q39-15 37-5ZM22-23L32-31 43-24Q32-21 22-23ZM25-40 26-40 58 16 57 16Z'
  const awning = 'M-28-4Q-27-21-15-21H2Q12-19 13-3Z'
  return (
    glow([0, 9], 70, 8, 'distance', 0.8) +
    glow([-47, -21], 26, 26, 'lantern', 0.22) +
    glow([-47, 15], 5, 13, 'lantern', 0.35) +
    fill(awning, palette.slope) +
    fill('M-8-3Q-7-19 2-20Q11-18 12-3ZM-38-5-41-29-48-28V-29L-40-31-37-5Z', palette.ink, 0.75) +
    fill(hull + boatman, palette.ink, 0.92) +
    fill(dab([-47, -23], 3.2, 4.2), palette.lantern)
  )
}

/** A skein of geese trailing right from the origin. */
export function geese(palette: Palette): string {
  const wingsUp = 'M-13-7Q-4-7 0 0Q5-9 14-10Q5-6 1 3H-2Q-5-4-13-7Z'
  const wingsLevel = 'M-14 1Q-6-6 0 0Q7-7 15-2Q7-4 1 3H-2Q-6-3-14 1Z'
  return repeat(5, (bird) =>
    place(
      [bird * 31, (bird % 2) * 17 - bird * 11],
      0.95 - bird * 0.11,
      fill(bird % 2 ? wingsLevel : wingsUp, palette.ink, 0.75),
    ),
  )
}
