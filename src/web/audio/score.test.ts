import { describe, expect, it } from 'vitest'
import { frequencyOf, LONGEST_NOTE } from './instruments.ts'
import { type Arrangement, arrange, parseLine, type Section } from './score.ts'
import { SCORES } from './scores.ts'
import { TRACK_IDS } from './tracks.ts'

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

function arrangeSections(...sections: Section[]): Arrangement {
  return arrange({ beatsPerMinute: 60, beatsPerBar: 2, form: sections, levels: sections.map(() => 1) })
}

describe('arrange', () => {
  it('repeats short lines and plays sections in turn', () => {
    const { seconds, cues } = arrangeSections({ dizi: '0 1 | - -', bass: '5 0' }, { zheng: '0 2' })
    expect(seconds).toBe(6)
    expect(cues.map(({ time, part, step }) => [time, part, step])).toEqual([
      [0, 'bass', -2],
      [1, 'dizi', 5],
      [2, 'bass', -2],
      [5, 'zheng', 1],
    ])
  })

  it('refuses a line that does not fill its section', () => {
    expect(() => arrangeSections({ dizi: '1 - | 2 - | 3 -', bass: '1 - | 5 -' })).toThrow("bass's 2 bars")
  })

  it('sweeps up to a glissando note, which stays on its beat', () => {
    const { cues } = arrangeSections({ zheng: "0 2'@" })
    expect(cues.map((cue) => cue.step)).toEqual([0, 1, 2, 3, 4, 5, 6])
    expect(cues.at(-1)!.time).toBe(1)
  })

  it('fills a tremolo note with strokes', () => {
    const { cues } = arrangeSections({ zheng: '1* 0' })
    expect(cues).toHaveLength(12)
    expect(cues.at(-1)!.time + cues.at(-1)!.seconds).toBeCloseTo(1)
  })
})

describe.each(TRACK_IDS)('%s', (id) => {
  const { seconds, cues } = arrange(SCORES[id])

  it('has a loudness for each section', () => expect(SCORES[id].levels).toHaveLength(SCORES[id].form.length))

  it('lasts a minute or more, and no note falls outside it', () => {
    expect(seconds).toBeGreaterThanOrEqual(60)
    expect(cues[0]!.time).toBe(0)
    expect(Math.max(...cues.map((cue) => cue.time + cue.seconds))).toBeCloseTo(seconds)
  })

  it('leaves room for every breath to end', () => {
    const breaths = cues.filter((cue) => cue.part === 'dizi' || cue.part === 'xiao')
    expect(Math.max(...breaths.map((cue) => cue.seconds))).toBeLessThan(LONGEST_NOTE - 0.25)
  })

  it('uses D, E, F♯, A and B only, between D2 and B6', () => {
    const keys = cues.map((cue) => Math.round(69 + 12 * Math.log2(frequencyOf(cue.step) / 440)))
    expect(new Set(keys.map((key) => key % 12))).toEqual(new Set([2, 4, 6, 9, 11]))
    expect(Math.min(...keys)).toBeGreaterThanOrEqual(38)
    expect(Math.max(...keys)).toBeLessThanOrEqual(95)
  })
})

it('gives each piece its own tempo and its own final note', () => {
  const scores = Object.values(SCORES)
  const finals = scores.map(
    (score) => arrange(score).cues.findLast((cue) => cue.part === 'dizi' || cue.part === 'xiao')!.step % 5,
  )
  expect(finals).toEqual([0, 4, 3, 1])
  expect(new Set(scores.map((score) => score.beatsPerMinute)).size).toBe(scores.length)
})
