import { safeParse } from 'valibot'
import { describe, expect, test } from 'vitest'
import { replayGame } from '../../game/game.ts'
import { countTiles, STONE } from '../../rules/board.ts'
import { isAtRest, SLIDES } from '../../rules/slide.ts'
import { JOURNEY, journeyStage } from './boards.ts'
import { JOURNEY_LEVELS, journey, journeyStars, termOf } from './journey.ts'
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
    expect(Math.max(board.layout.rows, board.layout.cols)).toBeLessThanOrEqual(11)
    expect(places(stage.board)).toEqual(places(board.layout))
    expect(isAtRest(stage.board, stage.rules.slide)).toBe(true)
    expect(stage.parSeconds).toBeLessThan(stage.rules.clock.seconds)
    expect(safeParse(journey.schema, stage).success).toBe(true)

    const log = stage.solution.map((pair, move) => ({ type: 'match', pair, at: 1500 * (move + 1) }))
    const { state } = replayGame(stage.rules, stage.board, log)
    expect(state.phase).toBe('cleared')
    expect(journeyStars(stage, state)).toEqual([true, true, true])
  })

  test('grow from about twenty tiles to sixty or more', () => {
    const tiles = JOURNEY.map(({ layout }) => countTiles(layout))
    expect(Math.max(...tiles.slice(0, 3))).toBeLessThan(30)
    expect(Math.min(...tiles.slice(-3))).toBeGreaterThanOrEqual(60)
  })

  test.each([0, 73, 1.5])('have no level %d', (level) => {
    expect(() => journeyStage(level)).toThrow(`no level ${level}`)
  })
})

describe('new ideas', () => {
  const lessons = JOURNEY.filter(({ introduces }) => introduces)

  test('are stones on a still board, then falling without stones, then every other slide', () => {
    expect(lessons[0]).toMatchObject({ introduces: 'stones', slide: 'none' })
    expect(lessons[1]).toMatchObject({ introduces: 'slide', slide: 'down' })
    expect(lessons[1].layout.cells).not.toContain(STONE)
    expect(lessons.map(({ slide }) => slide).sort()).toEqual([...SLIDES].sort())
  })

  test('wait for three plain terms, and each opens a term of its own', () => {
    expect(termOf(lessons[0].level)).toBe(3)
    for (const { level } of lessons) expect(termOf(level - 1)).toBe(termOf(level) - 1)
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
