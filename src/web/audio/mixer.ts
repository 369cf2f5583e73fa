import { setAlarm } from './alarm.ts'
import { toBuffer } from './buffers.ts'
import { hallWave } from './waves.ts'

export interface Mixer {
  readonly music: GainNode
  readonly effects: GainNode
}

/** Two faders and a shared hall. There is no limiter, which would add delay: the levels leave headroom. */
export function createMixer(context: BaseAudioContext, musicVolume: number, effectsVolume: number): Mixer {
  const hall = new ConvolverNode(context)
  hall.connect(context.destination)
  // Preparing the echo is the slowest step, so it gets a task of its own, after the first sound.
  setAlarm(context, 0.1, () => {
    const { sampleRate } = context
    hall.buffer = toBuffer([hallWave(sampleRate, 1), hallWave(sampleRate, 2)], sampleRate)
  })
  const createFader = (volume: number, echo: number): GainNode => {
    const fader = new GainNode(context, { gain: gainOf(volume) })
    fader.connect(context.destination)
    fader.connect(new GainNode(context, { gain: echo })).connect(hall)
    return fader
  }
  return { music: createFader(musicVolume, 0.8), effects: createFader(effectsVolume, 0.35) }
}

export function setVolume(fader: GainNode, volume: number): void {
  fader.gain.setTargetAtTime(gainOf(volume), fader.context.currentTime, 0.02)
}

/** Curved, so that equal steps of a slider sound about equal. */
function gainOf(volume: number): number {
  return volume ** 1.5
}
