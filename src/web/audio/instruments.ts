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

export interface Instrument {
  /** Plays a note into `output` at a time on its context's clock. */
  play(output: AudioNode, time: number, note: Note): void
}

/** An instrument that computes each pitch once and replays it. */
export interface BufferedInstrument extends Instrument {
  bufferOf(context: BaseAudioContext, step: Step): AudioBuffer
}

const DAMPING_SECONDS = 0.06
/** A string can only be pressed sharp, so its vibrato stays above the note. */
const VIBRATO_CENTS = Float32Array.from(
  { length: 97 },
  (_, i) => 30 * Math.sin((Math.PI * i) / 96) * Math.sin((Math.PI * i) / 12) ** 2,
)

export const zheng: BufferedInstrument = {
  bufferOf: (context, step) =>
    cachedBuffer(context, `zheng ${step}`, (rate) => stringWave(frequencyOf(step), rate)),
  play(output, time, note) {
    const { step, ornament } = note
    const source = playBuffer(output, time, note, this.bufferOf(output.context, step))
    if (ornament === 'vibrato') source.detune.setValueCurveAtTime(VIBRATO_CENTS, time + 0.12, 1.5)
    if (ornament === 'slide' || ornament === 'grace') {
      const bend = frequencyOf(step + (ornament === 'slide' ? -1 : 1)) / frequencyOf(step)
      source.playbackRate.setValueAtTime(bend, time).setTargetAtTime(1, time + 0.06, 0.035)
    }
  },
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
function struck(name: string, resonances: readonly Resonance[]): BufferedInstrument {
  const tunedTo = (step: Step): Resonance[] =>
    resonances.map(([ratio, level, decay]) => [ratio * frequencyOf(step), level, decay])
  return {
    bufferOf: (context, step) =>
      cachedBuffer(context, `${name} ${step}`, (rate) => struckWave(tunedTo(step), rate)),
    play(output, time, note) {
      playBuffer(output, time, note, this.bufferOf(output.context, note.step))
    },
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
