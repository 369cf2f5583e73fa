import {
  type Drawing,
  dab,
  fill,
  glow,
  line,
  type Point,
  place,
  seededChance,
  stroke,
  times,
  trace,
} from '../brush.ts'
import { soft } from '../canvas.ts'
import { massif } from '../land.ts'
import { reeds, willow } from '../seasons/plants.ts'
import { lantern, roof, storey } from './buildings.ts'
import {
  BLUE,
  brushed,
  GOLD,
  GREEN,
  halo,
  type Light,
  lamplit,
  oval,
  painted,
  RED,
  type Scene,
  SKIN,
  TILE,
  turned,
  WHITE,
  WOOD,
} from './ink.ts'
import { aside, ranges, sky, slope, sunOrMoon, waves } from './nature.ts'
import { head, sitter } from './people.ts'

function dragonHead(colour: string, mane: string, light: Light): Drawing {
  const lock = painted(
    'M0-9Q-22-16-32-4Q-40 0-48-6Q-40 12-22 7Q-10 6 0 9Z',
    mane,
    light,
    1.1,
    brushed('M0 0Q-20-6-36 3', light.ink, 0.8, 0.5),
  )
  return [
    [-1.2, -0.7, -0.2, 0.3].map((angle) => turned(angle, lock)),
    painted('M6-18Q0-34-10-38L-26-50Q-12-48-4-42L-5-54Q4-44 5-35Q13-28 14-18Z', GOLD, light, 1.1),
    painted('M12 16Q14 34 2 40Q20 38 24 28Q26 34 24 38Q36 30 34 18Z', mane, light, 1),
    fill('M10-2H52L44 16H10Z', '#7a2018'),
    fill('M28 1l3 7 3-7 3 6 3-6 4 9 4-10ZM30 14l3-5 3 6 4-7 3 8Z', WHITE),
    painted(
      'M-8 6C-14-14 4-24 14-21Q24-28 30-15Q40-11 45-19Q60-24 58-7Q56 2 44 1L22 2Q16 8 26 12L48 14Q50 22 38 22Q4 26-8 6Z',
      colour,
      light,
      1.5,
      [brushed('M56-2Q40 0 22 0Q10 8 24 15L48 17M4-6Q-4 4 6 12', GOLD, 3, 1)],
    ),
    painted(oval([20, -12], 6, 5), WHITE, light, 1, fill(dab([22, -12], 2.8), light.ink)),
    brushed('M10-17Q18-24 29-17M50-13L53-11', light.ink, 2.4),
    brushed('M52-6C72-8 62-30 78-32M46-5C34-4 40 8 62 6Q72 6 74 14', GOLD, 1.6, 1),
  ]
}

/** Leans into a stroke of the paddle, whose blade is in the water. */
function paddler(shirt: string, band: string, light: Light): Drawing {
  return [
    painted(
      'M-14 0Q-12-24 4-32Q16-32 15-20Q8-10 9 0Z',
      shirt,
      light,
      1.2,
      brushed('M-14-5H10', light.tint(band), 4),
    ),
    place([13, -38], 0.8, [head('grown', light), brushed('M9-5Q0-7-9-3L-20-7M-9-3L-18 2', band, 3, 1)]),
    brushed('M27-30L6 18', light.tint('#5a3a26'), 2.6, 1),
    painted('M5 12L12 15L4 38L-6 34Z', GOLD, light, 1),
    [
      [light.ink, 6],
      [light.tint(SKIN), 4.4],
    ].map(([colour, width]) => brushed('M5-24Q6-12 18-8M14-26L25-25', colour as string, width as number, 1)),
  ]
}

/** White water thrown up at a point. */
function splash([x, y]: Point, size: number, light: Light): Drawing {
  const chance = seededChance(Math.round(x))
  return place([x, y], size, [
    painted(
      'M-30 4Q-14 0-10-9Q-2-16 3-9Q-3-8 0-3Q10-12 16-5Q11-3 14 0Q22 0 28 4Q0 9-30 4Z',
      '#ffffff',
      light,
      0,
    ),
    brushed('M-30 4Q-14 0-10-9Q-2-16 3-9Q-3-8 0-3Q10-12 16-5Q11-3 14 0', light.summit, 0.9),
    fill(
      times(6, () => dab([chance(-16, 22), chance(-24, -10)], chance(0.7, 1.6))),
      light.tint(WHITE),
    ),
  ])
}

