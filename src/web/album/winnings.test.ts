import { PAINTINGS } from 'virtual:paintings'
import { describe, expect, test } from 'vitest'
import { NO_RECORDS, type Records } from '../../game/records.ts'
import { dailyKey } from '../../modes/daily/daily.ts'
import { addDays } from '../../modes/daily/dates.ts'
import { endgameKey } from '../../modes/endgame/endgame.ts'
import { journeyStage } from '../../modes/journey/boards.ts'
import { journeyKey } from '../../modes/journey/journey.ts'
import { DRAWING_NAMES } from '../../modes/relax/named-shape.ts'
import { relaxStage } from '../../modes/relax/stages.ts'
import { rivalKey } from '../../modes/versus/rivals.ts'
import { hasPainting, outlineOf, SUBJECTS } from './paintings.ts'
import { AWARDS, hasSeal } from './seals.ts'
import { winningsOf } from './winnings.ts'

function cleared(keys: readonly string[], id = 'earlier'): Records {
  const clear = { id, ms: 1000, stars: 0, date: 0 }
  return { ...NO_RECORDS, clears: Object.fromEntries(keys.map((key) => [key, clear])) }
}

const span = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index)
const journeyTo = (last: number): string[] => span(1, last).map(journeyKey)
const days = (first: string, count: number): string[] =>
  span(0, count - 1).map((day) => dailyKey(addDays(first, day)))
const atRelax = (level: number): Records => ({ ...NO_RECORDS, reached: { relax: level } })

const paintingsIn = (records: Records): string[] =>
  SUBJECTS.filter((subject) => hasPainting(records, subject)).map(({ slug }) => slug)
const sealsFor = (keys: readonly string[]): string[] =>
  AWARDS.filter((award) => hasSeal(cleared(keys), award)).map(({ id }) => id)

describe('paintings', () => {
  test('come from the Journey boards cleared, and from the Relax levels before the one reached', () => {
    expect(paintingsIn(NO_RECORDS)).toEqual([])
    expect(paintingsIn(cleared([journeyKey(1), journeyKey(9)]))).toEqual(['sprout', 'pear'])
    expect(paintingsIn(atRelax(2))).toEqual(['heart'])
    expect(paintingsIn(atRelax(3))).toEqual(['first-flower', 'heart'])
  })

  test('stand in the album once each, and Relax gives all of its own in time', () => {
    expect(SUBJECTS.map(({ slug }) => slug).sort()).toEqual(Object.keys(PAINTINGS).sort())
    expect(paintingsIn(atRelax(150)).sort()).toEqual([...DRAWING_NAMES].sort())
  })

  test('are outlined round their shape, and not between its cells', () => {
    expect(outlineOf(['##'])).toBe('M0 0h1M0 0v1M1 0h1M2 0v1M0 1h1M1 1h1')
  })
})

describe('seals', () => {
  test('are earned by beating a rival', () => {
    expect(sealsFor([])).toEqual([])
    expect(sealsFor([rivalKey(1), rivalKey(12)])).toEqual(['pig', 'rat'])
  })

  test('need every board of a season, and every season for the year', () => {
    expect(sealsFor(journeyTo(35))).toEqual(['spring'])
    expect(sealsFor(journeyTo(72).slice(1))).toEqual(['summer', 'autumn', 'winter'])
    expect(sealsFor(journeyTo(72))).toContain('year')
  })

  test('need every puzzle of a grade', () => {
    expect(sealsFor(span(2, 89).map(endgameKey))).toEqual(['adept'])
    expect(sealsFor(span(91, 120).map(endgameKey))).toEqual(['master'])
  })

  test('follow the best streak ever, and not the number of days', () => {
    expect(sealsFor([...days('2020-02-25', 7), ...days('2030-01-01', 1)])).toEqual(['days-3', 'days-7'])
    expect(sealsFor([...days('2030-01-01', 6), ...days('2030-01-08', 6)])).toEqual(['days-3'])
  })
})

describe('a win', () => {
  test('brings the board’s painting and the seals that it completes', () => {
    const { painting, seals } = winningsOf(cleared(journeyTo(71)), cleared(journeyTo(72)), journeyStage(72))
    expect(painting).toEqual({ slug: 'home-for-new-year', isNew: true })
    expect(seals.map(({ id }) => id)).toEqual(['winter', 'year'])
  })

  test('brings nothing new when it only betters an earlier one', () => {
    expect(winningsOf(cleared(journeyTo(18)), cleared(journeyTo(18), 'better'), journeyStage(18))).toEqual({
      painting: { slug: 'peony', isNew: false },
      seals: [],
    })
  })

  test('in Relax brings the drawing’s painting, but not by a link, which the records do not keep', () => {
    const stage = relaxStage({ level: 1, seed: 'any', linked: false, small: false })
    expect(winningsOf(atRelax(1), atRelax(2), stage).painting).toEqual({ slug: 'heart', isNew: true })
    expect(winningsOf(atRelax(1), atRelax(1), stage).painting).toBeNull()
  })

  test('over a rival brings a seal alone', () => {
    expect(winningsOf(NO_RECORDS, cleared([rivalKey(1)]))).toMatchObject({
      painting: null,
      seals: [{ id: 'pig' }],
    })
  })
})
