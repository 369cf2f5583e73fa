import { spreadOut } from './alarm.ts'
import { toBuffer } from './buffers.ts'
import { hallWave, type Wave } from './waves.ts'

export interface Mixer {
  readonly music: GainNode
  readonly effects: GainNode
}

/** Two faders and a shared hall. There is no limiter, which would add delay: the levels leave headroom. */
export function createMixer(context: BaseAudioContext, musicVolume: number, effectsVolume: number): Mixer {
  const hall = new ConvolverNode(context)
  hall.connect(context.destination)
  // The echo is slow to prepare, so the first sounds go without it.
  const ears: Wave[] = []
  spreadOut(context, [
    () => ears.push(hallWave(context.sampleRate, 1)),
    () => ears.push(hallWave(context.sampleRate, 2)),
    () => {
      hall.buffer = toBuffer(ears, context.sampleRate)
    },
  ])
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
