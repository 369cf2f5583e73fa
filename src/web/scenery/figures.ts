import {
  type Chance,
  type Drawing,
  dab,
  fill,
  glow,
  line,
  type Palette,
  type Point,
  place,
  seededChance,
  stroke,
  times,
  trace,
  tremor,
  wash,
} from './brush.ts'

/** Relative moves that draw a half wheel of needles and return to its hub. */
const NEEDLE_FAN =
  'l-16 1 16-1-15-4 15 4-11-7 11 7-7-10 7 10-2-11 2 11 3-10-3 10 8-10-8 10 12-7-12 7 16-3-16 3'

/** A pine about 200 tall, rooted at the origin and leaning right. */
export function pine(seed: number, palette: Palette): Drawing {
  const chance = seededChance(seed)
  const bend = tremor(chance)
  const trunk = (along: number): Point => [
    along * 50 + Math.sin(along * 7) * 13 + bend(along * 5) * 9,
    -along * 200,
  ]
  const wood = [stroke(trace(24, trunk), 12, (along) => 1.1 - along * 0.9)]
  const shade: Drawing[] = []
  let needles = ''
  for (let tier = 0; tier < 7; tier++) {
    const [x, y] = trunk(0.46 + tier * 0.09)
    const reach = (tier % 2 ? -0.65 : 1) * (100 - tier * 13) * chance(0.8, 1.15)
    const bough = (along: number): Point => [
      x + reach * along,
      y + along * 12 + bend(tier * 5 + along * 3) * 9 * along,
    ]
    wood.push(stroke(trace(8, bough), 4.5, (along) => 1 - along * 0.8))
    for (let tuft = 0; tuft < 10 - tier; tuft++) {
      const [boughX, boughY] = bough(chance(0.3, 1.1))
      const [tuftX, tuftY] = [boughX + chance(-9, 9), boughY - chance(0, 9)]
      shade.push(glow([tuftX, tuftY - 3], 23, 12, palette.foliage, 0.55))
      needles += `M${Math.round(tuftX)} ${Math.round(tuftY)}${NEEDLE_FAN}`
    }
  }
  return [shade, fill(wood, palette.ink, 0.92), line(needles, palette.ink, 0.6, 0.7)]
}

/** What grows at one spot on a branch. */
export type Adornment = (centre: Point, chance: Chance, palette: Palette) => Drawing

/** A branch about 400 long, growing right from the origin. Unless adorned otherwise, it is a plum in flower. */
export function branch(palette: Palette, adorn?: Adornment): Drawing {
  const chance = seededChance(12)
  const limbs: readonly (readonly [width: number, ...joints: Point[]])[] = [
    [22, [-30, -6], [48, 30], [92, 26], [150, 66], [214, 58], [268, 88], [385, 80]],
    [9, [44, 28], [78, 88], [122, 112], [140, 160], [190, 196]],
    [6, [92, 28], [142, 4], [180, 10], [250, -12]],
    [5, [150, 66], [190, 112], [262, 142]],
    [4, [214, 58], [262, 32], [322, 26]],
    [3, [268, 88], [296, 116], [334, 126]],
    [3, [78, 88], [62, 132], [70, 172]],
  ]
  const wood: Drawing[] = []
  const flowers: Drawing[] = []
  for (const [width, ...joints] of limbs) {
    const knots = tremor(chance)
    const limb = (along: number): Point => {
      const run = along * (joints.length - 1)
      const [x0, y0] = joints[Math.floor(run)]!
      const [x1, y1] = joints[Math.ceil(run)]!
      return [x0 + (x1 - x0) * (run % 1), y0 + (y1 - y0) * (run % 1) + knots(run * 2) * 3 * along]
    }
    const taper = (along: number): number => (1.06 - along) * (1 + knots(along * 18) * 0.3)
    const spine = trace(36, limb)
    const underside = spine.map(([x, y]): Point => [x, y + width / 12])
    wood.push(
      fill(stroke(spine, width, taper), palette.ink, 0.65),
      fill(stroke(underside, width / 2, taper), palette.ink, 0.8),
    )
    const grown = times(joints.length + 2, (index) => {
      const [x, y] = limb(0.3 + (0.7 * (index + chance(0, 0.9))) / (joints.length + 2))
      const centre: Point = [x + chance(-5, 5), y + chance(-9, 9)]
      if (adorn) return adorn(centre, chance, palette)
      if (index > joints.length || chance(0, 1) < 0.25)
        return fill(dab(centre, chance(2.2, 3.6)), palette.blossom)
      return blossom(centre, chance(4, 6.4), chance(0, 6), chance(0.5, 0.9), palette)
    })
    flowers.push(grown)
  }
  return [wood, flowers]
}

