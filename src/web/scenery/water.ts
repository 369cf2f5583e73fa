import { dab, fill, glow, repeat, seededChance, stroke, trace, tremor } from './brush.ts'
import type { Palette } from './palette.ts'

/** Land that stands on the line y = 0, over its faint reflection. */
export function mirrored(id: string, land: string): string {
  return `<use href="#${id}" transform="matrix(1 0 0 -.45 0 34)" opacity=".2"/><g id="${id}">${land}</g>`
}

/** Groups of fine lines below the line y = 0, longer as they come nearer. */
export function ripples(width: number, depth: number, palette: Palette): string {
  const chance = seededChance(5)
  const lines = (thickness: number): string =>
    repeat(width / 130, () => {
      const [left, top] = [chance(-60, width), chance(36, depth)]
      return repeat(3, (line) => {
        const [x, length] = [left + chance(-40, 40), chance(0.5, 1.4) * (top + 20)]
        return stroke(
          trace(8, (along) => [x + along * length, top + line * 5 + Math.sin(along * 7) * 0.8]),
          thickness,
        )
      })
    })
  return fill(lines(3), palette.paper, 0.6) + fill(lines(1.1), palette.distance, 0.5)
}

/** A low spit with a grove on it, reaching right from the origin. */
export function sandbar(length: number, seed: number, palette: Palette): string {
  const chance = seededChance(seed)
  const rough = tremor(chance)
  const spits = repeat(4, (spit) => {
    const [start, reach] = [chance(-0.2, 0.3), chance(0.5, 0.9)]
    const edge = (drop: number) =>
      trace(20, (along) => [
        (start + along * reach) * length,
        spit * 4 + drop + rough(along * 9 + spit * 9) * 2,
      ])
    return fill(stroke(edge(-4), 10), palette.slope, 0.3) + fill(stroke(edge(0), 1.6), palette.ink, 0.4)
  })
  const grove = repeat(16, (tree) => {
    const [x, tall] = [length * ((tree % 2 ? 0.2 : 0.8) + chance(-0.1, 0.1)), chance(12, 32)]
    const leaves = repeat(8, () => dab([x + chance(-8, 8), -tall * chance(0.45, 1.1)], chance(2, 4.5), 1.3))
    return (
      glow([x, -tall * 0.75], 14, tall / 2, 'foliage', 0.35) +
      fill(`${leaves}M${x} 2l.8 ${-tall}l.8 ${tall}`, palette.foliage, 0.6)
    )
  })
  return spits + grove
}
