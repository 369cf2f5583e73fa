import { RATE, SIXTY_DECIBELS, type Wave } from './instruments.ts'

export type Mix = readonly [left: Wave, right: Wave]

export function createMix(seconds: number): Mix {
  return [new Float32Array(seconds * RATE), new Float32Array(seconds * RATE)]
}

/** Adds a wave at `time` seconds, with a gain for each ear. Returns the sample at which it ends. */
export function addNote([left, right]: Mix, time: number, wave: Wave, toLeft = 1, toRight = 1): number {
  const start = Math.round(time * RATE)
  for (let i = 0; i < wave.length; i++) {
    left[start + i]! += toLeft * wave[i]!
    right[start + i]! += toRight * wave[i]!
  }
  return start + wave.length
}

/** Delays in samples: primes, so that no two echoes keep step, that leave the notes of the scale about equally loud. */
const PATHS = [563, 821, 1117, 1321, 1663, 2017, 2341, 2753]
const DIFFUSERS = [113, 163, 307, 421]
/** The delays lie `SPAN` apart on one loop of tape, `TAPE + 1` samples long. */
const SPAN = 2730
const TAPE = 2 ** 15 - 1
const READ = Int32Array.from([...PATHS, ...DIFFUSERS], (length, index) => index * SPAN + length)
const DECAY_SECONDS = 1.85
const LOSSES = PATHS.map((length) => Math.exp((-SIXTY_DECIBELS * length) / (DECAY_SECONDS * RATE)) / 8 ** 0.5)
const LOUDNESS = 0.26
const WIDTH = 1.35
/** The hall takes in little above 3 kHz. */
const OPENNESS = 0.39

/** The echo that is still to come. */
export type Hall = { readonly tape: Wave; readonly send: number; place: number; smoothed: number }

export function createHall(echo: number): Hall {
  return { tape: new Float32Array(TAPE + 1), send: echo * LOUDNESS, place: 0, smoothed: 0 }
}

/**
 * Adds the echo to the next `length` samples. All-pass filters blur the sound, which then circles through eight
 * paths that feed each other. Half of all the work of sound is here, so the paths are written out.
 */
export function addEcho(hall: Hall, [left, right]: Mix, length: number): void {
  let { tape, send, place, smoothed } = hall
  for (let i = 0; i < length; i++) {
    place = (place - 1) & TAPE
    smoothed += (send * (left[i]! + right[i]!) - smoothed) * OPENNESS
    let sent = smoothed
    for (let diffuser = 8; diffuser < 12; diffuser++) {
      const delayed = tape[(place + READ[diffuser]!) & TAPE]!
      const fed = sent + 0.65 * delayed
      tape[(place + diffuser * SPAN) & TAPE] = fed
      sent = delayed - 0.65 * fed
    }
    const a = LOSSES[0]! * tape[(place + READ[0]!) & TAPE]!
    const b = LOSSES[1]! * tape[(place + READ[1]!) & TAPE]!
    const c = LOSSES[2]! * tape[(place + READ[2]!) & TAPE]!
    const d = LOSSES[3]! * tape[(place + READ[3]!) & TAPE]!
    const e = LOSSES[4]! * tape[(place + READ[4]!) & TAPE]!
    const f = LOSSES[5]! * tape[(place + READ[5]!) & TAPE]!
    const g = LOSSES[6]! * tape[(place + READ[6]!) & TAPE]!
    // The longest path is blurred with its last sample, so the echo darkens as it dies.
    const far = place + READ[7]!
    const h = LOSSES[7]! * (0.75 * tape[far & TAPE]! + 0.25 * tape[(far + 1) & TAPE]!)
    // A Hadamard matrix: each path gets them all with its own pattern of signs.
    tape[place] = sent + (a + b + (c + d) + (e + f + (g + h)))
    tape[(place + SPAN) & TAPE] = sent + (a - b + (c - d) + (e - f + (g - h)))
    tape[(place + 2 * SPAN) & TAPE] = sent + (a + b - (c + d) + (e + f - (g + h)))
    tape[(place + 3 * SPAN) & TAPE] = sent + (a - b - (c - d) + (e - f - (g - h)))
    tape[(place + 4 * SPAN) & TAPE] = sent + (a + b + (c + d) - (e + f + (g + h)))
    tape[(place + 5 * SPAN) & TAPE] = sent + (a - b + (c - d) - (e - f + (g - h)))
    tape[(place + 6 * SPAN) & TAPE] = sent + (a + b - (c + d) - (e + f - (g + h)))
    tape[(place + 7 * SPAN) & TAPE] = sent + (a - b - (c - d) - (e - f - (g - h)))
    const middle = a - d + e - h
    const side = WIDTH * (c - b + g - f)
    left[i]! += middle + side
    right[i]! += middle - side
  }
  Object.assign(hall, { place, smoothed })
}