/** About 560 long, floating on the origin and heading right. */
function dragonBoat(colour: string, trim: string, shirt: string, light: Light): Drawing {
  const lit = lamplit(light)
  const scales = times(8, (row) =>
    times(row < 5 ? 9 : 38, (scale) => {
      const x = (row < 5 ? [-262, 196][scale % 2]! + (scale >> 1) * 13 : scale * 13 - 250) + (row % 2) * 6
      return `M${x} ${row * 9 - 68}Q${x - 11} ${row * 9 - 63} ${x} ${row * 9 - 58}`
    }).join(''),
  )
  const pennant = 'M-196-140Q-222-146-240-132Q-262-122-282-126Q-262-106-236-108Q-214-100-194-96Z'
  return [
    glow([0, 20], 290, 26, light.summit, 0.5),
    halo([0, -30], 320, light, 100),
    brushed('M-190-20L-196-150', light.ink, 3),
    painted(pennant, trim, lit, 1.5, [
      brushed(pennant, lit.tint(colour), 9, 1),
      fill(dab([-216, -121], 7), lit.tint(colour)),
    ]),
    light.night ? place([-180, -128], 0.8, lantern(light)) : [],
    [0, 0.5, 1].map((angle) =>
      place(
        [-246, -66],
        1,
        turned(angle, painted('M4 6Q-16 8-22-4Q-28-10-40-8Q-28-22-14-14Q-2-12 6-4Z', trim, lit, 1.1)),
      ),
    ),
    place([166, -24], -0.78, sitter('grown', trim, lit, 'raised')),
    brushed('M145-73L128-90', light.tint(WOOD), 2.6, 1),
    painted(
      'M106-54Q98-38 106-20H134Q142-38 134-54Z',
      RED,
      lit,
      1.5,
      brushed('M102-47Q120-42 138-47M102-27Q120-22 138-27', GOLD, 1.6),
    ),
    painted(oval([120, -54], 14, 4), WHITE, lit, 1),
    painted(
      'M-252-70Q-234-26-180-24Q0-14 170-24C206-26 204-50 204-78L232-76C244-30 220 8 160 8H-170Q-252 2-252-70Z',
      colour,
      lit,
      2,
      [
        line(scales.join(''), lit.tint(GOLD), 0.9, 0.9),
        brushed('M-180-22Q0-12 176-22M232-76C244-30 220 8 160 8', lit.tint(trim), 8, 1),
      ],
    ),
    place([218, -84], 1.05, dragonHead(colour, trim, lit)),
    times(6, (seat) =>
      place([seat * 45 - 160, -19], 1, turned(Math.sin(seat * 2.4) * 0.1 + 0.1, paddler(shirt, colour, lit))),
    ),
    times(6, (seat) => splash([seat * 45 - 163, 16], 0.75, light)),
    splash([206, 5], 1.5, light),
    splash([-222, 4], 1.2, light),
    fill(
      times(4, (wake) =>
        stroke(
          trace(10, (along) => [-200 - along * 130, 6 + wake * 5 * along + Math.sin(along * 9 + wake) * 2]),
          2.6,
        ),
      ),
      light.tint(WHITE),
      0.8,
    ),
  ]
}

function farBank(light: Light): Drawing {
  const house = [storey(36, 34, 3, RED, light), place([0, -34], 1, roof(56, 32, 24, TILE, light))]
  return [
    massif({ foot: [90, 225], halfWidth: 200, height: 340, seed: 4 }, 0, light),
    slope('M-60 190Q200 176 470 204', 40, '#6c9c68', light),
    place([290, 192], 0.6, house),
    place([225, 198], 0.75, house),
    place([365, 194], 0.55, willow.whole(3, light)),
    place([120, 194], 0.7, willow.whole(8, light)),
  ]
}

/** Two dragon boats race down a river. */
export const boatRace: Scene = (view, light) => {
  const chance = seededChance(2)
  const { left, right, bottom } = view
  return [
    sky(view, 200, '#4f9fa8', light),
    sunOrMoon([600, Math.max(view.top + 50, -30)], 0.55, light),
    ranges(view, 205, 190, 47, light),
    soft([-410, 190, 1110, 610], glow([350, 400], 760, 210, light.tint('#5aa4ac'), 0.5)),
    aside(view, massif({ foot: [-70, 225], halfWidth: 190, height: 300, seed: 9 }, 0.4, light)),
    () => farBank(light),
    waves(view, 225, 44, light),
    () => place([420, 318], 0.82, dragonBoat(GREEN, GOLD, WHITE, light)),
    () => place([335, 478], 1.1, dragonBoat(RED, BLUE, '#f0cc6a', light)),
    times(10, (tuft) =>
      place(
        [tuft % 2 ? left + chance(0, 170) : right - chance(0, 220), bottom + 10],
        chance(1.3, 2.2),
        reeds(chance, light),
      ),
    ),
  ]
}
