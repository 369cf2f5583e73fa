import {
  type Chance,
  type Drawing,
  dab,
  fill,
  glow,
  type Outline,
  type Point,
  place,
  polygon,
  seededChance,
  stroke,
  times,
  trace,
  tremor,
  wash,
} from '../brush.ts'
import { soft } from '../canvas.ts'
import { blend } from '../colours.ts'
import { orb } from '../figures.ts'
import { distantRidge } from '../land.ts'
import { blade } from '../seasons/plants.ts'
import { between, box, brushed, type Light, linesOf, oval, painted, type View, WHITE } from './ink.ts'

/** Bare paper, warmed above the horizon and washed with `ground` below it; stars by night. */
export function sky(
  { left, top, right, bottom }: View,
  horizon: number,
  ground: string,
  light: Light,
): Drawing {
  const chance = seededChance(3)
  const paint = wash(top, bottom, [
    [0, light.sky, 0.1],
    [((horizon - top) / (bottom - top)) * 0.55, light.sky, 1],
    [(horizon - top) / (bottom - top), light.mist, 1],
    [1, light.tint(ground), 0.55],
  ])
  const all = box(left - 99, top - 99, right + 99, bottom + 99)
  const stars = times(light.night ? (horizon - top) / 9 : 0, () =>
    dab([chance(left, right), chance(top, (top + horizon * 2) / 3 - 60)], chance(0.4, 1.4)),
  )
  return [
    soft([left, top, right, bottom], [fill(all, light.paper), fill(all, paint)]),
    fill(stars, light.orb, 0.55),
  ]
}

export function sunOrMoon(at: Point, size: number, light: Light): Drawing {
  return place(at, size, orb(light))
}

/** Far hills from edge to edge, with their feet at the height `foot`. */
export function ranges(
  { left, right }: View,
  foot: number,
  height: number,
  seed: number,
  light: Light,
): Drawing {
  const chance = seededChance(seed)
  return times((right - left) / 350 + 0.2, (index) => {
    const peak = {
      foot: [left + index * 350 + 60 + chance(-50, 50), foot] as const,
      halfWidth: chance(130, 190),
      height: height * chance(0.5, 1),
      seed: seed + index,
    }
    return () => distantRidge(peak, index % 2 ? 0.24 : 0.4, light)
  })
}

/** What only a wide window has room for, beyond the controls. */
export function aside({ right }: View, drawing: Drawing): Drawing {
  return right > 900 ? place([right, 0], 1, drawing) : []
}

/** A mossy rock that sits on `foot`. */
export function boulder(
  [x, y]: Point,
  half: number,
  height: number,
  light: Light,
  colour = '#7fa08e',
): Drawing {
  return () => {
    const chance = seededChance(Math.round(x + y * 3))
    const rough = tremor(chance)
    const lean = chance(-0.3, 0.3)
    const edge = (along: number): Point => {
      const swell = 1 + rough(along * 6) * 0.2
      const rise = Math.abs(Math.sin(along * Math.PI)) ** 0.7 * swell
      return [x + (lean * rise - Math.cos(along * Math.PI) * swell) * half, y - rise * height]
    }
    const crease = (): Point[] => {
      const start = chance(0.2, 0.85)
      const [length, end] = [chance(0.3, 0.8), edge(start)[0] + (start - 0.6) * half]
      return trace(5, (along) => {
        const [across, down] = between(edge(start), [end, y], along * length)
        return [across + rough(start * 40 + along * 2) * half * 0.14, down]
      })
    }
    const moss = times(3 + half / 20, () => {
      const [across, down] = edge(chance(0.2, 0.8))
      return times(4, () => dab([across + chance(-5, 5), down + chance(-1, 6)], chance(1, 2.6), 1.5))
    })
    const ridge = trace(26, edge)
    const outline: Point[] = [...ridge, [x + half / 2, y + height / 12], [x - half / 2, y + height / 14]]
    return [
      glow([x, y + 2], half * 1.5, 5 + height / 6, light.ink, 0.25),
      painted(outline, colour, light, 0, [
        glow([x, y - height], half * 1.3, height * 0.8, light.summit, 0.7),
        glow([x - half / 3, y], half, height / 2, light.foot, 0.7),
        times(5, () => fill(stroke(crease(), half / 3.5), light.ink, 0.13)),
        times(4 + half / 12, () => fill(stroke(crease(), 1.5), light.ink, 0.5)),
      ]),
      brushed(ridge, light.ink, 2),
      fill(moss, light.ink, 0.7),
    ]
  }
}

/** A bank of mist, with brighter streaks in it. */
export function cloud([x, y]: Point, reach: number, light: Light): Drawing {
  const chance = seededChance(Math.round(x + y))
  const white = light.night ? blend(light.mist, light.distance, 0.35) : WHITE
  return [
    glow([x, y + 8], reach * 1.2, reach / 4, light.mist, 0.9),
    times(4, () =>
      glow([x + chance(-0.6, 0.6) * reach, y + chance(-22, 22)], reach / 2, reach / 10, white, 0.6),
    ),
  ]
}

