/** The pigments of one painting, as CSS colours. */
export interface Palette {
  /** The page's own background. */
  readonly paper: string
  readonly fibre: string
  readonly mist: string
  readonly sky: string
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
  fibre: '#96794a',
  mist: '#f4ecda',
  sky: '#f3e3c9',
  ink: '#232b2b',
  distance: '#74939b',
  summit: '#2f5666',
  slope: '#739a89',
  foot: '#cdc8a8',
  foliage: '#2c5546',
  blossom: '#c8402f',
  blossomHeart: '#f7dc9c',
  orb: '#e48f70',
  lantern: '#c8402f',
}

export const NIGHT: Palette = {
  paper: '#141b22',
  fibre: '#46586b',
  mist: '#27374a',
  sky: '#293b52',
  ink: '#04070b',
  distance: '#537591',
  summit: '#4f7896',
  slope: '#2c5a63',
  foot: '#213643',
  foliage: '#0c2224',
  blossom: '#f5c9c6',
  blossomHeart: '#b8483a',
  orb: '#f4ebcd',
  lantern: '#ffbe62',
}
