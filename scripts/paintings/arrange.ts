import { at, times } from './brush.ts'
import { chance } from './curves.ts'

/** Copies of a part drawn about the origin, strewn over an oval: rain, snow, foliage, fallen petals. */
export function strew(
  count: number,
  x: number,
  y: number,
  across: number,
  down: number,
  part: string,
  tilt = 25,
): string {
  return times(count, (index) => {
    const angle = index * 2.4 + chance(x + index) * 0.6
    const reach = Math.sqrt((index + 0.5) / count)
    const size = 1 + chance(y + index) * 0.3
    return at(
      x + Math.cos(angle) * reach * across,
      y + Math.sin(angle) * reach * down,
      chance(index) * tilt,
      size,
      part,
    )
  })
}

/** One part at each of `count` even turns about the origin. */
export function wheel(count: number, ...parts: string[]): string {
  return times(count, (index) => at(0, 0, (index * 360) / count, 1, ...parts))
}

/** Parts drawn to the right of the origin, with their reflection. */
export function mirrored(x: number, y: number, ...parts: string[]): string {
  return at(x, y, 0, 1, ...parts) + at(x, y, 0, -1, ...parts)
}
