import {
  type Chance,
  dab,
  fill,
  type Point,
  polygon,
  repeat,
  seededChance,
  stroke,
  trace,
  tremor,
  wash,
} from './brush.ts'
import type { Palette } from './palette.ts'

export interface Peak {
  readonly foot: Point
  readonly halfWidth: number
  readonly height: number
  /** Decides the shape and names the peak's paints, so no two peaks may share one. */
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
export function distantRidge(peak: Peak, strength: number, palette: Palette): string {
  const { foot, halfWidth, height, seed } = peak
  const chance = seededChance(seed)
  const summits = [0, -0.5, 0.45, -1, 0.95].map((offset) =>
    karst(
      {
        foot: [foot[0] + halfWidth * offset * chance(0.8, 1.3), foot[1]],
        halfWidth: halfWidth * chance(0.85, 1.1),
        height: height * (offset ? chance(0.7, 1.05) - Math.abs(offset) * 0.45 : 1),
        seed,
      },
      chance,
    ),
  )
  const paint = `url(#far${seed})`
  return (
    wash(`far${seed}`, foot[1] - height, foot[1], [
      [0, palette.distance, strength * 1.15],
      [0.45, palette.distance, strength * 0.42],
      [0.95, palette.distance, 0],
    ]) +
    fill(summits.map((summit) => polygon(skyline(summit, 64))).join(''), paint) +
    repeat(3, (summit) => fill(fibres(summits[summit]!, chance, 5, halfWidth / 10), paint, 0.32))
  )
}

/** 披麻皴, "hemp fibre" strokes: they run down the fall of the rock and crowd on its shaded side. */
function fibres(surface: Surface, chance: Chance, count: number, width: number): string {
  return repeat(count, () => {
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
function shadow(surface: Surface, halfWidth: number, pass: number): string {
  const spine = trace(14, (along) => surface(along * 0.7 - 0.1 - pass * 0.04, 0.04 + pass * 0.04))
  return stroke(spine, halfWidth * (0.05 + pass * 0.05))
}

/** 苔点, "moss dots": far-off shrubs, in clumps along the ridge. */
function moss(surface: Surface, chance: Chance, clumps: number): string {
  return repeat(clumps, () => {
    const [x, y] = surface(chance(-0.55, 0.55), chance(0, 0.35) ** 3)
    return repeat(6, () => dab([x + chance(-5, 5), y + chance(-3, 6)], chance(1, 2.8), chance(0.9, 1.9)))
  })
}

function crag(peak: Peak, palette: Palette): string {
  const { foot, halfWidth, height, seed } = peak
  const chance = seededChance(seed)
  const surface = karst(peak, chance)
  const pressure = tremor(chance)
  const ridge = skyline(surface, Math.round(40 + height / 8))
  const ink = `url(#ink${seed})`
  return [
    wash(`rock${seed}`, foot[1] - height, foot[1], [
      [0, palette.summit, 1],
      [0.34, palette.slope, 1],
      [0.64, palette.foot, 0.92],
      [0.86, palette.mist, 0.6],
      [1, palette.mist, 0],
    ]),
    wash(`ink${seed}`, foot[1] - height, foot[1], [
      [0, palette.ink, 1],
      [0.5, palette.ink, 0.7],
      [0.82, palette.ink, 0],
    ]),
    fill(polygon(ridge), `url(#rock${seed})`),
    fill(fibres(surface, chance, 7, halfWidth / 7), palette.paper, 0.12),
    repeat(3, () => fill(fibres(surface, chance, 7, halfWidth / 8), ink, 0.12)),
    repeat(3, (pass) => fill(shadow(surface, halfWidth, pass), ink, 0.13)),
    fill(fibres(surface, chance, height / 9, 2), ink, 0.42),
    fill(
      stroke(ridge, 3.2, (along) => Math.max(0, 0.42 + pressure(along * 22))),
      ink,
      0.8,
    ),
    fill(moss(surface, chance, height / 45), ink, 0.7),
  ].join('')
}

/** A main summit with lesser crags folded in front of it. */
export function massif(peak: Peak, haze: number, palette: Palette): string {
  const { foot, halfWidth, height, seed } = peak
  const chance = seededChance(seed)
  const folds = repeat(4, (fold) =>
    crag(
      {
        foot: [foot[0] + (fold % 2 ? 1 : -1) * halfWidth * chance(0.25, 0.5), foot[1] + fold * 5],
        halfWidth: halfWidth * chance(0.5, 0.7),
        height: height * (0.78 - fold * 0.14),
        seed: seed * 100 + fold,
      },
      palette,
    ),
  )
  return `<g opacity="${1 - haze}">${crag(peak, palette)}${folds}</g>`
}
