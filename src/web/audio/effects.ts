import { spreadOut } from './alarm.ts'
import { type BufferedInstrument, chime, drum, type Note, woodblock, zheng } from './instruments.ts'
import type { Step } from './scale.ts'

export type Effect =
  'select' | 'match' | 'refuse' | 'low-time' | 'hint' | 'shuffle' | 'undo' | 'win' | 'lose' | 'record'

type Stroke = readonly [delay: number, instrument: BufferedInstrument, note: Note]

const FIRST_MATCH_STEP = 3
/** A streak climbs from A4 to D6. Higher would be shrill, so from there it circles round the top notes. */
const CLIMB = 7
const SUMMIT = [10, 9, 8, 9]

function matchStep(streak: number): Step {
  return streak < CLIMB ? FIRST_MATCH_STEP + streak : SUMMIT[(streak - CLIMB) % SUMMIT.length]!
}

function run(steps: readonly Step[], start: number, gap: number, note: Omit<Note, 'step'>): Stroke[] {
  return steps.map((step, index) => [start + index * gap, zheng, { ...note, step }])
}

const STROKES: Record<Effect, (streak: number) => Stroke[]> = {
  select: () => [[0, woodblock, { step: 8, level: 0.26 }]],
  match: (streak) => [
    [0, zheng, { step: matchStep(streak), level: 0.4, seconds: 0.45 }],
    [0, woodblock, { step: 5, level: 0.1 }],
    [0.05, chime, { step: matchStep(streak) + 5, level: Math.min(0.08, 0.03 + 0.01 * streak), seconds: 0.5 }],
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
}

export function soundEffect(output: AudioNode, effect: Effect, streak: number): void {
  const now = output.context.currentTime
  for (const [delay, instrument, note] of STROKES[effect](streak)) instrument.play(output, now + delay, note)
}

/** Computes every effect's waves in the background, so that no press has to. */
export function prepareEffects(context: BaseAudioContext): void {
  const strokes = [
    ...Array.from({ length: CLIMB + 1 }, (_, streak) => STROKES.match(streak)),
    ...Object.values(STROKES).map((strokesOf) => strokesOf(0)),
  ].flat()
  const distinct = strokes.filter(
    ([, instrument, { step }], index) =>
      index === strokes.findIndex(([, other, note]) => other === instrument && note.step === step),
  )
  spreadOut(
    context,
    distinct.map(
      ([, instrument, { step }]) =>
        () =>
          instrument.bufferOf(context, step),
    ),
  )
}
