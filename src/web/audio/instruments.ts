import { cachedBuffer } from './buffers.ts'
import { frequencyOf, type Step } from './scale.ts'
import { type Resonance, stringWave, struckWave } from './waves.ts'

export interface Note {
  readonly step: Step
  readonly level: number
  /** Seconds until the note is stopped; without it, a string rings out. */
  readonly seconds?: number
  /** Slide up from the step below, touch the step above first, or waver. */
  readonly ornament?: 'slide' | 'grace' | 'vibrato'
}

/** Plays a note into `output` at a time on its context's clock. */
export type Instrument = (output: AudioNode, time: number, note: Note) => void

const DAMPING_SECONDS = 0.06
/** A string can only be pressed sharp, so its vibrato stays above the note. */
const VIBRATO_CENTS = Float32Array.from(
  { length: 97 },
  (_, i) => 30 * Math.sin((Math.PI * i) / 96) * Math.sin((Math.PI * i) / 12) ** 2,
)

export const zheng: Instrument = (output, time, note) => {
  const hertz = frequencyOf(note.step)
  const buffer = cachedBuffer(output.context, `zheng ${note.step}`, (rate) => stringWave(hertz, rate))
  const source = playBuffer(output, time, note, buffer)
  if (note.ornament === 'vibrato') source.detune.setValueCurveAtTime(VIBRATO_CENTS, time + 0.12, 1.5)
  if (note.ornament === 'slide' || note.ornament === 'grace') {
    const neighbour = frequencyOf(note.step + (note.ornament === 'slide' ? -1 : 1))
    source.playbackRate.setValueAtTime(neighbour / hertz, time).setTargetAtTime(1, time + 0.06, 0.035)
  }
}

export const woodblock = struck('woodblock', [
  [1, 0.7, 0.13],
  [2.57, 0.22, 0.05],
  [4.2, 0.08, 0.025],
])
export const drum = struck('drum', [
  [1, 0.6, 0.45],
  [1.59, 0.3, 0.22],
  [2.14, 0.2, 0.14],
  [3.6, 0.1, 0.06],
])
export const chime = struck('chime', [
  [1, 0.5, 2.2],
  [1.003, 0.2, 1.8],
  [2.76, 0.1, 0.8],
  [5.4, 0.02, 0.25],
])

/** An instrument from its resonances, whose frequencies are given as multiples of the note's. */
function struck(name: string, resonances: readonly Resonance[]): Instrument {
  return (output, time, note) => {
    const tuned = resonances.map(
      ([ratio, level, decay]): Resonance => [ratio * frequencyOf(note.step), level, decay],
    )
    playBuffer(
      output,
      time,
      note,
      cachedBuffer(output.context, `${name} ${note.step}`, (rate) => struckWave(tuned, rate)),
    )
  }
}

function playBuffer(output: AudioNode, time: number, note: Note, buffer: AudioBuffer): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(output.context, { buffer })
  const envelope = new GainNode(output.context, { gain: note.level })
  source.connect(envelope).connect(output)
  source.onended = () => envelope.disconnect()
  source.start(time)
  if (note.seconds !== undefined) {
    envelope.gain.setTargetAtTime(0, time + note.seconds, DAMPING_SECONDS)
    source.stop(time + note.seconds + 8 * DAMPING_SECONDS)
  }
  return source
}
