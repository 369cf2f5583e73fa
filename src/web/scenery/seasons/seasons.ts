import {
  DAY,
  type Drawing,
  fill,
  glow,
  NIGHT,
  type Point,
  place,
  polygon,
  seededChance,
  times,
  trace,
  tremor,
  wash,
} from '../brush.ts'
import { paperGrain, soft } from '../canvas.ts'
import { level, type Sheet } from './ground.ts'
import { chalk, night } from './light.ts'
import { type Air, stars } from './weather.ts'
import { paletteOf, SCENES } from './year.ts'

/** The sheet in painting units, of which any window holds at least this many. */
const SHEET = { width: 700, height: 900 }
/** The height that forms are composed for, between the bars. */
const COMPOSED_HEIGHT = 820
/** An upright window has the game's tools along its foot. */
const TOOLS_PX = 64

/** How far down the status line may reach, even in large text. In a low window it stands aside, on a card. */
function statusLinePx(width: number, height: number): number {
  if (width < height) return Math.max(84, height * 0.075)
  return height > 480 ? Math.max(62, height * 0.08) : 0
}

/** The painting thins out to bare paper above `top`, wash by wash, so that text there can be read on any sky. */
function margin({ width, top, chance }: Sheet, paper: string): Drawing {
  const edge = (pass: number): Drawing => {
    const rough = tremor(chance)
    const shore = trace(80, (along) => [
      along * width,
      top + pass * 8 + rough((along * width) / 210) * (5 + pass * 5),
    ])
    return fill(polygon([...shore, [width, 0], [0, 0]]), paper, pass ? 0.4 / pass : 0.94)
  }
  return top ? times(6, edge) : []
}

/** The backdrop of a solar term, composed for a window of this size in CSS pixels, the same every time. */
export function season(windowWidth: number, windowHeight: number, term: number, dark: boolean): Drawing {
  const scene = SCENES[term]!
  const { form, reversed, hour, orb, weather, aloft = [] } = scene
  const scale = Math.min(windowWidth / SHEET.width, windowHeight / SHEET.height)
  const [width, height] = [windowWidth / scale, windowHeight / scale]
  const upright = width < height
  const top = Math.min(statusLinePx(windowWidth, windowHeight) / scale, height / 4)
  const floor = height - (upright ? Math.min(TOOLS_PX / scale, height / 8) : 0)
  const size = Math.min(0.42 + width / 2750, 1.1)
  const palette = paletteOf(term, dark)
  const chance = seededChance(term + 1)
  const sheet = {
    ...scene,
    width,
    height,
    top,
    floor,
    size,
    lift: (floor - top) / COMPOSED_HEIGHT,
    palette,
    chance,
  }

  // In an upright window the board hides all but the top of the sky.
  const orbAt: Point = [
    width - 250 * size,
    upright ? top + 85 : level(sheet, hour.altitude * COMPOSED_HEIGHT),
  ]
  const sky = wash(top, level(sheet, 300), [
    [0, palette.sky, 1],
    [0.3, palette.sky, 0.85],
    [1, palette.sky, 0],
  ])
  const whole = `M0 0H${width * 2}V${height * 2}H0Z`
  const airs = (...all: (Air | undefined)[]): Drawing =>
    all.map((air) => () => air && place([0, top], 1, air(width, floor - top, chance, palette)))
  const picture = [
    airs(dark || hour === night ? stars : undefined, weather.sky),
    orb ? place(orbAt, size, orb(palette)) : [],
    () => form(sheet),
    airs(weather.air, ...aloft),
  ]
  const theme = dark ? NIGHT : DAY
  return [
    place([0, 0], scale, [
      soft(
        [0, 0, width, height],
        [
          fill(whole, palette.mist),
          fill(whole, sky),
          // Moonlit haze behind the board keeps its pale mat light enough for the link's line.
          hour === night && !dark
            ? glow([width / 2, height * 0.45], Math.min(620, width * 0.6), height * 0.85, chalk(palette), 0.6)
            : [],
          // No wash takes evenly.
          times(9, () =>
            glow(
              [chance(0, width), chance(0, height / 2)],
              chance(160, 380),
              chance(50, 120),
              palette.mist,
              0.2,
            ),
          ),
          hour === night
            ? []
            : fill(
                `M0 0H${width * 2}V${top + 150}H0Z`,
                wash(top * 0.8, top + 150, [
                  [0, theme.paper, 0.85],
                  [0.35, theme.paper, 0.35],
                  [1, theme.paper, 0],
                ]),
              ),
          orb ? glow([reversed ? width - orbAt[0] : orbAt[0], orbAt[1]], 520, 300, palette.orb, 0.16) : [],
        ],
      ),
      reversed ? place([width, 0], -1, picture) : picture,
      paperGrain({ ...theme, paper: palette.paper }),
    ]),
    place([0, 0], scale, margin(sheet, theme.paper)),
  ]
}
