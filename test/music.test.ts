import { expect, test } from 'vitest'
import { centsFrom, MUSIC_PEAK } from '../e2e/audio/measure.ts'
import { measureHandover, measurePiece, measurePitch } from '../e2e/audio/studio.ts'
import { TRACK_IDS } from '../src/web/audio/tracks.ts'

test('strings and flutes are in tune across their range', () => {
  const keys = [
    [-7, 45],
    [-4, 52],
    [0, 62],
    [2, 66],
    [4, 71],
    [8, 81],
    [10, 86],
    [14, 95],
  ] as const
  for (const instrument of ['zheng', 'dizi', 'xiao'] as const) {
    for (const [step, key] of keys) {
      const hertz = measurePitch(instrument, step)
      expect(centsFrom(key, hertz), `${instrument}, step ${step}`).toBeLessThan(3)
    }
  }
})

test.each(TRACK_IDS)('%s keeps its level and loops in time, without a gap', (id) => {
  const piece = measurePiece(id)
  expect(piece.peak).toBeLessThan(MUSIC_PEAK)
  expect(piece.level).toBeGreaterThan(-28)
  expect(piece.level).toBeLessThan(-24)
  expect(piece.quietestSecond).toBeGreaterThan(-40)
  expect(piece.beforeLoop).toBeGreaterThan(-36)
  expect(piece.repeatError).toBeLessThan(piece.offbeatError / 2)
})

test('pieces played in turn follow each other after a breath', () => {
  const { between, nextError } = measureHandover(['moonlit-bamboo', 'lantern-fair'])
  expect(between).toBeLessThan(-40)
  expect(nextError).toBeLessThan(0.5)
})
