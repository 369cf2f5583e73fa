/** Everything is mixed at one rate, which holds every overtone played; the browser converts it for the device. */
export const RATE = 32_000
/** In seconds. */
export const LONGEST_NOTE = 5

export type Wave = Float32Array<ArrayBuffer>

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

export interface Note {
  readonly step: Step
  readonly level: number
  /** Seconds until the note is stopped; without it, a string rings out. */
  readonly seconds?: number
  /** Slide up from the step below, touch the step above first, or waver. */
  readonly ornament?: 'slide' | 'grace' | 'vibrato'
}

/** Computes a note. All notes share one array, so use each before asking for the next. */
export type Instrument = (note: Note) => Wave

const TURN = 2 * Math.PI
export const SIXTY_DECIBELS = Math.log(1000)
const DAMPING_SECONDS = 0.06
const RELEASE = 0.035
const CYCLE = 512
/** Pitch moves slowly, so it is worked out once in this many samples. */
const STRIDE = 32

const sounded = new Float32Array(LONGEST_NOTE * RATE)
const unbent = new Float32Array(sounded.length)
const plucks = new Map<Step, Wave>()

/** What is left, after `time`, of something that shrinks to 1/e in `seconds`. */
function remainder(time: number, seconds: number): number {
  return time > 0 ? Math.exp(-time / seconds) : 1
}

/** The share of it that goes in one sample. */
function pace(seconds: number): number {
  return 1 - remainder(1 / RATE, seconds)
}

/** Fades over the last fifth of `length`, as a wave that stops abruptly clicks. */
export function fadeOut(wave: Wave, length: number): Wave {
  for (let i = Math.ceil(0.8 * length); i < wave.length; i++) wave[i]! *= 5 * (1 - i / length)
  return wave
}

/** Room for a note that would ring for `ring` seconds if nothing stopped it. */
function roomFor({ seconds = Infinity }: Note, ring: number): Wave {
  return sounded.subarray(0, Math.floor(RATE * Math.min(ring, seconds + 8 * DAMPING_SECONDS)))
}

/** Softens the start of a plucked or struck note, and damps it when its time is up. */
function shape(wave: Wave, { seconds = Infinity }: Note, ring: number, attack: number): Wave {
  for (let i = 0; i < attack * RATE; i++) wave[i]! *= i / (attack * RATE)
  const loss = 1 - pace(DAMPING_SECONDS)
  for (let i = Math.ceil(Math.min(seconds, ring) * RATE), gain = loss; i < wave.length; i++, gain *= loss)
    wave[i]! *= gain
  return fadeOut(wave, ring * RATE)
}

export function zheng(note: Note): Wave {
  const decay = 6 * (220 / frequencyOf(note.step)) ** 0.4
  const ring = Math.min(0.55 * decay, LONGEST_NOTE)
  const wave = roomFor(note, ring)
  if (note.ornament) bend(wave, pluck(unbent.subarray(0, wave.length + RATE / 10), note, decay), note)
  else pluck(wave, note, decay)
  return shape(wave, note, ring, 0.002)
}

/** A Karplus–Strong string: one period of a pluck circles through a delay line, losing a little each time. */
function pluck(wave: Wave, { step, level }: Note, decay: number): Wave {
  const hertz = frequencyOf(step)
  const period = RATE / hertz
  const loss = Math.exp(-SIXTY_DECIBELS / (decay * hertz))
  // Less on the high strings, so that their overtones last about as long.
  const dullness = Math.min(0.5, 260 / hertz)
  const damping = 0.5 - Math.sqrt(0.25 - 0.45 * dullness * (1 - dullness))
  // The damping filter delays by `damping` samples; an all-pass supplies the fraction that keeps the tuning.
  const delay = Math.floor(period - damping - 0.5)
  const fraction = period - damping - delay
  const halfAngle = Math.PI / period
  const allPass = Math.sin((1 - fraction) * halfAngle) / Math.sin((1 + fraction) * halfAngle)

  const lead = delay + 2
  if (!plucks.has(step)) plucks.set(step, pluckShape(lead, hertz))
  wave.set(plucks.get(step)!.map((sample) => level * sample))
  let previous = loss * ((1 - damping) * wave[1]! + damping * wave[0]!)
  let sample = wave[lead - 1]!
  for (let i = lead; i < wave.length; i++) {
    const damped = loss * ((1 - damping) * wave[i - delay]! + damping * wave[i - delay - 1]!)
    sample = allPass * damped + previous - allPass * sample
    wave[i] = sample
    previous = damped
  }
  return wave
}

/** A string plucked near the bridge, as on a guzheng, with its shrillest overtones rounded off. */
function pluckShape(length: number, hertz: number): Wave {
  const wave = new Float32Array(length)
  for (let harmonic = 1; harmonic <= 32 && harmonic * hertz < 8000; harmonic++) {
    const overtone = harmonic * hertz
    const level = Math.sin(harmonic * Math.PI * 0.14) / harmonic ** 1.35 / (1 + (overtone / 3200) ** 2)
    // Spreading the phases turns a buzzing pulse into a rounder tone with a lower peak.
    const phase = 0.7 * harmonic ** 2
    for (let i = 0; i < length; i++) wave[i]! += level * Math.sin((TURN * overtone * i) / RATE + phase)
  }
  return wave
}

/** Reads `string` into `wave` at a changing speed. A string can only be pressed sharp, so its vibrato stays above the note. */
function bend(wave: Wave, string: Wave, { step, ornament }: Note): void {
  const from = frequencyOf(step + (ornament === 'slide' ? -1 : 1)) / frequencyOf(step)
  for (let i = 0, speed = 1, place = 0; i < wave.length; i++, place += speed) {
    if (i % STRIDE === 0) {
      const time = i / RATE
      const arc = Math.PI * Math.min(1, Math.max(0, time - 0.12) / 1.5)
      if (ornament === 'vibrato') speed = 2 ** ((30 * Math.sin(arc) * Math.sin(8 * arc) ** 2) / 1200)
      else speed = 1 + (from - 1) * remainder(time - 0.06, 0.035)
    }
    wave[i] = place < string.length - 1 ? between(string, place) : 0
  }
}

