import type { Score, Section } from './score.ts'
import type { TrackId } from './tracks.ts'

const RIPPLES = `
  15 1'5 2'5 1'5 | 6,3 63 1'3 63 | 26 2'6 15 1'5 | 5,2 52 62 52 |
  15 1'5 2'5 1'5 | 6,3 63 1'3 63 | 26 2'6 5,2 52 | 15 1'5 1' -`

const opening: Section = {
  bass: `15 1'5 2'5 1'5 | 15 1'5 6 5`,
  chime: '1 - - - | 0 0 0 0',
}

const theme: Section = {
  zheng: `
    3' -5' 2'3' 1' | 61' 2'3' 1'~ - | 2' -3' 1'2' 63 | 5~ - - 61' |
    3'/ -5' 6'5' 3' | 2'3' 1'5 6~ - | 2'3' 5'3' 2'~ 62' | 1'~ - -5 61'`,
  bass: RIPPLES,
}

const themeOnFlute: Section = {
  dizi: `
    3^ -5 2-32 1 | 6,1 23 1 -0 | 2^ -3 1-21 6,3 | 5~ - -0 35 |
    6/ -1' 6-53 5 | 23 15, 6, -0 | 23 53 2^ 6,2 | 1~ - - 0`,
  zheng: `0 0 0 0 | 0 0 0 65 | 6 - 0 0 | 0 2'1' 65 2 | 3 - 0 0 | 0 0 01' 65 | 6 - 5 - | 0 0 35 61'`,
  bass: RIPPLES,
  woodblock: '0 5 0 5 | 0 5 0 55',
}

const openWater: Section = {
  dizi: `
    6^ - 56 1' | 6 -5 3 -0 | 5^ -6 53 23 | 2~ - - 0 |
    0 0 0 0 | 0 0 0 12 | 3^ 56 53 21 | 2~ - - 0`,
  zheng: `
    3'@ - 0 0 | 0 0 06 1'2' | 1' - 0 0 | 0 6 1'2' 3'5' |
    6'* - 5'6' 3' | 2'/ -1' 6~ - | 1'* - - - | 5 6 5* -`,
  bass: `
    6,3 63 1'3 63 | 6,3 63 36 3'6 | 15 1'5 3'5 1'5 | 26 2'6 3'6 2'6 |
    6,3 63 1'3 63 | 26 2'6 6,3 63 | 15 1'5 3'5 1'5 | 5,2 52 62 5`,
  chime: '6, - - - | 0 0 0 0 | 0 0 0 0 | 0 0 0 0',
}

const together: Section = {
  zheng: `
    3'@ -5' 2'3' 1' | 61' 2'3' 1'* - | 2' -3' 1'2' 63 | 5* - - 61' |
    3'/ -5' 6'5' 3' | 2'3' 1'5 6* - | 2'3' 5'3' 2'~ 62' | 1'~ - 65 32`,
  bass: RIPPLES,
  dizi: `5, - - - | 6, - 3 -0 | 6 - 5 3 | 2~ - - 0 | 1 - - 5 | 3 - - 0 | 6 - 5^ - | 1~ - - 0`,
  woodblock: '0 5 0 5 | 0 5 0 55',
  drum: '1 - 0 0',
}

/** Gong mode (on 1): bright and flowing. */
const springStream: Score = {
  beatsPerMinute: 84,
  beatsPerBar: 4,
  form: [opening, theme, themeOnFlute, openWater, together],
  levels: [0.95, 0.95, 0.92, 1, 0.88],
}

const SWAY = `6,3 6 3 | 15 1' 5 | 26 2' 6 | 3 6 3' | 6,3 6 3 | 26 2' 6 | 5,2 5 3 | 6,3 6 -`

const dusk: Section = {
  zheng: `0 0 3' | 6~ - -`,
  bass: '6,3 6 3',
}

