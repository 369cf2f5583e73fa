import { type Drawing, fill, glow, type Palette, type Point, place } from './brush.ts'
import { paperGrain, soft } from './canvas.ts'
import { boat, branch, geese, orb, pagoda, pine } from './figures.ts'
import { distantRidge, massif, mirrored, ripples, sandbar, summitOf } from './land.ts'

/** The sheet in painting units, of which any window holds at least this many. */
const SHEET = { width: 700, height: 900 }
const WATER_DEPTH = 150
/** Kept bare for the game's status line. */
const STATUS_LINE_PX = 70

function mist(centre: Point, reach: number, palette: Palette): Drawing {
  return glow(centre, reach, reach / 5, palette.mist, 0.9)
}

/** Ranges that rise towards the edges and leave a valley for the menu. */
function farRanges(width: number, rise: number, palette: Palette): Drawing {
  const ridges = [
    [0.12, 0.86, 0.2],
    [0.985, 1, 0.24],
    [0.3, 0.56, 0.22],
    [0.71, 0.46, 0.2],
    [0.52, 0.27, 0.2],
    [0.37, 0.29, 0.5],
    [0.64, 0.22, 0.55],
  ] as const
  return ridges.map(([across, share, strength], index): Drawing => {
    const height = rise * share
    const foot: Point = [across * width, strength * 60 - 24]
    return () =>
      distantRidge({ foot, halfWidth: width / 30 + height / 3, height, seed: 20 + index }, strength, palette)
  })
}

/** Drawn rightwards from the origin, where the left edge meets the waterline. */
function templeBank(palette: Palette): Drawing {
  const knoll = { foot: [300, 34], halfWidth: 150, height: 150, seed: 5 } as const
  return [
    massif({ foot: [255, -20], halfWidth: 140, height: 310, seed: 3 }, 0.6, palette),
    mist([290, -110], 220, palette),
    massif({ foot: [85, 10], halfWidth: 215, height: 425, seed: 4 }, 0.12, palette),
    mist([150, -95], 290, palette),
    place(summitOf(knoll), 0.95, pagoda(palette)),
    massif(knoll, 0.05, palette),
    place([60, 36], 1, sandbar(440, 1, palette)),
  ]
}

/** Drawn leftwards from the origin, where the right edge meets the waterline. */
function farBank(palette: Palette): Drawing {
  return [
    massif({ foot: [-300, 0], halfWidth: 135, height: 215, seed: 6 }, 0.55, palette),
    massif({ foot: [-130, 0], halfWidth: 165, height: 380, seed: 9 }, 0.36, palette),
    mist([-110, -70], 330, palette),
    place([-490, 8], 0.7, sandbar(400, 2, palette)),
  ]
}

/** Drawn from the bottom right corner. */
function woodedRock(palette: Palette): Drawing {
  return [
    place([-15, -75], -0.8, pine(8, palette)),
    place([-75, -70], -1.15, pine(3, palette)),
    massif({ foot: [-50, 90], halfWidth: 290, height: 190, seed: 8 }, 0, palette),
  ]
}

/** A 山水 painting composed for a window of this size in CSS pixels, the same every time. */
export function landscape(windowWidth: number, windowHeight: number, palette: Palette): Drawing {
  const scale = Math.min(windowWidth / SHEET.width, windowHeight / SHEET.height)
  const width = windowWidth / scale
  const height = windowHeight / scale
  const top = Math.min(STATUS_LINE_PX / scale, height / 4)
  const shore = height - WATER_DEPTH
  // A narrow sheet shrinks the banks and, like a hanging scroll, lets the far peaks climb instead.
  const size = Math.min(0.42 + width / 2750, (shore - top) / 660)
  const extraHeight = height - SHEET.height
  const sun: Point = [width - 290 * size + extraHeight / 8, top + 160 * size - extraHeight / 20]

  const rise = 470 * size + extraHeight / 3

  return place([0, 0], scale, [
    soft(
      [0, 0, width, height],
      [
        fill(`M0 0H${width * 2}V${height * 2}H0Z`, palette.paper),
        glow([0, top + 170], width * 0.45, height * 0.34, palette.sky, 0.8),
        glow(sun, width * 0.45, height * 0.34, palette.sky, 0.8),
        glow([width / 2, height], width, WATER_DEPTH * 1.3, palette.distance, 0.3),
        glow([width / 2, shore - 30], width, 170, palette.mist, 1),
      ],
    ),
    place(sun, size, [orb(palette), place([-150, 52], 0.9, geese(palette))]),
    place([0, shore], 1, mirrored(0, width, rise * 1.1 + 24, farRanges(width, rise, palette))),
    () => place([width, shore], size, mirrored(-600, 0, 420, farBank(palette))),
    () => place([0, shore], size, mirrored(0, 600, 460, templeBank(palette))),
    () => place([0, shore], 1, ripples(width, WATER_DEPTH, palette)),
    glow([sun[0], height - 60], 70 * size, 90, palette.orb, 0.16),
    place([width - 430 * size - width / 14, height - 62], size, boat(palette)),
    () => place([width, height], size, woodedRock(palette)),
    () => place([0, top + 20], size * 0.92, branch(palette)),
    paperGrain(palette),
  ])
}
