import { Resvg } from '@resvg/resvg-wasm'
import { describe, expect, it } from 'vitest'
import { AZURITE, INK, SHELL } from '../../src/web/board/pigments.ts'
import '../tile-art/picture.ts'
import { mount, round, stroke, thin, wash } from './brush.ts'
import { trace } from './curves.ts'

function svgOf(...parts: string[]): string {
  return decodeURIComponent(new URL(mount(parts)).pathname.replace('image/svg+xml,', ''))
}

/** How much pigment lies down one line of the sheet, in the sheet's units. */
function inkAt(mark: string, x: number): number {
  const { pixels, width } = new Resvg(svgOf(mark)).render()
  const scale = width / 100
  let sum = 0
  for (let row = 0; row < width; row++) sum += pixels[(row * width + x * scale) * 4 + 3]! / 255
  return sum / scale
}

describe('the brush', () => {
  it('rounds a bend, but keeps a corner', () => {
    const top = (curve: string): number => Math.min(...trace(curve, false).map(([, y]) => y))
    expect(top('0 10 50 10! 50 60')).toBe(10)
    expect(top('0 10 50 10 50 60')).toBeLessThan(9)
  })

  it('lifts a stroke to a point, and leaves the paper bare', () => {
    const mark = stroke(INK, 10, '10 50 90 50')
    expect(inkAt(mark, 25)).toBeGreaterThan(8)
    expect(inkAt(mark, 85)).toBeLessThan(4)
    expect(inkAt(mark, 95)).toBe(0)
  })

  it('lets the paper show through thinned pigment', () => {
    const pool = round(50, 50, 20)
    expect(inkAt(wash(thin(INK, 0.3), pool), 50)).toBeLessThan(inkAt(wash(INK, pool), 50) / 2)
  })

  it('paints the same each time, and declares each gradient once', () => {
    const paint = (): string => svgOf(wash([AZURITE, SHELL], `${round(30, 30, 9)},${round(70, 70, 9)}`))
    expect(paint()).toBe(paint())
    expect(paint().match(/<linearGradient/g)).toHaveLength(1)
  })
})
