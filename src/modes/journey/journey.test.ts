import { createHash } from 'node:crypto'
import { safeParse } from 'valibot'
import { describe, expect, test } from 'vitest'
import { formatBoard } from '../../formats/board-text.ts'
import { replayGame } from '../../game/game.ts'
import { countTiles } from '../../rules/board.ts'
import { isAtRest, SLIDES } from '../../rules/slide.ts'
import { boardOf, JOURNEY, journeyStage } from './boards.ts'
import { isFinale, JOURNEY_LEVELS, journey, journeyStars, seasonOf, termOf } from './journey.ts'
import { marksOf } from './route.ts'
import { TERMS } from './terms.ts'

const places = ({ cells }) => cells.map(Math.sign)
const twoDigits = (level) => String(level).padStart(2, '0')

describe('the boards', () => {
  test('fill every level, each with a shape and a name of its own', () => {
    const numbers = Object.keys(import.meta.glob('./boards/*.txt')).map((path) => /\d+/.exec(path)[0])
    expect(numbers.sort()).toEqual(Array.from({ length: JOURNEY_LEVELS }, (_, index) => twoDigits(index + 1)))
    expect(new Set(JOURNEY.map(({ layout }) => String(layout.cells))).size).toBe(JOURNEY_LEVELS)
    expect(new Set(JOURNEY.map(({ name }) => name[0])).size).toBe(JOURNEY_LEVELS)
  })

  test.each(JOURNEY)('$level, $name.0, keeps its shape and can be cleared for three stars', (board) => {
    const stage = journeyStage(board.level)
    expect(boardOf(stage)).toBe(board)
    expect(places(stage.board)).toEqual(places(board.layout))
    expect(isAtRest(stage.board, stage.rules.slide)).toBe(true)
    expect(stage.parSeconds).toBeLessThan(stage.rules.clock.seconds)
    expect(safeParse(journey.schema, stage).success).toBe(true)

    const log = stage.solution.map((pair, move) => ({ type: 'match', pair, at: 1500 * (move + 1) }))
    const { state } = replayGame(stage.rules, stage.board, log)
    expect(state.phase).toBe('cleared')
    expect(journeyStars(stage, state)).toEqual([true, true, true])
  })

  // Stars and best times are kept by level, and the clocks were tuned on these very deals.
  test('are dealt as they always were', () => {
    const deals = JOURNEY.map(({ level }) => formatBoard(journeyStage(level).board))
    expect(createHash('sha256').update(deals.join('\n')).digest('hex')).toMatchInlineSnapshot(
      `"2dcc60930aae079439b9f796f8285a28b024194db958e5bb4a4d582fcd771257"`,
    )
  })

  test('grow from about twenty tiles to fifty or more', () => {
    const tiles = JOURNEY.map(({ layout }) => countTiles(layout))
    expect(Math.max(...tiles.slice(0, 3))).toBeLessThan(30)
    expect(tiles.at(-1)).toBeGreaterThanOrEqual(50)
  })

  test('do not lend their name to a saved stage of another shape, slide or marks', () => {
    const stage = journeyStage(5)
    const { layers, ...unmarked } = stage.board
    expect(layers).toBeDefined()
    expect(boardOf({ ...stage, board: unmarked })).toBeUndefined()
    expect(boardOf({ ...stage, rules: { ...stage.rules, slide: 'up' } })).toBeUndefined()
    expect(boardOf({ ...journeyStage(1), level: 2 })).toBeUndefined()
  })

  test.each([0, 73, 1.5])('have no level %d', (level) => {
    expect(() => journeyStage(level)).toThrow(`no level ${level}`)
  })
})

describe('new ideas', () => {
  const lessons = JOURNEY.filter(({ teaches }) => teaches)
  const marksAt = (level) => marksOf(JOURNEY[level - 1].layout)

  test('are each taught in their own season, on a board that fits', () => {
    expect(lessons.map(({ teaches, level, name }) => [teaches, seasonOf(level), name[0]])).toEqual([
      ['bud', 0, 'First Flower'],
      ['stones', 0, 'Kite'],
      ['swallow', 0, 'Swallow'],
      ['stream', 1, 'Frog'],
      ['current', 1, 'Waterwheel'],
      ['firefly', 1, 'Firefly'],
      ['gate', 2, 'Moon Gate'],
      ['harvest', 2, 'Rice Sheaf'],
      ['rabbit', 2, 'Jade Rabbit'],
      ['ice', 3, 'Icicles'],
      ['firecracker', 3, 'Firecracker'],
      ['lantern', 3, 'Red Lantern'],
    ])
  })

  test('come alone on a still board, and return', () => {
    for (const { teaches, level, slide } of lessons) {
      expect([slide, marksAt(level)]).toEqual(['none', teaches === 'stones' ? [] : [teaches]])
      if (teaches === 'stones') continue
      expect(JOURNEY.filter((board) => marksAt(board.level).includes(teaches)).length).toBeGreaterThan(2)
    }
  })

  test('or new combinations of marks come at least every second term, to the last', () => {
    const mixes = JOURNEY.map(({ level }) => String(marksAt(level)))
    const fresh = JOURNEY.filter((_, index) => mixes.indexOf(mixes[index]) === index)
    const terms = fresh.map(({ level }) => termOf(level))
    for (const [index, term] of terms.slice(1).entries()) expect(term - terms[index]).toBeLessThanOrEqual(2)
    expect(terms.at(-1)).toBe(TERMS.length - 1)
  })

  test('include every slide, and never leave a plain board more than five boards away', () => {
    expect(new Set(JOURNEY.map(({ slide }) => slide))).toEqual(new Set(SLIDES))
    expect(JOURNEY.map(({ layout }) => (layout.layers ? 'm' : '.')).join('')).not.toContain('mmmmm')
  })

  test.each(JOURNEY.filter(({ level }) => isFinale(level)))('of its season meet in $name.0', ({ level }) => {
    const taught = lessons.filter((lesson) => seasonOf(lesson.level) === seasonOf(level))
    const marks = taught.map(({ teaches }) => teaches).filter((idea) => idea !== 'stones')
    expect(marksAt(level)).toEqual(expect.arrayContaining(marks))
  })
})

describe('the terms', () => {
  test('run twice a month from February to January', () => {
    const months = Array.from({ length: 24 }, (_, term) => (((term >> 1) + 1) % 12) + 1)
    expect(TERMS.map(({ dates }) => Number.parseInt(dates[1], 10))).toEqual(months)
  })

  test('each have two sentences of their own in every language', () => {
    const texts = TERMS.flatMap(({ about }) => about)
    expect(new Set(texts).size).toBe(24 * 3)
    for (const text of texts) expect(text).toMatch(/^([^.。]+[.。]){2}$/)
  })
})
