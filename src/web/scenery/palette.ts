/** The pigments of one painting, as CSS colours. */
export interface Palette {
  /** The page's own background: mist is paper left bare. */
  readonly paper: string
  readonly ink: string
  readonly distance: string
  /** A peak is washed from summit through slope to foot. */
  readonly summit: string
  readonly slope: string
  readonly foot: string
  readonly foliage: string
  readonly blossom: string
  readonly blossomHeart: string
  /** The sun or the moon. */
  readonly orb: string
  readonly lantern: string
}

export const DAY: Palette = {
  paper: '#f3ead6',
  ink: '#232b2b',
  distance: '#74939b',
  summit: '#23596e',
  slope: '#5b967f',
  foot: '#cdbf8f',
  foliage: '#2c5546',
  blossom: '#c8402f',
  blossomHeart: '#f7dc9c',
  orb: '#dd6a48',
  lantern: '#c8402f',
}

export const NIGHT: Palette = {
  paper: '#141b22',
  ink: '#04070b',
  distance: '#45617f',
  summit: '#5683a3',
  slope: '#2c5a63',
  foot: '#1d303b',
  foliage: '#0c2224',
  blossom: '#e3b4b4',
  blossomHeart: '#b8483a',
  orb: '#f4ebcd',
  lantern: '#ffbe62',
}
