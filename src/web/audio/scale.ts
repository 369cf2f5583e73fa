/**
 * A pitch is a step on the pentatonic scale of D, the guzheng's usual tuning: 0 is D4, 1 is E4, 5 is D5.
 * Music and effects share these five notes, so an effect never clashes with a piece.
 */
export type Step = number

export const STEPS_PER_OCTAVE = 5
const SEMITONES = [0, 2, 4, 7, 9]
const D4_HERTZ = 440 * 2 ** (-7 / 12)

export function frequencyOf(step: Step): number {
  const octave = Math.floor(step / STEPS_PER_OCTAVE)
  return D4_HERTZ * 2 ** (octave + SEMITONES[step - octave * STEPS_PER_OCTAVE]! / 12)
}
