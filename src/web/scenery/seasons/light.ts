import { DAY, type Drawing, dab, fill, glow, NIGHT, type Palette } from '../brush.ts'
import { blend, lightness, under } from '../colours.ts'
import { orb } from '../figures.ts'

/** Whitewash, snow and feathers, no brighter than the light allows. */
export function chalk({ mist }: Palette): string {
  return blend(mist, '#fffdf8', 0.25 + lightness(mist) * 0.55)
}

export interface Hour {
  /** The colour of the sky where it meets the land. */
  readonly horizon: string
  /** The colour of the sun or moon. */
  readonly orb: string
  /** How high that stands, from 0 at the foot of the picture to 1 at its top. */
  readonly altitude: number
  /** The colour of the light on the land. */
  readonly light: string
}

export const dawn: Hour = { horizon: '#fce2cc', orb: '#ec8468', altitude: 0.56, light: '#ffffff' }
export const morning: Hour = { horizon: '#f6f1de', orb: '#eda483', altitude: 0.78, light: '#ffffff' }
/** A day without sun. */
export const grey: Hour = { horizon: '#e6e8e2', orb: '#ffffff', altitude: 0, light: '#f6f8fa' }
export const noon: Hour = { horizon: '#f4f6e0', orb: '#fffbe0', altitude: 0.86, light: '#ffffff' }
export const dusk: Hour = { horizon: '#f8d8b0', orb: '#dc5a3c', altitude: 0.53, light: '#f0e0dc' }
export const night: Hour = { horizon: '#8496b4', orb: '#fdf2cc', altitude: 0.76, light: '#b4bcd8' }

/** The sun or a full moon, at the origin. */
export type Orb = (palette: Palette) => Drawing

export const sun: Orb = orb

export const fullMoon: Orb = ({ orb, fibre }) => [
  glow([0, 0], 250, 250, orb, 0.3),
  fill(dab([0, 0], 88), orb),
  glow([-26, -22], 46, 38, fibre, 0.22),
  glow([30, 8], 30, 44, fibre, 0.16),
  glow([-8, 44], 36, 20, fibre, 0.14),
]

export const crescent: Orb = ({ orb }) => [
  glow([0, 0], 130, 130, orb, 0.14),
  fill('M8-42A42 42 0 1 1-36 22A40 40 0 0 0 8-42Z', orb),
]

/** `pigments` are as by day, in hexadecimal: sky, summit, slope, foot, foliage and blossom. */
export function paletteAt(pigments: string, hour: Hour, dark: boolean): Palette {
  const [sky, summit, slope, foot, foliage, blossom] = pigments.split(' ').map((digits) => `#${digits}`)
  const late = hour === night
  // In the dark theme every hour is one of twilight.
  if (dark)
    return {
      ...NIGHT,
      sky: under(late ? '#8088a0' : '#202c44', sky!),
      mist: under(late ? '#546880' : '#324058', hour.horizon),
      summit: blend(under('#90a4bc', summit!), NIGHT.summit, 0.3),
      slope: under('#648098', slope!),
      foot: under('#3c4e60', foot!),
      foliage: blend(under('#b0c4cc', foliage!), NIGHT.distance, 0.2),
      blossom: under('#d4ccd8', blossom!),
      blossomHeart: under('#e4e0e0', DAY.blossomHeart),
      orb: under(late ? '#e0e0e0' : '#b4b0a8', hour.orb),
    }
  return {
    ...DAY,
    ...(late && { paper: hour.horizon, ink: '#101a2a', fibre: NIGHT.fibre, lantern: NIGHT.lantern }),
    sky: sky!,
    mist: hour.horizon,
    distance: under(hour.light, under(hour.light, blend(DAY.distance, slope!, 0.25))),
    summit: under(hour.light, summit!),
    slope: under(hour.light, slope!),
    foot: under(hour.light, foot!),
    foliage: under(hour.light, foliage!),
    blossom: blossom!,
    orb: hour.orb,
  }
}
