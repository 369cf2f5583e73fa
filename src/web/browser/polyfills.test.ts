import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { transformWithOxc } from 'vite'
import { expect, test } from 'vitest'

const { code } = await transformWithOxc(
  readFileSync(new URL('polyfills.ts', import.meta.url), 'utf8'),
  'a.ts',
)

const AS_IN_AN_OLD_BROWSER = `
  for (const owner of [Array.prototype, String.prototype, Object.getPrototypeOf(Int8Array.prototype)])
    for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with']) delete owner[name]
  delete Object.hasOwn
  ${code.replace('export {}', '')};`

test.each([
  '[0, 2, 3, -1, -3, -4, 1.7, -0.5, NaN].map((index) => [list.at(index), "abc".at(index)])',
  '[0, 5, 99].map((limit) => [list.findLast((item) => item > limit), list.findLastIndex((item) => item > limit)])',
  '[list.toReversed(), list.toSorted(), list.toSorted((a, b) => b - a)]',
  '[list.toSpliced?.(), list.toSpliced?.(1), list.toSpliced?.(-2, 1, 7, 8)]',
  '[list.with(0, 7), list.with(-1, 7)]',
  '[3, -4].map((index) => { try { list.with(index, 7) } catch (error) { return error.name } })',
  '(() => { const keys = []; for (const key in list) keys.push(key); return keys })()',
])('%s is as in a new browser, and leaves the list alone', (expression) => {
  for (const list of ['[9, 10, 2]', 'Int16Array.of(9, 10, 2)']) {
    const script = `const list = ${list}; JSON.stringify([${expression}, list])`
    expect(runInNewContext(AS_IN_AN_OLD_BROWSER + script)).toBe(runInNewContext(script))
  }
})

test.each([
  ['{ a: undefined }, "a"', true],
  ['{}, "constructor"', false],
  ['Object.create({ a: 1 }), "a"', false],
  ['Object.assign(Object.create(null), { a: 1 }), "a"', true],
  ['{ hasOwnProperty: () => true }, "a"', false],
  ['JSON.parse(`{"__proto__":1}`), "__proto__"', true],
  ['[7], 0', true],
  ['[7], "length"', true],
])('Object.hasOwn(%s) is %s', (values, expected) => {
  expect(runInNewContext(`${AS_IN_AN_OLD_BROWSER} Object.hasOwn(${values})`)).toBe(expected)
})
