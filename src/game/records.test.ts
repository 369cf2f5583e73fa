import { expect, test } from 'vitest'
import { classicStage } from '../modes/classic.ts'
import { startRun } from '../modes/modes.ts'
import { enterHero, NO_RECORDS, nameHero, rankOf, recordBoard, tidyName } from './records.ts'
import { continueRun, nextStage, performIn } from './run.ts'
import { followSolutionFor } from './testing/games.ts'

const hero = (id, score, level = 1, date = 0) => ({ id, name: '', score, level, date })

test('heroes rank by score, then level, then the earlier date', () => {
  const entries = [
    hero('late', 5, 2, 9),
    hero('low', 4, 9),
    hero('early', 5, 2, 1),
    hero('high', 5, 3, 9),
    hero('top', 6),
  ]
  expect(entries.reduce(enterHero, []).map(({ id }) => id)).toEqual(['top', 'high', 'early', 'late', 'low'])
})

test('the board keeps ten, each once, and none without a point', () => {
  const full = Array.from({ length: 12 }, (_, index) => hero(`h${index}`, index + 1)).reduce(enterHero, [])
  expect(full.map(({ score }) => score)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3])
  expect(enterHero(full, hero('h11', 12))).toEqual(full)
  expect(enterHero([], hero('none', 0))).toEqual([])
})

test('a name is one line of whole characters', () => {
  expect(tidyName('  连连\n高手\u0000 ')).toBe('连连 高手')
  expect(tidyName('🐼'.repeat(30))).toBe('🐼'.repeat(20))
})

test('a run carries its score, gains allowances, unlocks levels and ends on the hero board', () => {
  const cleared = followSolutionFor(startRun('run', classicStage('hard', 1)))
  const unlocked = recordBoard(NO_RECORDS, cleared, 7)
  expect(unlocked).toMatchObject({ reached: { 'classic-hard': 2 }, heroes: {} })

  const second = continueRun(cleared, nextStage(cleared))
  expect(second.game.state).toMatchObject({ hints: 3, shuffles: 3, position: { score: 42 } })
  expect(second.game.start).not.toEqual(cleared.game.start)

  const over = performIn(followSolutionFor(second, 2), { type: 'give-up' })
  const named = nameHero(recordBoard(unlocked, over, 9), over, ' 小明 ')
  expect(named.heroes).toEqual({
    'classic-hard': [{ id: 'run', name: '小明', level: 2, score: 44, date: 9 }],
  })
  expect([rankOf(named, over), named.lastName]).toEqual([1, '小明'])
})