const song: Section = {
  xiao: `6 - 1'6 | 5^ -3 5 | 6 -1' 2'1' | 3'~ - -0 | 3'^ -2' 1' | 2' -1' 6 | 5 35 1'5 | 6~ - -0`,
  zheng: `0 0 0 | 0 0 0 | 0 0 0 | 0 65 3 | 0 0 0 | 0 0 0 | 0 0 0 | 0 03 56`,
  bass: SWAY,
}

const moonrise: Section = {
  zheng: `3'* - 5' | 6'* - 5'3' | 2'/ -3' 5'2' | 3'~ - - | 2'* - 3'2' | 1'~ -6 5 | 61' 2' 1'5 | 3~ - -`,
  xiao: `0 0 0 | 0 0 0 | 0 0 0 | 0 5 6 | 6 - -0 | 5 - 3 | 2 - -0 | 0 0 35`,
  bass: `15 1' 5 | 6,3 6 3 | 5,2 5 2 | 15 1' 5 | 26 2' 6 | 15 1' 5 | 26 2' 6 | 3 6 3`,
  chime: '3 - - | 0 0 0 | 0 0 0 | 0 0 0',
}

const songAgain: Section = {
  xiao: `6/ - 1'6 | 5^ -3 5 | 6 -1' 2'3' | 5' 3'~ -0 | 6'/ -5' 3' | 2'^ -3' 1'6 | 5 35 1'5 | 6~ - -0`,
  zheng: `0 3' 0 | 0 1' 0 | 0 2 0 | 0 0 65 | 1'@ - 6 | 0 6 0 | 2~ - 0 | 0 3'1' 65`,
  bass: SWAY,
  drum: '6, - 0 | 0 0 0',
}

/** Yu mode (on 6): a slow nocturne in three. */
const moonlitBamboo: Score = {
  beatsPerMinute: 60,
  beatsPerBar: 3,
  form: [dusk, song, moonrise, songAgain],
  levels: [1, 0.92, 1, 0.95],
}

const STROLL = `
  5,5 25 | 15 1'5 | 6,6 36 | 26 2'6 | 5,5 25 | 15 1'5 | 26 2'6 | 5,2 5 |
  15 1'5 | 6,6 36 | 15 1'5 | 26 2'6 | 6,6 36 | 15 1'5 | 26 2'6 | 5,2 5`
const BEAT: Section = { woodblock: '05 05 | 05 0-55 | 05 05 | 05 2', drum: '5, 0 | 0 0 | 5, 0 | 5,5, 0' }

const drums: Section = {
  bass: '5,5 25 | 5,5 25 | 5,5 26 | 52 5',
  woodblock: '0 55 | 0 55 | 05 05 | 2-55 2',
  drum: '5, 0 | 5, 0 | 5, 5, | 5, 0',
}

const street: Section = {
  dizi: `
    5^-56 50 | 32 10 | 6,-12 35 | 2 -0 | 5^-56 53 | 23 16, | 2-32 16, | 5, -0 |
    1-12 30 | 6^5 30 | 5-65 31 | 2 -0 | 35 6^1' | 65 32 | 6,1 2-16, | 5,~ -0`,
  zheng: `0 0 | 0 0 | 0 0 | 0 6-53 | 2 0 | 0 0 | 0 0 | 0 2-35`,
  bass: STROLL,
  ...BEAT,
}

const riddles: Section = {
  zheng: `
    2'2' 3'5' | 2'/ 60 | 0 0 | 0 0 | 1'1' 2'3' | 1'/ 50 | 0 0 | 0 0 |
    61' 2' | 0 0 | 3'2' 1' | 0 0 | 5'@ 3'2' | 1'2' 3'5' | 2'* - | 2'1' 60`,
  dizi: `
    0 0 | 0 0 | 66 53 | 2^ -0 | 0 0 | 0 0 | 33 21 | 6,^ -0 |
    0 0 | 35 60 | 0 0 | 6,1 20 | 5 - | 3 -0 | 6~ - | - 0`,
  bass: `26 2' | 26 2' | 6,3 6 | 26 2' | 15 1' | 15 1' | 15 1' | 6,3 6 |
    26 2' | 6,3 6 | 15 1' | 26 2' | 5,5 25 | 15 1'5 | 26 2'6 | 26 2`,
  woodblock: '0 0 | 0 05',
}

