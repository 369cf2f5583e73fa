/* What a stone may stand for, as SVG in a square of 100. Each must fill its cell enough to be seen to block it. */
import { AZURITE, CINNABAR, GAMBOGE, INDIGO, INK, OCHRE, PALE_OCHRE, PINE, SHELL } from '../pigments.ts'
import { disc, line, shape } from './emblems.ts'

/** Stones of one look that touch run together into a stroke of this paint. */
export interface Stroke {
  readonly fill: string
  readonly edge: string
  /** As a share of a cell. */
  readonly width: number
  /** Two side by side stay two, and none forks at a corner. */
  readonly isStalk?: true
}

export interface StoneArt {
  readonly stroke?: Stroke
  /** What is drawn on each stone: one of these. On a stroke it is turned from left-to-right to the stroke's way. */
  readonly motifs: readonly string[]
}

function around(count: number, art: string): string {
  const turned = (_: unknown, index: number): string =>
    `<g transform="rotate(${(360 / count) * index} 50 50)">${art}</g>`
  return Array.from({ length: count }, turned).join('')
}

/** Ochre at the foot and malachite at the crown, as the hills are painted, with a hollow worn through it. */
function rock(outline: string, crown: string, shade: string, folds: string, moss: string): string {
  return (
    '<ellipse cx="50" cy="92" rx="46" ry="7" fill="#33281438"/>' +
    shape(outline, '#a8a48f') +
    shape(crown, '#7fa79a') +
    shape(shade, '#2f4a5066') +
    line(outline, INK, 3.2) +
    line(folds, `${INK}c0`, 2.2) +
    line(moss, PINE, 6)
  )
}

const ROCKS = [
  rock(
    'M12 92 5 76 13 60 11 44 24 35 28 16 44 5 62 9 68 24 83 30 88 48 84 58 95 72 91 91Q50 97 12 92Z',
    'M13 60 11 44 24 35 28 16 44 5 62 9 68 24 83 30 88 48 84 58 66 54 52 66 34 56Z',
    'M62 9 68 24 83 30 88 48 84 58 95 72 91 91 62 94 70 74 62 58 68 44 56 28ZM36 42Q30 50 35 58 44 60 47 51 45 41 36 42Z',
    'M44 6 42 20 34 30M68 24 56 28M84 58 70 63 70 74 62 93M13 60 25 68 23 82M36 42Q30 50 35 58 44 60 47 51 45 41 36 42M38 76l8 4-1 9',
    'M22 36h0M29 31h0M72 25h0M16 89h4M26 92h0M80 91h3',
  ),
  rock(
    'M9 91 4 70 14 54 16 32 30 22 42 28 52 12 72 10 84 24 82 42 94 54 96 76 88 92Q50 97 9 91Z',
    'M14 54 16 32 30 22 42 28 52 12 72 10 84 24 82 42 94 54 72 62 56 52 36 62Z',
    'M72 10 84 24 82 42 94 54 96 76 88 92 66 94 76 72 68 50 73 30ZM42 28 46 52 36 72 40 94 28 93 27 68 37 50Z',
    'M42 28 46 52 36 72 40 93M82 42 68 50 76 72M54 26l9-4M14 54l10 3M56 62Q50 68 54 76 62 77 64 69 63 61 56 62M14 74l4 9',
    'M52 13h0M59 10h0M19 30h0M46 92h4M57 93h0M88 48h0',
  ),
]

