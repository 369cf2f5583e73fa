import { RATE } from '../../src/web/audio/instruments.ts'

/** Music and an effect may peak together, so they share full scale between them. */
export const MUSIC_PEAK = 0.42
export const EFFECT_PEAK = 0.55

export function centsFrom(midiKey: number, hertz: number): number {
  return Math.abs(1200 * Math.log2(hertz / 440) - 100 * (midiKey - 69))
}

export function excerpt(wave: Float32Array, from: number, seconds: number): Float32Array {
  const start = Math.round(from * RATE)
  return wave.subarray(start, start + Math.round(seconds * RATE))
}

export function peak(wave: Float32Array): number {
  let highest = 0
  for (let i = 0; i < wave.length; i++) highest = Math.max(highest, Math.abs(wave[i]!))
  return highest
}

/** The RMS level, in decibels below full scale. */
export function decibels(wave: Float32Array): number {
  return 10 * Math.log10(wave.reduce((sum, sample) => sum + sample * sample, 0) / wave.length)
}

/** The mean difference in decibels between the loudness of two waves, taken every 50 ms. */
export function contourDistance(a: Float32Array, b: Float32Array): number {
  const frames = Math.floor(a.length / RATE / 0.05)
  let sum = 0
  for (let i = 0; i < frames; i++)
    sum += Math.abs(decibels(excerpt(a, i * 0.05, 0.05)) - decibels(excerpt(b, i * 0.05, 0.05)))
  return sum / frames
}

/** The strongest partial from 60 Hz up, found to a quarter tone and then to half a cent. */
export function pitch(wave: Float32Array): number {
  const windowed = wave.map((sample, i) => sample * Math.sin((Math.PI * i) / wave.length) ** 2)
  const rough = strongest(windowed, 60, 6600, 25)
  return strongest(windowed, rough * 2 ** (-25 / 1200), 50, 0.5)
}

function strongest(wave: Float32Array, lowest: number, spanCents: number, stepCents: number): number {
  let best = { hertz: 0, power: 0 }
  for (let cents = 0; cents <= spanCents; cents += stepCents) {
    const hertz = lowest * 2 ** (cents / 1200)
    const power = goertzel(wave, hertz)
    if (power > best.power) best = { hertz, power }
  }
  return best.hertz
}

function goertzel(wave: Float32Array, hertz: number): number {
  const feedback = 2 * Math.cos((2 * Math.PI * hertz) / RATE)
  let now = 0
  let before = 0
  for (let i = 0; i < wave.length; i++) {
    const next = wave[i]! + feedback * now - before
    before = now
    now = next
  }
  return now * now + before * before - feedback * now * before
}