const streetOnStrings: Section = {
  zheng: `
    5'-5'6' 5'5 | 3'2' 1'1 | 6-1'2' 3'5' | 2'/ 2'2 | 5'-5'6' 5'3' | 2'3' 1'6 | 2'-3'2' 1'6 | 5* - |
    1'-1'2' 3'3 | 6'5' 3'3 | 5'-6'5' 3'1' | 2'/ 2'2 | 3'5' 6'5' | 3'2' 1'2' | 61' 2'-1'6 | 5~ -`,
  bass: STROLL,
  woodblock: '05 05',
}

const finale: Section = { ...street, chime: '5, - | 0 0 | 0 0 | 0 0' }

/** Zhi mode (on 5): a light-footed street tune, with questions from the zheng that the dizi answers. */
const lanternFair: Score = {
  beatsPerMinute: 104,
  beatsPerBar: 2,
  form: [drums, street, streetOnStrings, riddles, finale],
  levels: [0.95, 0.88, 0.88, 0.92, 0.95],
}

const SLOPES = `2 6 2' - | 1 5 1' - | 6, 3 6 - | 2 6 2' 6 | 5, 2 5 - | 6, 3 6 - | 1 5 6, 3 | 2 6 2' -`

const peaks: Section = {
  zheng: `
    2 2'~ - 1'6 | 1'/ - 5 -6 | 3~ -5 6 1'6 | 2'/ - - 02 |
    5 5'~ - 3'2' | 3'/ -2' 6~ - | 1' 65 3/ 53 | 2~ - - -`,
  bass: SLOPES,
  chime: '2 - - - | 0 0 0 0 | 0 0 0 0 | 0 0 0 0',
}

const rain: Section = {
  xiao: `6/ - - 1'2' | 3'~ - 2' 1'0 | 2'^ - 1'6 5 | 6~ - - 0 | 5 -6 1' 3' | 2'^ -1' 6 -0`,
  zheng: `03' 06' 03' 0 | 05' 01' 05' 0 | 05' 02' 0 0 | 0 3'2' 1'6 3 | 01' 05' 0 0 | 0 0 03 56`,
  bass: `6, 3 6 - | 1 5 1' - | 5, 2 5 - | 6, 3 6 - | 1 5 1' - | 2 6 6, 3`,
  woodblock: `0 0 0 06 | 0 0 0 0`,
}

const clearing: Section = {
  zheng: `
    2'@ 2'* - 1'6 | 1'* - 5 -6 | 3~ -5 6 1'6 | 2'/ - - - |
    5'@ 5'* - 3'2' | 3'/ -2' 6~ - | 1' 65 3/ 53 | 2~ - - 6,1`,
  xiao: `0 0 6 - | 5 - 3 -0 | 0 0 0 0 | 0 6 53 20 | 2' - - -0 | 1' - 3' -0 | 5 - 6 1' | 2'~ - - 0`,
  bass: SLOPES,
  drum: '2 - 0 0 | 0 0 0 0',
}

/** Shang mode (on 2): spacious, with the zheng's open octaves and bent notes in the lead. */
const mountainMist: Score = {
  beatsPerMinute: 68,
  beatsPerBar: 4,
  form: [peaks, rain, clearing],
  levels: [1, 0.9, 0.92],
}

export const SCORES: Record<TrackId, Score> = {
  'spring-stream': springStream,
  'moonlit-bamboo': moonlitBamboo,
  'lantern-fair': lanternFair,
  'mountain-mist': mountainMist,
}
