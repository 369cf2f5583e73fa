// Each flower leaves its top right corner to its character, and each season its upper two thirds.
import { around, disc, edged, line, mirrored, oval, placed, shape } from '../shapes.ts'
import { BLUE, GREEN, IVORY, RED } from './mahjong-suits.ts'

const BLOSSOM = around(5, disc(RED, 0, -20, 14)) + disc(RED, 0, 0, 12) + disc(IVORY, 0, 0, 7)
const LEAF = shape(GREEN, 'M0 0Q28-20 72 0Q28 14 0 0z')

export const PLUM =
  line(BLUE, 9, 'M-70 94-34 52-48-20-30-84M-34 52 20 58 70 20') +
  placed('translate(-42 -24)', BLOSSOM) +
  placed('translate(22 56)', BLOSSOM) +
  disc(RED, -30, -84, 12) +
  disc(RED, 67, 20, 12)

export const ORCHID =
  shape(
    GREEN,
    'M-6 98Q-20 20-80 14Q-34 38-20 98zM-4 98Q14 6 80 4Q26 24 10 98zM4 98Q40 44 80 70Q44 60 18 98zM-16 98Q-44 60-80 74Q-50 72-30 98z',
  ) +
  line(GREEN, 7, 'M-4 94Q-6 0-40-50') +
  placed('translate(-42 -56)', around(5, shape(BLUE, 'M0 0Q-19-20 0-40Q19-20 0 0z')), disc(RED, 0, 0, 9))

export const CHRYSANTHEMUM =
  line(GREEN, 8, 'M-20 40Q-14 80 0 96') +
  placed('translate(2 94) rotate(-24)', LEAF) +
  placed('translate(-18 20)', around(12, oval(RED, 0, -41, 8, 20)), disc(GREEN, 0, 0, 16))

export const BAMBOO_PLANT =
  shape(GREEN, 'M-62-98h24v56h-24zM-64-35h26v62h-26zM-66 34h28v64h-28z') +
  [-12, 26, 66].map((angle) => placed(`translate(-28 20) rotate(${angle}) scale(1.3)`, LEAF)).join('')

export const SPROUT = line(GREEN, 8, 'M0 96V78') + mirrored(placed('translate(0 84) rotate(-18)', LEAF))

export const LOTUS = edged(
  IVORY,
  4,
  mirrored(shape(RED, 'M0 98Q-52 102-72 66Q-24 60 0 98z')),
  shape(RED, 'M0 98Q-40 70 0 40Q40 70 0 98z'),
)

const GOOSE = mirrored(shape(GREEN, 'M0 14Q-10-6-34-4Q-12-22 0-2z'))

export const WILD_GEESE =
  placed('translate(-42 62)', GOOSE) + placed('translate(0 84)', GOOSE) + placed('translate(42 62)', GOOSE)

export const SNOW = [-50, 0, 50]
  .map((x) => placed(`translate(${x} 74)`, around(3, line(BLUE, 6, 'M0-20V20'))))
  .join('')
