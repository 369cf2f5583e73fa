import {
  type Chance,
  type Drawing,
  dab,
  fill,
  glow,
  type Outline,
  type Palette,
  type Point,
  place,
  polygon,
  seededChance,
  stroke,
  times,
  trace,
  tremor,
  wash,
} from './brush.ts'
import { onScrap } from './canvas.ts'

export interface Peak {
  readonly foot: Point
  readonly halfWidth: number
  readonly height: number
  readonly seed: number
}

/** A point on the rock. `across` runs from −1 to 1 over the skyline; `depth` from 0 there to 1 at the foot. */
type Surface = (across: number, depth?: number) => Point

function karst({ foot: [x, y], halfWidth, height }: Peak, chance: Chance): Surface {
  const rough = tremor(chance)
  const lean = chance(-0.2, 0.2)
  const bluntness = chance(2.3, 3)
  return (across, depth = 0) => {
    const rise = 0.74 * Math.exp(-(Math.abs(across * 1.9) ** bluntness)) + 0.26 * (1 - across * across)
    const lift = rise * (1 + 0.07 * rough(across * 5 + 20 + depth * 3)) * (1 - depth)
    const sway = lean * lift + 0.085 * rough(lift * 7 + across * 3 + 40)
    return [x + halfWidth * (across * (1 - depth * 0.25) + sway), y - height * lift]
  }
}

function skyline(surface: Surface, steps: number): Point[] {
  return trace(steps, (along) => surface(along * 2 - 1))
}

export function summitOf(peak: Peak): Point {
  return karst(peak, seededChance(peak.seed))(0)
}

/** A summit and its shoulders, run together in one wet wash. */
export function distantRidge(peak: Peak, strength: number, palette: Palette): Drawing {
  const { foot, halfWidth, height, seed } = peak
  const chance = seededChance(seed)
  const summits = [0, -0.5, 0.45, -1, 0.95].map((offset) => {
    const x = foot[0] + halfWidth * offset * chance(0.8, 1.3)
    const wide = halfWidth * chance(0.85, 1.1)
    const tall = height * (offset ? chance(0.7, 1.05) - Math.abs(offset) * 0.45 : 1)
    return karst({ foot: [x, foot[1]], halfWidth: wide, height: tall, seed }, chance)
  })
  const paint = wash(foot[1] - height, foot[1], [
    [0, palette.distance, strength * 1.15],
    [0.45, palette.distance, strength * 0.42],
    [0.95, palette.distance, 0],
  ])
  const skylines = summits.map((summit) => polygon(skyline(summit, 64)))
  return [
    fill(skylines, paint),
    times(3, (summit) => fill(fibres(summits[summit]!, chance, 5, halfWidth / 10), paint, 0.32)),
  ]
}

/** 披麻皴, "hemp fibre" strokes: they run down the fall of the rock and crowd on its shaded side. */
function fibres(surface: Surface, chance: Chance, count: number, width: number): Outline {
  return times(count, () => {
    const across = chance(-0.55, 0.65)
    const depth = chance(0.1, 0.75) ** 2
    const length = chance(0.06, 0.24)
    const spine = trace(5, (along) =>
      surface(across + Math.sign(across) * along * length * 0.55, depth + along * length * 0.6),
    )
    return stroke(spine, width * chance(0.4, 1.2))
  })
}

/** A broad stroke just inside the right-hand skyline. Each pass is wider and lies further in. */
function shadow(surface: Surface, halfWidth: number, pass: number): Outline {
  const spine = trace(14, (along) => surface(along * 0.7 - 0.1 - pass * 0.04, 0.04 + pass * 0.04))
  return stroke(spine, halfWidth * (0.05 + pass * 0.05))
}

/** 苔点, "moss dots": far-off shrubs, in clumps along the ridge. */
function moss(surface: Surface, chance: Chance, clumps: number): Outline {
  return times(clumps, () => {
    const [x, y] = surface(chance(-0.55, 0.55), chance(0, 0.35) ** 3)
    return times(6, () => dab([x + chance(-5, 5), y + chance(-3, 6)], chance(1, 2.8), chance(0.9, 1.9)))
  })
}

