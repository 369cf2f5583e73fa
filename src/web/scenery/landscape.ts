import { bloom, dab, fill, place, repeat, seededChance, stroke, trace, wash } from './brush.ts'
import { boat, geese, pagoda } from './figures.ts'
import type { Palette } from './palette.ts'
import { distantPeak, massif } from './peaks.ts'
import { pine, plumBranch } from './plants.ts'

export { DAY, NIGHT } from './palette.ts'

export function paintLandscape(windowWidth: number, windowHeight: number, palette: Palette): string {
  const scale = Math.min(windowWidth / 760, windowHeight / 900)
  const width = windowWidth / scale
  const height = windowHeight / scale
  const shore = height - 130
  const bank = Math.min(1, 0.3 + width / 2300)
  const chance = seededChance(5)
  const mist = (x: number, y: number, r: number): string => fill(dab([x, y], r, r / 6), 'url(#paper)', 0.85)
  const left =
    massif({ foot: [250, -20], halfWidth: 120, height: 290, seed: 3 }, 0.5, palette) +
    mist(250, -70, 260) +
    massif({ foot: [70, 20], halfWidth: 190, height: 450, seed: 4 }, 0.08, palette) +
    mist(60, -90, 260) +
    massif({ foot: [300, 40], halfWidth: 130, height: 150, seed: 5 }, 0.15, palette) +
    place([296, -108], 0.9, pagoda(palette))
  const right =
    massif({ foot: [-270, -20], halfWidth: 120, height: 270, seed: 6 }, 0.5, palette) +
    massif({ foot: [-80, 10], halfWidth: 170, height: 400, seed: 7 }, 0.2, palette) +
    mist(-160, -70, 300) +
    massif({ foot: [-50, 190], halfWidth: 260, height: 170, seed: 8 }, 0, palette) +
    place([-70, 50], -1.1, pine(3, palette))
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${[
    ...(['paper', 'distance', 'foliage', 'lantern', 'orb'] as const).map((pigment) =>
      bloom(pigment, palette[pigment]),
    ),
    fill(`M0 0H${width}V${height}H0Z`, palette.paper),
    place(
      [width - 260 * bank, shore - 520 * bank],
      bank,
      wash('disc', -60, 60, [
        [0, palette.orb, 0.85],
        [1, palette.orb, 0.35],
      ]) +
        fill(dab([0, 0], 200), 'url(#orb)', 0.13) +
        fill(dab([0, 0], 58), 'url(#disc)') +
        place([-130, 50], 1, geese(palette)),
    ),
    repeat(30, (i) => {
      const at = chance(0, 1)
      const h = (70 + 380 * Math.abs(at - 0.5) ** 1.5 * 2 * bank) * chance(0.7, 1.2)
      return distantPeak(
        { foot: [at * width, shore - 20], halfWidth: 50 + h * 0.3, height: h, seed: i + 20 },
        chance(0.15, 0.4),
        palette,
      )
    }),
    place([0, shore], bank, left),
    fill(
      repeat(50, () => {
        const x = chance(0, width),
          y = shore + chance(10, 130),
          l = chance(30, 140)
        return stroke(
          trace(6, (a) => [x + a * l, y + Math.sin(a * 6)]),
          1.4,
        )
      }),
      palette.distance,
      0.4,
    ),
    place([width, shore], bank, right),
    place([width * 0.62, shore + 65], 0.9, boat(palette)),
    place([0, 70 / scale + 30], bank * 0.9, plumBranch(palette)),
  ].join('')}</svg>`
}
