import { expect, test } from 'vitest'
import type { DealtStage } from '../game/modes/free.ts'
import { refusalOf } from '../rules/testing/boards.ts'
import { MAX_SEED_LENGTH, readFreeLink } from './free-link.ts'

function read(query: Readonly<Record<string, string>>): DealtStage {
  return readFreeLink((name) => query[name] ?? null, 'fresh')
}

test('a link names columns first, then rows', () => {
  expect(read({ size: '16x9', kinds: '36', slide: 'down', seed: '连 连', generator: '1' })).toEqual({
    mode: 'free',
    cols: 16,
    rows: 9,
    kinds: 36,
    slide: 'down',
    seed: '连 连',
  })
})

test('what a link leaves out is the classic board, freshly dealt', () => {
  expect(read({})).toEqual({ mode: 'free', cols: 12, rows: 7, kinds: 21, slide: 'none', seed: 'fresh' })
})

test.each(['6X4', '6×4', '6*4', ' 6x4 '])('the size may be written "%s"', (size) => {
  expect(read({ size })).toMatchObject({ cols: 6, rows: 4 })
})

test('the limits themselves are allowed, and there are no more kinds than pairs', () => {
  const seed = 's'.repeat(MAX_SEED_LENGTH)
  expect(read({ size: '30x30', seed })).toMatchObject({ cols: 30, rows: 30, seed })
  expect(read({ size: '2x1', kinds: '99', seed: '' })).toMatchObject({ kinds: 1, seed: '' })
})

test.each([
  ['size', '31x2'],
  ['size', '2x31'],
  ['size', '0x4'],
  ['size', '12'],
  ['size', '6x4x2'],
  ['slide', 'sideways'],
  ['kinds', '0'],
  ['kinds', '2.5'],
  ['kinds', ''],
  ['generator', '2'],
])('%s=%s is refused by name', (argument, found) => {
  expect(refusalOf(() => read({ [argument]: found }))).toMatchObject({
    code: 'bad-argument',
    details: { argument, found },
  })
})

test('a seed that is too long is refused, and not quoted whole', () => {
  const refusal = refusalOf(() => read({ seed: 's'.repeat(MAX_SEED_LENGTH + 1) }))
  expect(refusal?.details).toMatchObject({ argument: 'seed', found: 's'.repeat(40) })
})

test('an odd number of places is refused with that number', () => {
  expect(refusalOf(() => read({ size: '5x3' }))).toMatchObject({ code: 'odd-places', details: { count: 15 } })
})