function crag(peak: Peak, palette: Palette): Drawing {
  const { foot, halfWidth, height, seed } = peak
  const chance = seededChance(seed)
  const surface = karst(peak, chance)
  const pressure = tremor(chance)
  const ridge = skyline(surface, Math.round(40 + height / 8))
  const contour = stroke(ridge, 3.2, (along) => Math.max(0, 0.42 + pressure(along * 22)))
  const rock = wash(foot[1] - height, foot[1], [
    [0, palette.summit, 1],
    [0.34, palette.slope, 1],
    [0.64, palette.foot, 0.92],
    [0.86, palette.mist, 0.6],
    [1, palette.mist, 0],
  ])
  const ink = wash(foot[1] - height, foot[1], [
    [0, palette.ink, 1],
    [0.5, palette.ink, 0.7],
    [0.82, palette.ink, 0],
  ])
  return [
    fill(polygon(ridge), rock),
    fill(fibres(surface, chance, 7, halfWidth / 7), palette.paper, 0.12),
    times(3, () => fill(fibres(surface, chance, 7, halfWidth / 8), ink, 0.12)),
    times(3, (pass) => fill(shadow(surface, halfWidth, pass), ink, 0.13)),
    fill(fibres(surface, chance, height / 9, 2), ink, 0.42),
    fill(contour, ink, 0.8),
    fill(moss(surface, chance, height / 45), ink, 0.7),
  ]
}

/** A main summit with lesser crags folded in front of it. */
export function massif(peak: Peak, haze: number, palette: Palette): Drawing {
  const { foot, halfWidth, height, seed } = peak
  const [x, y] = foot
  const chance = seededChance(seed)
  const folds = times<Peak>(4, (fold) => ({
    foot: [x + (fold % 2 ? 1 : -1) * halfWidth * chance(0.25, 0.5), y + fold * 5],
    halfWidth: halfWidth * chance(0.5, 0.7),
    height: height * (0.78 - fold * 0.14),
    seed: seed * 100 + fold,
  }))
  const crags = [peak, ...folds].map((one) => () => crag(one, palette))
  const box = [x - halfWidth * 1.4, y - height * 1.1, x + halfWidth * 1.4, y + 20] as const
  return haze ? onScrap(box, crags, (scrap) => scrap(1 - haze)) : crags
}

/** Land that stands on the line y = 0, over its faint reflection. */
export function mirrored(left: number, right: number, height: number, land: Drawing): Drawing {
  return onScrap([left, -height, right, 60], land, (lay) => [place([0, 34], 1, lay(0.2), -0.45), lay(1)])
}

/** Groups of fine lines below the line y = 0, longer as they come nearer. */
export function ripples(width: number, depth: number, palette: Palette): Drawing {
  const chance = seededChance(5)
  const lines = (thickness: number): Outline =>
    times(width / 130, () => {
      const [left, top] = [chance(-60, width), chance(36, depth)]
      return times(3, (row) => {
        const [x, length] = [left + chance(-40, 40), chance(0.5, 1.4) * (top + 20)]
        const wave = trace(8, (along) => [x + along * length, top + row * 5 + Math.sin(along * 7) * 0.8])
        return stroke(wave, thickness)
      })
    })
  return [fill(lines(3), palette.paper, 0.6), fill(lines(1.1), palette.distance, 0.5)]
}

/** A low spit with a grove on it, reaching right from the origin. */
export function sandbar(length: number, seed: number, palette: Palette): Drawing {
  const chance = seededChance(seed)
  const rough = tremor(chance)
  const spits = times(4, (spit) => {
    const [start, reach] = [chance(-0.2, 0.3), chance(0.5, 0.9)]
    const edge = (drop: number) =>
      trace(20, (along) => [
        (start + along * reach) * length,
        spit * 4 + drop + rough(along * 9 + spit * 9) * 2,
      ])
    return [fill(stroke(edge(-4), 10), palette.slope, 0.3), fill(stroke(edge(0), 1.6), palette.ink, 0.4)]
  })
  const grove = times(16, (tree) => {
    const [x, tall] = [length * ((tree % 2 ? 0.2 : 0.8) + chance(-0.1, 0.1)), chance(12, 32)]
    const trunk = trace(1, (along) => [x, 2 - tall * along])
    const leaves = times(8, () => dab([x + chance(-8, 8), -tall * chance(0.45, 1.1)], chance(2, 4.5), 1.3))
    return [
      glow([x, -tall * 0.75], 14, tall / 2, palette.foliage, 0.35),
      fill([leaves, stroke(trunk, 1.6, (along) => 1 - along)], palette.foliage, 0.6),
    ]
  })
  return [spits, grove]
}
