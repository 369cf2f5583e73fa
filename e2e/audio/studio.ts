import { type Effect, soundEffect } from '../../src/web/audio/effects.ts'
import { dizi, xiao } from '../../src/web/audio/flute.ts'
import { zheng } from '../../src/web/audio/instruments.ts'
import { createMixer, type Mixer } from '../../src/web/audio/mixer.ts'
import { LEAD_IN_SECONDS, startMusic } from '../../src/web/audio/player.ts'
import { arrange } from '../../src/web/audio/score.ts'
import { SCORES } from '../../src/web/audio/scores/index.ts'
import type { TrackId } from '../../src/web/audio/tracks.ts'
import { contourDistance, decibels, excerpt, peak, pitch, SAMPLE_RATE } from './measure.ts'

export { configureSound, listenForSound, playEffect } from '../../src/web/audio/sound.ts'

export interface PieceReport {
  readonly peak: number
  readonly level: number
  readonly quietestSecond: number
  /** The level of the 0.2 s before the loop point. */
  readonly beforeLoop: number
  /** How far the second pass strays from the first. */
  readonly repeatError: number
  /** The same, had the second pass come 50 ms out of time. */
  readonly offbeatError: number
}

export interface EffectReport {
  readonly peak: number
  readonly onset: number
  readonly pitch: number
  readonly tail: number
}

const MELODIC = { zheng, dizi, xiao }

/** Renders at full volume, pausing now and then so that alarms ring as they would live. */
async function render(seconds: number, perform: (mixer: Mixer) => void): Promise<Float32Array[]> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE)
  perform(createMixer(context, 1, 1))
  for (let time = 0.25; time < seconds - 0.1; time += 0.5) context.suspend(time).then(() => context.resume())
  const buffer = await context.startRendering()
  return [buffer.getChannelData(0), buffer.getChannelData(1)]
}

export async function measurePitch(instrument: keyof typeof MELODIC, step: number): Promise<number> {
  const [left] = await render(0.35, ({ music }) => MELODIC[instrument].play(music, 0, { step, level: 0.3 }))
  return pitch(excerpt(left!, 0.12, 0.15))
}

export async function measureEffect(effect: Effect, streak: number): Promise<EffectReport> {
  const [left] = await render(5, ({ effects }) => soundEffect(effects, effect, streak))
  return {
    peak: peak(left!),
    onset: left!.findIndex((sample) => Math.abs(sample) > 0.01) / SAMPLE_RATE,
    pitch: pitch(excerpt(left!, 0.1, 0.15)),
    tail: peak(excerpt(left!, 4.8, 0.2)),
  }
}

export async function measurePiece(id: TrackId): Promise<PieceReport> {
  const { seconds } = arrange(SCORES[id])
  const loop = LEAD_IN_SECONDS + seconds
  const channels = await render(loop + 5, ({ music }) => startMusic(music, [id]))
  const left = channels[0]!
  const levels = Array.from({ length: Math.floor(loop) + 4 }, (_, second) =>
    decibels(excerpt(left, second, 1)),
  )
  return {
    peak: Math.max(...channels.map(peak)),
    level: decibels(left),
    quietestSecond: Math.min(...levels),
    beforeLoop: decibels(excerpt(left, loop - 0.2, 0.2)),
    // By two seconds in, the end of the first pass has died away.
    repeatError: contourDistance(excerpt(left, LEAD_IN_SECONDS + 2, 2.5), excerpt(left, loop + 2, 2.5)),
    offbeatError: contourDistance(excerpt(left, LEAD_IN_SECONDS + 2, 2.5), excerpt(left, loop + 2.05, 2.5)),
  }
}

/** The level in the pause after the first piece, and how far what follows differs from the second alone. */
export async function measureHandover(playlist: TrackId[]): Promise<{ between: number; nextError: number }> {
  const end = LEAD_IN_SECONDS + arrange(SCORES[playlist[0]!]).seconds
  const [left] = await render(end + 7, ({ music }) => startMusic(music, playlist))
  const [alone] = await render(6, ({ music }) => startMusic(music, playlist.slice(1)))
  return {
    between: decibels(excerpt(left!, end + 1.5, 0.4)),
    nextError: contourDistance(excerpt(alone!, LEAD_IN_SECONDS + 3, 2), excerpt(left!, end + 5, 2)),
  }
}
