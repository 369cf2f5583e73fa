import { DAY, type Drawing, NIGHT, type Palette, place } from '../brush.ts'
import { paperGrain } from '../canvas.ts'
import { blend } from '../colours.ts'
import { garden } from './garden.ts'
import type { Light, Scene, View } from './ink.ts'
import { boatRace } from './race.ts'
import { schoolroom } from './school.ts'
import { study } from './study.ts'
import { teahouse } from './teahouse.ts'
import { mountainTower } from './tower.ts'

/** Each scene, with the pigments in which its day differs from the landscape's. */
export const PLACES = {
  classic: [mountainTower, { sky: '#f6dcb8' }],
  relax: [garden, { sky: '#e2ebdc', foliage: '#35694e', blossom: '#e8869c' }],
  versus: [boatRace, { sky: '#d5e8e4', foliage: '#4f8a4c', slope: '#79aa8a' }],
  words: [schoolroom, { sky: '#f4ebc4', foliage: '#5c8a44', slope: '#8fb078', blossom: '#ec92a0' }],
  daily: [teahouse, { sky: '#f3d6b6', summit: '#55605e', slope: '#a8a074', foot: '#e0c898' }],
  album: [study, { sky: '#dfe8e0' }],
} satisfies Record<string, readonly [Scene, Partial<Palette>]>

export type PlaceName = keyof typeof PLACES

const SUBJECT = { width: 700, height: 520 }

/** What a page's controls need of a tall window's height, in CSS pixels. */
const CONTROLS_PX = 430

/**
 * Sets the subject left of a page's controls in a wide window, and above them in a tall one.
 * Behind a board it sinks to the bottom, which leaves plain sky for the status line.
 */
export function viewOf(width: number, height: number, inPlay: boolean): View & { readonly scale: number } {
  const isWide = width > height
  const across = isWide ? width * 0.46 : width
  const above = Math.min(height * 0.35, Math.max(height * 0.2, height - CONTROLS_PX))
  const down = inPlay ? height * 0.62 : isWide ? height * 0.8 : above
  const scale = Math.min(across / SUBJECT.width, down / SUBJECT.height)
  const left = (SUBJECT.width - across / scale) / 2
  const spare = height / scale - SUBJECT.height
  const top = inPlay ? spare * -0.84 : isWide ? spare / -2 : -20
  return { scale, left, top, right: left + width / scale, bottom: top + height / scale }
}

function lightOf(pigments: Partial<Palette>, night: boolean): Light {
  const tint = (colour: string): string => (night ? blend(colour, '#10223a', 0.68) : colour)
  return { ...(night ? NIGHT : { ...DAY, ...pigments }), night, tint }
}

/** The scene behind a door, composed for a window of this size in CSS pixels, the same every time. */
export function scene(
  width: number,
  height: number,
  name: PlaceName,
  dark: boolean,
  inPlay: boolean,
): Drawing {
  const [compose, pigments] = PLACES[name]
  const light = lightOf(pigments, dark)
  const view = viewOf(width, height, inPlay)
  const { scale, left, top } = view
  return place([-left * scale, -top * scale], scale, [compose(view, light), paperGrain(light)])
}
