import type { Score, Section } from '../score.ts'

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
    3'/ -5' 6'5' 3' | 2'3' 1'5 6~ - | 2'3' 5'3' 2'~ 62' | 1'~ - - -`,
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
  ...theme,
  dizi: `5, - - - | 6, - 3 -0 | 6 - 5 3 | 2~ - - 0 | 1 - - 5 | 3 - - 0 | 6 - 5^ - | 1~ - - 0`,
  woodblock: '0 5 0 5 | 0 5 0 55',
  drum: '1 - 0 0',
}

/** Gong mode (on 1): bright and flowing. */
export const springStream: Score = {
  beatsPerMinute: 84,
  beatsPerBar: 4,
  form: [
    [opening, 0.95],
    [theme, 0.95],
    [themeOnFlute, 0.92],
    [openWater, 1],
    [together, 0.88],
  ],
}
