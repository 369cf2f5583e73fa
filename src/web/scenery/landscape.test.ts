import { expect, test } from 'vitest'
import { DAY, NIGHT, paintLandscape } from './landscape.ts'
import type { Palette } from './palette.ts'

function paint(width: number, height: number, palette: Palette): string {
  return [...paintLandscape(width, height, palette)].join('')
}

test.each([
  [1366, 768],
  [3840, 2160],
  [390, 844],
  [844, 390],
  [1, 1],
])('at %i×%i every number is real and every paint is defined once', (width, height) => {
  const svg = paint(width, height, DAY)
  expect(svg.match(/NaN|Infinity|undefined/)?.[0]).toBeUndefined()
  const defined = Array.from(svg.matchAll(/ id="(.+?)"/g), (match) => match[1])
  const used = Array.from(svg.matchAll(/(?:url\(|href=")#([\w-]+)/g), (match) => match[1])
  expect(defined.toSorted()).toEqual([...new Set(used)].sort())
})

test('the same window gives the same picture', () => {
  expect(new Set([paint(800, 600, DAY), paint(800, 600, DAY)]).size).toBe(1)
})

test('every colour comes from the palette', () => {
  const colours = new Set(paint(800, 600, NIGHT).match(/#[\da-f]{6}\b/g))
  expect(colours).toEqual(new Set(Object.values(NIGHT)))
})
