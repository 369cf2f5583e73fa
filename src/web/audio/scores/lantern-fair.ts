import type { Score, Section } from '../score.ts'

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
export const lanternFair: Score = {
  beatsPerMinute: 104,
  beatsPerBar: 2,
  form: [
    [drums, 0.95],
    [street, 0.88],
    [streetOnStrings, 0.88],
    [riddles, 0.92],
    [finale, 0.95],
  ],
}