function between(wave: Wave, place: number): number {
  const index = place | 0
  return wave[index]! + (wave[index + 1]! - wave[index]!) * (place - index)
}

export const woodblock = struck([
  [1, 0.7, 0.13],
  [2.57, 0.22, 0.05],
  [4.2, 0.08, 0.025],
])
export const drum = struck([
  [1, 0.6, 0.45],
  [1.59, 0.3, 0.22],
  [2.14, 0.2, 0.14],
  [3.6, 0.1, 0.06],
])
export const chime = struck([
  [1, 0.5, 2.2],
  [1.003, 0.2, 1.8],
  [2.76, 0.1, 0.8],
  [5.4, 0.02, 0.25],
])

/** Wood, skin or bronze: a sum of sines at multiples of the note's pitch, each falling by 60 dB in `decay` seconds. */
function struck(resonances: readonly (readonly [ratio: number, level: number, decay: number])[]): Instrument {
  const ring = Math.max(...resonances.map(([, , decay]) => decay))
  return (note) => {
    const wave = roomFor(note, ring).fill(0)
    for (const [ratio, level, decay] of resonances)
      addSine(wave, ratio * frequencyOf(note.step), note.level * level, decay)
    return shape(wave, note, ring, 0.001)
  }
}

function addSine(wave: Wave, hertz: number, level: number, decay: number): void {
  const angle = (TURN * hertz) / RATE
  const loss = Math.exp(-SIXTY_DECIBELS / (decay * RATE))
  const feedback = 2 * loss * Math.cos(angle)
  const end = Math.min(wave.length, Math.floor(2 * decay * RATE))
  for (let i = 1, before = 0, now = level * Math.sin(angle); i < end; i++) {
    wave[i]! += now
    const next = feedback * now - loss * loss * before
    before = now
    now = next
  }
}

/** The bright transverse flute. */
export const dizi = flute([1, 0.3, 0.2, 0.06, 0.04, 0.015], { breath: 0.22, attack: 0.04, vibratoHertz: 5.4 })
/** The low, breathy end-blown flute. */
export const xiao = flute([1, 0.2, 0.13, 0.025, 0.01], { breath: 0.36, attack: 0.09, vibratoHertz: 4.6 })

/** `attack` is the seconds that the tone takes to speak. */
type Timbre = Readonly<Record<'breath' | 'attack' | 'vibratoHertz', number>>

function flute(harmonics: readonly number[], timbre: Timbre): Instrument {
  const cycle = new Float32Array(CYCLE + 1).map((_, i) =>
    harmonics.reduce((sum, level, below) => sum + level * Math.sin((TURN * (below + 1) * i) / CYCLE), 0),
  )
  const peak = Math.max(...cycle)
  const tone = cycle.map((sample) => sample / peak)
  return (note) => blow(tone, timbre, note)
}

/** One cycle of the tone, repeated, and noise through a band-pass filter for the breath. */
function blow(tone: Wave, { breath, attack, vibratoHertz }: Timbre, note: Note): Wave {
  const { step, level, seconds = 1, ornament } = note
  const wave = sounded.subarray(0, STRIDE * Math.ceil(((seconds + 7 * RELEASE) * RATE) / STRIDE))
  const hertz = frequencyOf(step)
  // Even a plain note starts a shade flat, as the air takes hold.
  let [from, hold, glide] = [hertz * 0.99, 0.02, 0.02]
  if (ornament === 'grace') [from, hold, glide] = [frequencyOf(step + 1), attack + 0.035, 0.008]
  if (ornament === 'slide') [from, hold, glide] = [frequencyOf(step - 1), 0.06, 0.06]
  const angle = (TURN * 2 * hertz) / RATE
  const width = Math.sin(angle) / 5
  const feedback = (2 * Math.cos(angle)) / (1 + width)
  const loss = (1 - width) / (1 + width)

  let [place, gain, noise, air, airBefore] = [0, 0, 3, 0, 0]
  for (let start = 0; start < wave.length; start += STRIDE) {
    const time = start / RATE
    // Vibrato sets in late, so only long notes have it. It moves the loudness with the pitch.
    const depth = (ornament === 'vibrato' ? 20 : 9) * (1 - remainder(time - 0.25, 0.3))
    const cents = depth * Math.sin(TURN * vibratoHertz * time)
    const speed = (hertz + (from - hertz) * remainder(time - hold, glide)) * 2 ** (cents / 1200)
    const pulse = 1 + 0.007 * cents
    const puff = (0.82 * breath * (1 + 1.5 * remainder(time - attack, 0.05)) * width) / (1 + width)
    // Letting go just early leaves a dip between notes, like the tongue.
    const over = time >= seconds - RELEASE
    const tiring = seconds > 1 && time >= seconds / 2
    const goal = over ? 0 : tiring ? 0.55 * level : level
    const haste = pace(over ? RELEASE : tiring ? seconds / 3 : attack / 2)
    for (let i = start; i < start + STRIDE; i++) {
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0
      const next = noise / 2 ** 31 + feedback * air - loss * airBefore
      wave[i] = gain * (pulse * between(tone, place) + puff * (next - airBefore))
      airBefore = air
      air = next
      gain += (goal - gain) * haste
      place += speed * (CYCLE / RATE)
      if (place >= CYCLE) place -= CYCLE
    }
  }
  return wave
}
