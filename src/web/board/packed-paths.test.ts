import { expect, test } from 'vitest'
import { packPaths, unpackPaths } from './packed-paths.ts'

test('a path comes back with the same commands and numbers, and the rest is left alone', () => {
  expect(unpackPaths(packPaths("<path id='a1' d='M0 29-29,30a5.7.5 0 1 0-.5-1200z'/>"))).toBe(
    "<path id='a1' d='M 0 29 -29 30a 5.7 0.5 0 1 0 -0.5 -1200z'/>",
  )
})

test('every number of tenths comes back', () => {
  const path = ` d='M ${Array.from({ length: 8001 }, (_, index) => (index - 4000) / 10).join(' ')}'`
  expect(unpackPaths(packPaths(path))).toBe(path)
})

test('a finer number is refused rather than rounded', () => {
  expect(() => packPaths(" d='M1.25 0'")).toThrow('1.25')
})
