import type { Score, Section } from '../score.ts'

const SWAY = `6,3 6 3 | 15 1' 5 | 26 2' 6 | 3 6 3' | 6,3 6 3 | 26 2' 6 | 5,2 5 3 | 6,3 6 -`

const opening: Section = {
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
export const moonlitBamboo: Score = {
  beatsPerMinute: 60,
  beatsPerBar: 3,
  form: [
    [opening, 1],
    [song, 0.92],
    [moonrise, 1],
    [songAgain, 0.95],
  ],
}
