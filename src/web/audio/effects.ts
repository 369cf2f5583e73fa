import { addEcho, addNote, createHall, createMix } from './hall.ts'
import {
  chime,
  dizi,
  drum,
  fadeOut,
  type Instrument,
  type Note,
  RATE,
  woodblock,
  zheng,
} from './instruments.ts'
import { streakRank } from './streaks.ts'

export type Effect =
  | 'select'
  | 'match'
  | 'refuse'
  | 'low-time'
  | 'hint'
  | 'shuffle'
  | 'undo'
  | 'win'
  | 'lose'
  | 'record'
  | 'season'
  | 'year'
  | 'blossom'
  | 'chirp'
  | 'crack'
  | 'blast'
  | 'gong'
  | 'hop'
  | 'gather'
  | 'glow'

type Stroke = readonly [delay: number, instrument: Instrument, note: Note]

const SUMMIT = [7, 6, 5, 6]

/** A streak climbs from A4 to D6. Higher would be shrill, so from there it circles round the top notes. */
function rungOf(streak: number): number {
  const above = streak - SUMMIT[0]!
  return above < 0 ? streak : SUMMIT[above % SUMMIT.length]!
}

function run(steps: readonly number[], start: number, gap: number, note: Omit<Note, 'step'>): Stroke[] {
  return steps.map((step, index) => [start + index * gap, zheng, { ...note, step }])
}

/** The voices that join a streak, one group for each rank: a second string, then the flute, then bass and drum. */
function voicesOver(step: number): Stroke[][] {
  return [
    [[0.07, zheng, { step: step - 2, level: 0.15, seconds: 0.35 }]],
    [[0.09, dizi, { step, level: 0.06, seconds: 0.36, ornament: 'slide' }]],
    [
      [0.02, drum, { step: -5, level: 0.12 }],
      [0.12, zheng, { step: step - 10, level: 0.13, seconds: 0.35 }],
      [0.16, chime, { step: step + 3, level: 0.05, seconds: 0.35 }],
    ],
  ]
}

/** A fanfare's beat, in seconds. */
const BEAT = 0.2

/** The flute sings `tune` over swept strings and closes on a chord. It begins as the board's own win dies away. */
function fanfare(tune: readonly (readonly [step: number, beats: number])[]): Stroke[] {
  const strokes = run([-2, -1, 0, 1, 2, 3, 4, 5], 0.8, 0.04, { level: 0.1, seconds: 0.2 })
  let time = 1.15
  for (const [index, [step, beats]] of tune.entries()) {
    strokes.push([time, dizi, { step, level: 0.13, seconds: beats * BEAT }])
    if (beats > 1)
      strokes.push(
        [time, drum, { step: -5, level: 0.13 }],
        ...run([step - 10, step - 7, step - 5], time, 0.06, { level: 0.11, seconds: beats * BEAT }),
      )
    if (index === tune.length - 1) strokes.push([time, chime, { step: step + 5, level: 0.07 }])
    time += beats * BEAT
  }
  return strokes
}

// biome-ignore format: a line for each phrase
const YEAR_TUNE = [
  [8, 2], [7, 1], [8, 1], [9, 2], [8, 1], [7, 1],
  [6, 2], [7, 1], [8, 1], [9, 1], [11, 1], [10, 6],
] as const

