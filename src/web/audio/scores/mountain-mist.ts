import type { Score, Section } from '../score.ts'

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
export const mountainMist: Score = {
  beatsPerMinute: 68,
  beatsPerBar: 4,
  form: [
    [peaks, 1],
    [rain, 0.9],
    [clearing, 0.92],
  ],
}
