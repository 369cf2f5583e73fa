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
  return (across, depth = 0) => {
    const rise = 0.74 * Math.exp(-(Math.abs(across * 1.9) ** 2.8)) + 0.26 * (1 - across * across)
    const lift = rise * (1 + 0.085 * rough(across * 6 + 20 + depth * 3)) * (1 - depth)
    const sway = lean * lift + 0.085 * rough(lift * 7 + across * 3 + 40)
    return [x + halfWidth * (across * (1 - depth * 0.25) + sway), y - height * lift]
  }
}

function skyline(surface: Surface, depth: number = 0): Point[] {
  return trace(90, (along) => surface(along * 2 - 1, depth))
}

/** One wet wash, darker where it dried at the edge. */
export function distantPeak(peak: Peak, strength: number, palette: Palette): string {
  const surface = karst(peak, seededChance(peak.seed))
  const id = `far${peak.seed}`
  return (
    wash(id, peak.foot[1] - peak.height, peak.foot[1], [
      [0, palette.distance, strength],
      [0.45, palette.distance, strength * 0.55],
      [0.95, palette.distance, 0],
    ]) +
    fill(polygon(skyline(surface)), `url(#${id})`, 0.8) +
    repeat(4, (pass) => fill(stroke(skyline(surface, pass * 0.035), 2 + pass * 4), `url(#${id})`, 0.13))
  )
}

/** 披麻皴, "hemp fibre" strokes: they run down the fall of the rock and crowd on its shaded side. */
function fibres(surface: Surface, chance: Chance, count: number, width: number): string {
  return repeat(count, () => {
    const across = chance(-0.55, 0.65)
    const depth = chance(0.1, 0.75) ** 2
    const length = chance(0.06, 0.24)
    const spine = trace(7, (along) =>
      surface(across + Math.sign(across) * along * length * 0.55, depth + along * length * 0.6),
    )
    return stroke(spine, width * chance(0.4, 1.2))
  })
}

/** 苔点, "moss dots": far-off shrubs, in clumps along the ridge. */
function moss(surface: Surface, chance: Chance, clumps: number): string {
  return repeat(clumps, () => {
    const [x, y] = surface(chance(-0.55, 0.55), chance(0, 0.35) ** 3)
    return repeat(6, () => dab([x + chance(-7, 7), y + chance(-4, 5)], chance(1.2, 3.4), chance(0.7, 1.6)))
  })
}

function crag(peak: Peak, palette: Palette): string {
  const { foot, halfWidth, height, seed } = peak
  const chance = seededChance(seed)
  const surface = karst(peak, chance)
  const pressure = tremor(chance)
  const ridge = skyline(surface)
  const ink = `url(#ink${seed})`
  return [
    wash(`rock${seed}`, foot[1] - height, foot[1], [
      [0, palette.summit, 1],
      [0.34, palette.slope, 1],
      [0.68, palette.foot, 0.92],
      [0.88, palette.paper, 0.7],
      [1, palette.paper, 0],
    ]),
    wash(`ink${seed}`, foot[1] - height, foot[1], [
      [0, palette.ink, 1],
      [0.5, palette.ink, 0.7],
      [0.9, palette.ink, 0],
    ]),
    fill(polygon(ridge), `url(#rock${seed})`),
    repeat(5, (pass) => fill(polygon(skyline(surface, 0.04 + pass * 0.07)), palette.paper, 0.05)),
    repeat(5, () => fill(fibres(surface, chance, 7, halfWidth / 9), ink, 0.07)),
    fill(fibres(surface, chance, height / 7, 1.5), ink, 0.4),
    fill(
      stroke(ridge, 2.6, (along) => Math.max(0, 0.55 + pressure(along * 22))),
      ink,
      0.8,
    ),
    fill(moss(surface, chance, height / 22), ink, 0.7),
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