const STROKES: Record<Effect, (rung: number, rank: number) => Stroke[]> = {
  select: () => [[0, woodblock, { step: 8, level: 0.26 }]],
  match: (rung, rank) => [
    [0, zheng, { step: 3 + rung, level: 0.4, seconds: 0.45 }],
    [0, woodblock, { step: 5, level: 0.1 }],
    [0.05, chime, { step: 8 + rung, level: Math.min(0.08, 0.03 + 0.01 * rung), seconds: 0.5 }],
    ...voicesOver(3 + rung)
      .slice(0, rank)
      .flat(),
  ],
  refuse: () => [
    [0, woodblock, { step: 1, level: 0.34 }],
    [0.09, woodblock, { step: -1, level: 0.34 }],
  ],
  'low-time': () => [
    [0, woodblock, { step: 11, level: 0.24 }],
    [0, drum, { step: -2, level: 0.16 }],
    [0.16, woodblock, { step: 9, level: 0.16 }],
  ],
  hint: () => [
    [0, chime, { step: 8, level: 0.17 }],
    [0.11, chime, { step: 11, level: 0.15 }],
  ],
  shuffle: () => run([8, 7, 6, 5, 4, 3, 4, 5, 6, 7, 8], 0, 0.038, { level: 0.15, seconds: 0.12 }),
  undo: () => run([5, 3], 0, 0.07, { level: 0.24, seconds: 0.07 }),
  win: () => [
    ...run([3, 4, 5, 6, 7, 8], 0.1, 0.07, { level: 0.18, seconds: 0.2 }),
    ...run([0, 3, 10], 0.56, 0.02, { level: 0.2, ornament: 'vibrato' }),
    [0.56, chime, { step: 10, level: 0.1 }],
  ],
  lose: () => [
    ...run([4, 3, 2], 0, 0.24, { level: 0.26, seconds: 0.26 }),
    [0.78, zheng, { step: -1, level: 0.3, ornament: 'grace' }],
    [0.78, drum, { step: -6, level: 0.16 }],
  ],
  record: () => [
    ...run([3, 5, 7, 8], 0, 0.12, { level: 0.2, seconds: 0.2 }),
    ...run([7, 8, 9], 0.6, 0.12, { level: 0.2, seconds: 0.15 }),
    ...run([10, 10, 10, 10, 10, 10], 0.96, 0.075, { level: 0.13, seconds: 0.06 }),
    ...run([0, 3, 5, 10], 1.44, 0.02, { level: 0.16 }),
    [0, drum, { step: -5, level: 0.18 }],
    [0.96, drum, { step: -5, level: 0.18 }],
    [1.44, chime, { step: 13, level: 0.09 }],
  ],
  season: () => fanfare([...YEAR_TUNE.slice(0, 4), [8, 1], [9, 1], [10, 5]]),
  year: () => fanfare(YEAR_TUNE),
  // Those of marks sound with a match, so they are soft and come just behind it.
  blossom: () => run([8, 10, 11], 0.1, 0.06, { level: 0.1, seconds: 0.15 }),
  chirp: () => run([12, 14, 12, 14], 0.08, 0.05, { level: 0.07, seconds: 0.04 }),
  crack: () => [
    [0.05, woodblock, { step: 15, level: 0.14 }],
    [0.09, chime, { step: 15, level: 0.06, seconds: 0.2 }],
    [0.14, chime, { step: 13, level: 0.05, seconds: 0.3 }],
  ],
  blast: () => [
    [0.04, drum, { step: -5, level: 0.24 }],
    ...[0.04, 0.1, 0.13, 0.2, 0.24].map(
      (delay, at): Stroke => [delay, woodblock, { step: 12 + (at % 3), level: 0.15 - 0.02 * at }],
    ),
  ],
  gong: () => [
    [0.1, drum, { step: -3, level: 0.12 }],
    [0.1, chime, { step: 0, level: 0.14, seconds: 0.8 }],
    [0.24, chime, { step: 5, level: 0.08, seconds: 0.6 }],
  ],
  hop: () => [
    [0.12, woodblock, { step: 10, level: 0.14 }],
    [0.42, drum, { step: 2, level: 0.14 }],
  ],
  gather: () => run([5, 6, 7, 8], 0.1, 0.03, { level: 0.1, seconds: 0.12 }),
  glow: () => [
    [0.1, chime, { step: 5, level: 0.1, seconds: 0.7 }],
    [0.22, chime, { step: 10, level: 0.08, seconds: 0.7 }],
  ],
}

const ECHO = 0.35
const ECHO_SECONDS = 0.8
const LONGEST_SECONDS = 7
/** The long effects are the rare ones, so they are mixed afresh and take no room. */
const KEPT_SECONDS = 2
const kept = new Map<string, AudioBuffer>()

const nameOf = (effect: Effect, streak: number): string =>
  effect === 'match' ? `match ${rungOf(streak)} ${streakRank(streak + 1)}` : effect
export const isMixed = (effect: Effect, streak: number): boolean => kept.has(nameOf(effect, streak))

/** The whole effect with its echo. Takes a few milliseconds unless it `isMixed`. */
export function mixEffect(effect: Effect, streak: number): AudioBuffer {
  const name = nameOf(effect, streak)
  if (kept.has(name)) return kept.get(name)!
  const mix = createMix(LONGEST_SECONDS)
  const strokes = STROKES[effect](rungOf(streak), streakRank(streak + 1))
  const ends = strokes.map(([delay, play, note]) => addNote(mix, delay, play(note)))
  const length = Math.max(...ends) + ECHO_SECONDS * RATE
  addEcho(createHall(ECHO), mix, length)
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: RATE })
  for (const ear of [0, 1] as const) buffer.copyToChannel(fadeOut(mix[ear].subarray(0, length), length), ear)
  if (buffer.duration < KEPT_SECONDS) kept.set(name, buffer)
  return buffer
}
