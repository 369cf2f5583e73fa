import {
  type Chance,
  type Drawing,
  dab,
  fill,
  glow,
  type Palette,
  type Point,
  place,
  polygon,
  stroke,
  times,
  trace,
  tremor,
  wash,
} from '../brush.ts'
import { blend } from '../colours.ts'
import { distantRidge, massif, ripples, summitOf } from '../land.ts'
import { blade, type Growth, type Tree } from './plants.ts'
import type { Sight } from './sights.ts'

/** The paper that a land form is painted on, in painting units, and what its term has to put there. */
export interface Sheet {
  readonly width: number
  readonly height: number
  /** What lies above `top` or below `floor` may be hidden by the game's bars. */
  readonly top: number
  readonly floor: number
  /** Forms are composed for a wide window. A narrow one shrinks things by `size` and spreads them upwards by `lift`. */
  readonly size: number
  readonly lift: number
  /** The whole picture is being drawn left for right. */
  readonly reversed?: boolean
  readonly palette: Palette
  readonly chance: Chance
  readonly tree: Tree
  readonly growth: Growth
  readonly sight: Sight
}

/** A composition. It keeps its weight at the edges, clear of the board, and the sky open at the upper right. */
export type Form = (sheet: Sheet) => Drawing

/** So far in from the left edge, or from the right if negative, and so far up from the floor, of about 800. */
export type Spot = readonly [inward: number, up: number]

export function level({ floor, lift }: Sheet, up: number): number {
  return floor - up * lift
}

export function pointOf(sheet: Sheet, [inward, up]: Spot): Point {
  return [inward * sheet.size + (inward < 0 ? sheet.width : 0), level(sheet, up)]
}

/** A negative size mirrors the drawing. */
export function stand(sheet: Sheet, spot: Spot, size: number, drawing: Drawing): Drawing {
  return place(pointOf(sheet, spot), size * sheet.size, drawing)
}

export function treeAt(sheet: Sheet, spot: Spot, size: number): Drawing {
  return () => stand(sheet, spot, size, sheet.tree.whole(Math.floor(sheet.chance(1, 99)), sheet.palette))
}

export function sightAt(sheet: Sheet, spot: Spot, size: number): Drawing {
  return stand(sheet, spot, size, sheet.sight(sheet.palette))
}

/** A near bough from the upper left, or from the right if `size` is negative, bent down by the angle `droop`. */
export function bough(sheet: Sheet, size: number, droop: number = 0): Drawing {
  return () =>
    place([size < 0 ? sheet.width : 0, sheet.top + 36], size * sheet.size, [
      ({ pen }) => pen.rotate(droop),
      sheet.tree.bough(sheet.palette),
    ])
}

/** `crown` stands on the summit. */
export function mountain(
  sheet: Sheet,
  spot: Spot,
  [halfWidth, height]: Point,
  haze: number = 0,
  crown: Drawing = [],
): Drawing {
  const { size, lift, chance, palette } = sheet
  const peak = {
    foot: [0, 0] as const,
    halfWidth: halfWidth * Math.max(size, 0.8),
    height: (height * (size + lift)) / 2,
    seed: Math.floor(chance(1, 99)),
  }
  // A hazy mountain is drawn on a scrap, which cannot be reversed, so it is turned back.
  return () =>
    place(pointOf(sheet, spot), sheet.reversed ? -1 : 1, [
      place(summitOf(peak), size, crown),
      massif(peak, haze, palette),
    ])
}

/** Far ridges from edge to edge, lowest in the middle. */
export function range(sheet: Sheet, up: number, rise: number, breadth: number = 110): Drawing {
  const { width, lift, chance, palette } = sheet
  const count = Math.ceil(width / breadth / 2.6)
  return times(count + 1, (index) => () => {
    const across = (index + chance(-0.3, 0.3)) / count
    const height = rise * lift * (0.4 + Math.abs(across - 0.5) * 1.2) * chance(0.7, 1.1)
    const foot: Point = [across * width, level(sheet, up) + 14]
    return distantRidge({ foot, halfWidth: breadth, height, seed: chance(1, 99) }, chance(0.3, 0.55), palette)
  })
}