function blossom([x, y]: Point, size: number, turn: number, strength: number, palette: Palette): Drawing {
  const around = (fifth: number, radius: number): Point => {
    const angle = turn + fifth * Math.PI * 0.4
    return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius * 0.88]
  }
  const stamens = times(5, (stamen) => dab(around(stamen + 0.5, size * 0.62), 0.7))
  return [
    fill(dab([x, y], size * 1.2), palette.paper, 0.8),
    times(5, (petal) => fill(dab(around(petal, size), size * 0.76), palette.blossom, strength)),
    fill([dab([x, y], size * 0.26), stamens], palette.blossomHeart),
  ]
}

const EAVES = 'M-11 0V-11H-9V0ZM9 0V-11H11V0ZM-22-15Q-13-11-7-19H7Q13-11 22-15Q19-9 11-10H-11Q-19-9-22-15Z'

/** Five storeys with upturned eaves, standing on the origin. */
export function pagoda(palette: Palette): Drawing {
  const storey = [
    fill('M-10 0V-12H10V0Z', palette.foot),
    fill('M-3-1V-7Q0-10 3-7V-1Z', palette.lantern),
    fill(EAVES, palette.ink, 0.9),
  ]
  return [
    fill('M-13 0H13L16 12H-16Z', palette.ink, 0.7),
    times(5, (level) => place([0, -level * (17.6 - level * 0.8)], 1 - level * 0.1, storey)),
    fill('M-5-68Q-1-72 0-88Q1-72 5-68Z', palette.ink),
  ]
}

/** A sampan with its boatman and lantern, floating on the origin. */
export function boat(palette: Palette): Drawing {
  const hull = 'M-56-11Q-20 1 30-4L54-12Q44 3 24 4H-28Q-46 1-56-11Z'
  const boatman = 'M26-4Q25-17 30-23H35Q39-15 37-5ZM22-23L32-31 43-24Q32-21 22-23ZM25-40 26-40 58 16 57 16Z'
  const awning = 'M-28-4Q-27-21-15-21H2Q12-19 13-3Z'
  return [
    glow([0, 9], 70, 8, palette.distance, 0.8),
    glow([-47, -21], 26, 26, palette.lantern, 0.22),
    glow([-47, 15], 5, 13, palette.lantern, 0.35),
    fill(awning, palette.slope),
    fill('M-8-3Q-7-19 2-20Q11-18 12-3ZM-38-5-41-29-48-28V-29L-40-31-37-5Z', palette.ink, 0.75),
    fill(hull + boatman, palette.ink, 0.92),
    fill(dab([-47, -23], 3.2, 4.2), palette.lantern),
  ]
}

/** A skein of geese trailing right from the origin. */
export function geese(palette: Palette): Drawing {
  const wingsUp = 'M-13-7Q-4-7 0 0Q5-9 14-10Q5-6 1 3H-2Q-5-4-13-7Z'
  const wingsLevel = 'M-14 1Q-6-6 0 0Q7-7 15-2Q7-4 1 3H-2Q-6-3-14 1Z'
  return times(5, (bird) =>
    place(
      [bird * 31, (bird % 2) * 17 - bird * 11],
      0.95 - bird * 0.11,
      fill(bird % 2 ? wingsLevel : wingsUp, palette.ink, 0.75),
    ),
  )
}

/** The sun or the moon at the origin, with wisps of cloud drifting over it. */
export function orb(palette: Palette): Drawing {
  const disc = wash(-60, 60, [
    [0, palette.orb, 1],
    [1, palette.orb, 0.55],
  ])
  return [
    glow([0, 0], 190, 190, palette.orb, 0.13),
    fill(dab([0, 0], 60), disc),
    glow([36, 28], 120, 7, palette.sky, 0.6),
    glow([-30, 50], 140, 18, palette.sky, 0.75),
  ]
}