export const STONE_ART = {
  rock: { motifs: ROCKS },
  eye: { motifs: [disc(50, 50, 40, SHELL, INK, 4) + disc(50, 50, 25, INK) + disc(41, 40, 8, SHELL)] },
  coal: {
    motifs: [
      shape('M18 36 40 14 70 18 86 46 76 78 44 87 17 68Z', '#35312f', '#b5b3aa', 4) +
        shape('M28 38 43 23 60 26 44 42Z', '#77767a'),
    ],
  },
  seed: {
    motifs: [
      shape('M50 7C66 26 80 48 78 66 76 98 24 98 22 66 20 48 34 26 50 7Z', '#35261f', '#a8754a') +
        line('M42 36Q32 52 33 66', PALE_OCHRE, 5),
    ],
  },
  stamens: {
    motifs: [
      around(12, line('M50 34V12', '#c9861a', 4) + disc(50, 11, 7, GAMBOGE, OCHRE, 2)) +
        disc(50, 50, 21, GAMBOGE, OCHRE) +
        disc(50, 50, 9, '#7fae62'),
    ],
  },
  /** The red flower that a baker stamps on a cake. */
  stamp: {
    motifs: [around(5, disc(50, 26, 18, CINNABAR, '#7e2011', 2.5)) + disc(50, 50, 13, GAMBOGE, OCHRE, 2.5)],
  },
  leaf: {
    motifs: [
      shape('M8 90C2 40 30 8 93 8 94 66 60 98 8 90Z', '#3f9168', '#17453a') +
        line('M8 90 76 25M32 67V42M32 67H58M52 48V28M52 48H72', '#c3dda5', 3),
    ],
  },
  lattice: {
    motifs: [
      shape('M6 6H94V94H6Z', '#4b2a1c', '#8f2a1a', 9) +
        line(
          'M50 12 88 50 50 88 12 50ZM33 33H67V67H33ZM12 12 33 33M88 12 67 33M12 88 33 67M88 88 67 67',
          '#e2b04e',
          4.5,
        ),
    ],
  },
  stem: {
    stroke: { fill: '#5c9f68', edge: PINE, width: 0.46, isStalk: true },
    motifs: [line('M28 43H72', '#b5d697', 5) + line('M44 59H60', '#2f7a58', 3)],
  },
  straw: {
    stroke: { fill: '#dcb65c', edge: OCHRE, width: 0.52 },
    motifs: [line('M26 40H62M38 50H76M28 60H58', '#a87a2c', 3)],
  },
  bamboo: {
    stroke: { fill: '#9dbb6c', edge: '#3d6436', width: 0.5, isStalk: true },
    motifs: [
      line('M46 25Q42 50 46 75M55 25Q59 50 55 75', '#3d6436', 3.5) + line('M66 40H76M24 40H34', '#dcebb8', 4),
    ],
  },
  branch: {
    stroke: { fill: '#7d5a3e', edge: '#33241a', width: 0.5 },
    motifs: [
      line('M26 42Q42 36 56 43T76 42M32 59Q48 54 64 60', '#3f2b1d', 3) +
        line('M62 30h0M70 27h0', '#5c9f68', 8),
      line('M28 57Q44 64 72 56M50 43a7 5 0 1 0 1 0', '#3f2b1d', 3) + line('M28 40H38', '#b08c68', 3),
    ],
  },
  wood: {
    stroke: { fill: '#b98450', edge: '#55331a', width: 0.6 },
    motifs: [line('M24 38Q50 33 76 39M34 51H66M26 63Q52 67 74 61', '#7c5029', 2.5)],
  },
  ink: {
    stroke: { fill: INDIGO, edge: '#7f9ab5', width: 0.44 },
    motifs: [line('M38 44H62', '#7f9ab5', 4)],
  },
  lacquer: {
    stroke: { fill: '#b8341f', edge: '#5f170b', width: 0.64 },
    motifs: [shape('M50 34 66 50 50 66 34 50Z', 'none', GAMBOGE, 3.5) + disc(50, 50, 4, GAMBOGE)],
  },
  cord: {
    stroke: { fill: '#d5472f', edge: '#7e2011', width: 0.46 },
    motifs: [line('M20 68Q34 56 36 32M42 68Q56 56 58 32M64 68Q78 56 80 32', '#7e2011', 3)],
  },
  gold: {
    stroke: { fill: GAMBOGE, edge: OCHRE, width: 0.66 },
    motifs: [line('M30 66V34H70V66H44V47H57', '#a86f12', 4)],
  },
  porcelain: {
    stroke: { fill: AZURITE, edge: '#17304f', width: 0.62 },
    motifs: [line('M24 62Q36 64 38 48a13 13 0 1 1 16 13 6 6 0 0 1-3-11M62 64Q72 66 77 58', '#e9f2fa', 4)],
  },
  masonry: {
    stroke: { fill: '#a3a79f', edge: '#454a4a', width: 0.8 },
    motifs: [line('M14 50H86M34 13V50M66 50V87', '#5d6462', 3) + line('M46 28h14M30 68h12', '#cfd2c8', 4)],
  },
  eaves: {
    stroke: { fill: '#55646e', edge: '#242d33', width: 0.72 },
    motifs: [
      line('M29 22V52M71 22V52', '#242d33', 3) +
        disc(50, 62, 20, '#7d8d96', '#242d33') +
        disc(50, 62, 8, 'none', '#242d33'),
    ],
  },
  snow: {
    stroke: { fill: '#c4ddf0', edge: '#4f84b0', width: 0.72 },
    motifs: [around(3, line('M50 29V71M43 32l7 7 7-7M43 68l7-7 7 7', '#fff', 4))],
  },
} satisfies Record<string, StoneArt>

export type StoneLook = keyof typeof STONE_ART

/** What a board's stones stand for, each look under the row from which it holds. Above the first they are rocks. */
export type StoneLooks = Readonly<Record<number, StoneLook>>