export function mistAt(sheet: Sheet, spot: Spot, reach: number): Drawing {
  return glow(pointOf(sheet, spot), reach, reach / 5, sheet.palette.mist, 0.9)
}

export function waterOf({ sky, distance }: Palette): string {
  return blend(sky, distance, 0.4)
}

/** Open water from a far shore to the foot of the picture. */
export function water(sheet: Sheet, up: number): Drawing {
  const { width, height, palette } = sheet
  const shore = level(sheet, up)
  const depths = wash(shore, height, [
    [0, waterOf(palette), 0.1],
    [0.3, waterOf(palette), 0.5],
    [1, waterOf(palette), 1],
  ])
  return () => [
    fill(`M0 ${shore}H${width}V${height}H0Z`, depths),
    place([0, shore], 1, ripples(width * 1.5, height - shore, palette)),
  ]
}

/** The height of a skyline at each point across the sheet. */
export type Course = (x: number) => number

/** Ground that rolls about the level `up`, and is higher by `tilt` at the left edge than in the middle. */
export function rolling(sheet: Sheet, up: number, swell: number, tilt: number = 0): Course {
  const rough = tremor(sheet.chance)
  return (x) => level(sheet, up) + rough(x / 420) * swell - Math.cos((x / sheet.width) * Math.PI) * tilt
}

/** A fold of land, strongest under its skyline. It must be overlapped by the next within `depth`. */
export function fold(sheet: Sheet, course: Course, depth: number, strength: number): Drawing {
  const { width, chance, palette } = sheet
  const { slope, foot, mist, summit, ink } = palette
  const edge = (drop: number): Point[] => trace(60, (along) => [along * width, course(along * width) + drop])
  const band = (drop: number) => polygon([...edge(0), ...edge(drop).reverse()])
  const pressure = tremor(chance)
  const furrow = () => {
    const [start, length, drop] = [chance(-60, width), chance(50, 190), chance(8, depth * 0.6)]
    const spine = trace(6, (along) => [
      start + along * length,
      course(start + along * length) + drop + along * 9,
    ])
    return fill(stroke(spine, chance(1, 5) * strength), summit, 0.16)
  }
  const tuft = () => {
    const x = chance(0, width)
    const root: Point = [x, course(x) + chance(6, depth * 0.5)]
    return fill(
      times(4, (leaf) =>
        blade([root[0] + leaf * 3, root[1]], chance(-2, -1.1), strength * chance(6, 15), 1.6),
      ),
      ink,
      0.35,
    )
  }
  const shrubs = () => {
    const x = chance(0, width)
    const leaf = () => dab([x + chance(-14, 14), course(x) + chance(-4, 4)], chance(1.5, 4), chance(1, 2.4))
    return fill(times(7, leaf), palette.foliage, strength * 0.7)
  }
  return () => [
    fill(band(depth), blend(mist, foot, 0.35 + strength * 0.65)),
    times(7, (pass) => fill(band(5 + pass * pass * 1.7), slope, 0.05 + strength * 0.09)),
    times(width / 130, () => {
      const x = chance(0, width)
      return glow(
        [x, course(x) + chance(30, 70)],
        chance(70, 170),
        chance(10, 22),
        chance(0, 1) < 0.5 ? mist : slope,
        0.45,
      )
    }),
    times(width / 30, furrow),
    fill(
      stroke(edge(0), 2.2, (along) => Math.max(0, 0.5 + pressure(along * 24))),
      ink,
      strength * 0.55,
    ),
    times(width / 110, shrubs),
    times(width / 40, tuft),
  ]
}

/** The term's low plants along the foot of the picture, tallest in the corners. */
export function verge(sheet: Sheet, count: number, size: number, reach: number = 0.36): Drawing {
  const { width, height, floor, chance, palette, growth } = sheet
  return times(count, (index) => () => {
    const inward = chance(0, 1) ** 1.4
    const x = width * (index % 2 ? inward * reach : 1 - inward * reach)
    const y = floor - 40 * (1 - inward) + ((height - floor + 55) * index) / count
    return place([x, y], size * (1.15 - inward * 0.5) * Math.max(sheet.size, 0.85), growth(chance, palette))
  })
}
