import { expect, it } from 'vitest'
import { addEcho, createHall, createMix } from './hall.ts'
import { RATE, type Wave } from './instruments.ts'

const product = (a: Wave, b = a): number => a.reduce((sum, sample, i) => sum + sample * b[i]!, 0)

it('dies by about 33 dB a second, differs between the ears and has no seam between stretches', () => {
  const [whole, split, hall] = [createMix(2), createMix(2), createHall(1)]
  for (const wave of [...whole, ...split]) wave[0] = 1
  addEcho(createHall(1), whole, 2 * RATE)
  for (const start of [0, RATE]) addEcho(hall, [split[0].subarray(start), split[1].subarray(start)], RATE)
  expect(split[0].findIndex((sample, i) => sample !== whole[0][i])).toBe(-1)
  const [left, right] = [whole[0].subarray(0.2 * RATE), whole[1].subarray(0.2 * RATE)]
  expect(10 * Math.log10(product(left) / product(left.subarray(RATE)))).toBeCloseTo(33, -0.8)
  expect(Math.abs(product(left, right)) / product(left)).toBeLessThan(0.35)
})
