import { type Effect, mixEffect } from '../../src/web/audio/effects.ts'
import { dizi, RATE, xiao, zheng } from '../../src/web/audio/instruments.ts'
import { LEAD_IN_SECONDS, mixMusic, startMusic } from '../../src/web/audio/player.ts'
import { arrange } from '../../src/web/audio/score.ts'
import { SCORES } from '../../src/web/audio/scores.ts'
import type { TrackId } from '../../src/web/audio/tracks.ts'
import { contourDistance, decibels, excerpt, peak, pitch } from './measure.ts'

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
  /** In decibels, once the first note has spoken. */
  readonly level: number
  readonly peak: number
  readonly seconds: number
  readonly onset: number
  readonly pitch: number
  readonly tail: number
}

const MELODIC = { zheng, dizi, xiao }

/** The left and right of some music at full volume. */
function record(playlist: TrackId[], seconds: number): Float32Array[] {
  const channels = [0, 1].map(() => new Float32Array(Math.ceil(seconds) * RATE))
  const music = mixMusic(playlist)
  for (let second = 0; second < seconds; second++)
    for (const [ear, wave] of music.next().value.entries()) channels[ear]!.set(wave, second * RATE)
  return channels
}

export function measurePitch(instrument: keyof typeof MELODIC, step: number): number {
  return pitch(excerpt(MELODIC[instrument]({ step, level: 0.3 }), 0.12, 0.15))
}

export function measureEffect(effect: Effect, streak: number): EffectReport {
  const left = mixEffect(effect, streak).getChannelData(0)
  return {
    peak: peak(left),
    level: decibels(excerpt(left, 0.1, 0.4)),
    seconds: left.length / RATE,
    onset: left.findIndex((sample) => Math.abs(sample) > 0.01) / RATE,
    pitch: pitch(excerpt(left, 0.1, 0.15)),
    tail: peak(left.subarray(-0.05 * RATE)),
  }
}

/** The most that any sample played by the browser, second after second, differs from the unbroken mix. */
export async function measureJoins(id: TrackId, seconds: number): Promise<number> {
  const context = new OfflineAudioContext(2, (LEAD_IN_SECONDS + seconds) * RATE, RATE)
  startMusic(context.destination, [id])
  // Pauses let the player hear that a second has ended, as it would live.
  for (let time = 0.5; time < seconds; time += 0.5) context.suspend(time).then(() => context.resume())
  const played = await context.startRendering()
  const errors = record([id], seconds).map((wave, ear) =>
    peak(excerpt(played.getChannelData(ear), LEAD_IN_SECONDS, seconds).map((sample, i) => sample - wave[i]!)),
  )
  return Math.max(...errors)
}

export function measurePiece(id: TrackId): PieceReport {
  const loop = arrange(SCORES[id]).seconds
  const channels = record([id], loop + 5)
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
    repeatError: contourDistance(excerpt(left, 2, 2.5), excerpt(left, loop + 2, 2.5)),
    offbeatError: contourDistance(excerpt(left, 2, 2.5), excerpt(left, loop + 2.05, 2.5)),
  }
}

/** The level in the pause after the first piece, and how far what follows differs from the second alone. */
export function measureHandover(playlist: TrackId[]): { between: number; nextError: number } {
  const end = arrange(SCORES[playlist[0]!]).seconds
  const [left] = record(playlist, end + 7)
  const [alone] = record(playlist.slice(1), 6)
  return {
    between: decibels(excerpt(left!, end + 1.5, 0.4)),
    nextError: contourDistance(excerpt(alone!, 3, 2), excerpt(left!, end + 5, 2)),
  }
}
