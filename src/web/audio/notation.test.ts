import { describe, expect, it } from 'vitest'
import { parseLine } from './notation.ts'

describe('parseLine', () => {
  it('shares a beat among its symbols and holds notes across bars', () => {
    expect(parseLine('1-23 5 | -0 -6', 2)).toEqual({
      bars: 2,
      notes: [
        { beat: 0, beats: 0.5, step: 0 },
        { beat: 0.5, beats: 0.25, step: 1 },
        { beat: 0.75, beats: 0.25, step: 2 },
        { beat: 1, beats: 1.5, step: 3 },
        { beat: 3.5, beats: 0.5, step: 4 },
      ],
    })
  })

  it('reads octaves and ornaments', () => {
    const { notes } = parseLine("6,/ 1'^ 2''~ 5,,* 3@", 5)
    expect(notes.map((note) => note.step)).toEqual([-1, 5, 11, -7, 2])
    expect(notes.map((note) => note.ornament)).toEqual(['slide', 'grace', 'vibrato', 'tremolo', 'glissando'])
  })

  it.each([
    ['a short bar', '1 2 | 3', 'Bar 2 (3) has 1 beats, not 2.'],
    ['a long bar', '1 2 3', 'Bar 1 (1 2 3) has 3 beats, not 2.'],
    ['a note outside the scale', '1 34', 'unknown symbol in "34"'],
    ['an ornamented rest', '1 0~', 'unknown symbol in "0~"'],
    ['opposite octave marks', "1 2',", 'unknown symbol'],
  ])('refuses %s', (_, text, message) => {
    expect(() => parseLine(text, 2)).toThrow(message)
  })
})
