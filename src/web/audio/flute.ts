import { cachedBuffer } from './buffers.ts'
import type { Instrument, Note } from './instruments.ts'
import { frequencyOf } from './scale.ts'
import { noiseWave } from './waves.ts'

interface Timbre {
  readonly harmonics: readonly number[]
  readonly breath: number
  /** Seconds for the tone to speak. */
  readonly attack: number
  readonly vibratoHertz: number
}

const RELEASE = 0.035

/** The bright transverse flute. */
export const dizi = flute({
  harmonics: [1, 0.3, 0.2, 0.06, 0.04, 0.015],
  breath: 0.22,
  attack: 0.04,
  vibratoHertz: 5.4,
})
/** The low, breathy end-blown flute. */
export const xiao = flute({
  harmonics: [1, 0.2, 0.13, 0.025, 0.01],
  breath: 0.36,
  attack: 0.09,
  vibratoHertz: 4.6,
})

function flute({ harmonics, breath, attack, vibratoHertz }: Timbre): Instrument {
  const waves = new WeakMap<BaseAudioContext, PeriodicWave>()
  function play(output: AudioNode, time: number, { step, level, seconds = 1, ornament }: Note): void {
    const { context } = output
    const hertz = frequencyOf(step)
    const end = time + seconds

    const periodicWave = waves.get(context) ?? new PeriodicWave(context, { imag: [0, ...harmonics] })
    waves.set(context, periodicWave)
    const tone = new OscillatorNode(context, { periodicWave, frequency: hertz })
    if (ornament === 'grace') {
      tone.frequency
        .setValueAtTime(frequencyOf(step + 1), time)
        .setTargetAtTime(hertz, time + attack + 0.035, 0.008)
    } else {
      // Even a plain note starts a shade flat, as the air takes hold.
      const [from, glide] = ornament === 'slide' ? [frequencyOf(step - 1), 0.06] : [hertz * 0.99, 0.02]
      tone.frequency.setValueAtTime(from, time).setTargetAtTime(hertz, time + glide, glide)
    }

    // Vibrato sets in late, so only long notes have it. It moves the loudness with the pitch.
    const vibrato = new OscillatorNode(context, { frequency: vibratoHertz })
    const cents = new GainNode(context, { gain: 0 })
    cents.gain.setTargetAtTime(ornament === 'vibrato' ? 20 : 9, time + 0.25, 0.3)
    vibrato.connect(cents).connect(tone.detune)

    const buffer = cachedBuffer(context, 'breath', (rate) => noiseWave(2 * rate, 3))
    const air = new AudioBufferSourceNode(context, { buffer, loop: true })
    const pipe = new BiquadFilterNode(context, { type: 'bandpass', frequency: 2 * hertz, Q: 2.5 })
    const puff = new GainNode(context, { gain: 2.5 * breath })
    puff.gain.setTargetAtTime(breath, time + attack, 0.05)

    const envelope = new GainNode(context, { gain: 0 })
    envelope.gain.setTargetAtTime(level, time, attack / 2)
    if (seconds > 1) envelope.gain.setTargetAtTime(level * 0.55, time + seconds / 2, seconds / 3)
    // Letting go just early leaves a dip between notes, like the tongue.
    envelope.gain.setTargetAtTime(0, end - RELEASE, RELEASE)
    const pulse = new GainNode(context)
    cents.connect(new GainNode(context, { gain: 0.007 })).connect(pulse.gain)

    air.connect(pipe).connect(puff).connect(envelope)
    tone.connect(pulse).connect(envelope).connect(output)
    tone.onended = () => envelope.disconnect()
    for (const source of [tone, vibrato, air]) {
      source.start(time)
      source.stop(end + 7 * RELEASE)
    }
  }
  return { play }
}