/** A fold of ground below the line `brow`: washes laid one over another, with grass along the top. */
export function slope(brow: string, depth: number, colour: string, light: Light): Drawing {
  return () => {
    const points = linesOf(brow)[0]!
    const chance = seededChance(points.length + depth)
    const rough = tremor(chance)
    const contour = (drop: number): Point[] =>
      points.map(([x, y], index) => {
        const body = Math.sin((index / points.length) * Math.PI) ** 0.5
        return [x, y + rough(x / 60) * 4 + drop * body * (1 + rough(x / 170 + drop) * 0.25)]
      })
    const edge = contour(0)
    const furrow = (): Outline => {
      const start = chance(0, points.length - 8)
      return stroke(contour(chance(5, depth * 0.7)).slice(start, start + chance(5, 14)), chance(1, 3.5))
    }
    const tuft = (): Outline => {
      const [x, y] = edge[Math.floor(chance(0, edge.length))]!
      return times(6, (leaf) => blade([x + leaf * 2.5, y + 3], leaf * 0.2 - 2.1, chance(5, 16), 1.7))
    }
    return [
      times(3, (layer) =>
        fill(polygon([...edge, ...contour((depth * (layer + 1)) / 3).reverse()]), light.tint(colour), 0.25),
      ),
      fill(times(points.length / 7, furrow), light.summit, 0.2),
      fill(
        stroke(edge, 2, (along) => Math.max(0, Math.sin(along * Math.PI) * 0.6 + rough(along * 25))),
        light.ink,
        0.5,
      ),
      fill(times(points.length / 9, tuft), light.summit, 0.7),
    ]
  }
}

/** A worn flagstone. */
export function slab([x, y]: Point, half: number, light: Light): Drawing {
  const rough = tremor(seededChance(y))
  const face = oval([0, 0], half, half / 4).map(([across, down], index): Point => {
    const swell = 1 + rough(index / 3) * 0.3
    return [across * swell, down * swell]
  })
  return [
    place([x, y + 3], 1, painted(face, '#8c9084', light, 1)),
    place([x, y], 1, painted(face, '#ddd6bc', light, 0.8)),
  ]
}

/** Leaves in the 个 and 介 groups of bamboo painting, hanging from a point. */
function bambooLeaves([x, y]: Point, chance: Chance): Outline {
  const droop = chance(0.3, 2.8)
  return times(4, (leaf) => {
    const [angle, length] = [droop + (leaf - 1.5) * chance(0.4, 0.6), chance(30, 50)]
    const spine = trace(6, (along) => [
      x + Math.cos(angle) * length * (along + 0.08),
      y + Math.sin(angle) * length * (along + 0.08) + along * along * 6,
    ])
    return stroke(spine, 7, (along) => Math.sin(along ** 0.7 * Math.PI))
  })
}

/** Canes seen from close by, rooted about the origin. Those behind are paler. */
export function bambooGrove(canes: number, height: number, seed: number, light: Light): Drawing {
  const chance = seededChance(seed)
  return times(canes, (cane) => {
    const [x, lean, tall] = [chance(-45, 45), chance(-50, 90), height * chance(0.7, 1)]
    const at = (along: number): Point => [x + lean * along * along, -tall * along]
    const colour = light.night
      ? blend('#3f7468', '#0a2020', cane / canes)
      : blend('#93b48e', '#24523f', cane / canes)
    const joints = times(9, (joint) =>
      stroke(
        trace(4, (along) => at((joint + along * 0.96) / 9)),
        7.5 - joint * 0.7,
        (along) => 0.8 + (along - 0.5) ** 2 * 1.6,
      ),
    )
    return [
      fill(joints, colour, 0.95),
      times(10, () => {
        const from = at(chance(0.4, 1))
        const tip: Point = [from[0] + chance(-48, 48), from[1] - chance(4, 24)]
        return fill([stroke([from, tip], 1, () => 1), bambooLeaves(tip, chance)], colour, chance(0.65, 0.95))
      }),
    ]
  })
}

/** Rows of 水纹, the looping lines of moving water, from the height `from` down. They grow as they come nearer. */
export function waves({ left, right, bottom }: View, from: number, count: number, light: Light): Drawing {
  const chance = seededChance(6)
  return times(count, () => {
    const [x, y] = [chance(left - 60, right), from + (bottom - from) * chance(0, 1) ** 1.5]
    const reach = Math.min(70 + (y - from) / 3, 190)
    const crest = (row: number): Point[] =>
      trace(18, (along) => [
        x + along * reach + row * 11,
        y + row * 5 + (Math.sin(along * 11 + row / 2) * reach) / 50,
      ])
    return [
      fill(stroke(crest(2), reach / 12), light.distance, 0.13),
      fill(stroke(crest(-0.6), 2.6), light.tint(WHITE), 0.6),
      fill(
        times(3, (row) => stroke(crest(row), 1.1)),
        light.summit,
        0.4,
      ),
    ]
  })
}
