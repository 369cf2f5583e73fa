import { expect, test } from 'vitest'
import { saliencesOf } from '../../game/looking.ts'
import { openPairs } from '../../rules/link.ts'
import { champion, person, rival } from './match.ts'
import { rivalPlan } from './referee.ts'
import { LADDER, planOf, RIVALS } from './rivals.ts'
import { begun, play, wait } from './testing/play.ts'

const SEEDS = [...'abcdef']
const against = (animal, setup = {}) =>
  begun({ seats: [person(), rival(LADDER.indexOf(animal) + 1)], ...setup })
const logOf = (match) => match.sides[1].run.game.log
const alone = (animal, setup) => wait(against(animal, setup), 1e6)
const sum = (numbers) => numbers.reduce((a, b) => a + b)

/** The time before each of its pairs. */
function gaps(animal, seed) {
  const times = logOf(alone(animal, { seed })).flatMap(({ type, at }) => (type === 'match' ? at : []))
  return times.map((at, index) => at - (times[index - 1] ?? 3000))
}

// The reducer throws at an illegal move.
test.each(LADDER)('%s wins against someone who does nothing, at a pace that a hand could keep', (animal) => {
  expect(champion(alone(animal, { slide: 'inward', items: true }))).toBe(1)
  expect(Math.min(...gaps(animal, 'a'))).toBeGreaterThan(300)
})

test.each(LADDER)('%s plays the same whether ahead or far behind', (animal) => {
  const behind = wait(play(against(animal), 0, 23, 10), 1e6)
  expect(logOf(behind)).toEqual(logOf(alone(animal)))
})

test('every third rung is quicker than the one before', () => {
  const paces = ['pig', 'monkey', 'snake', 'rat'].map((animal) => {
    const all = SEEDS.flatMap((seed) => gaps(animal, seed))
    return sum(all) / all.length
  })
  expect(paces).toEqual(paces.toSorted((a, b) => b - a))
})

test('the pig naps halfway', () => {
  const { pig } = RIVALS
  const naps = [11, 12, 13].map((pairs) => {
    const side = play(begun(), 1, pairs).sides[1]
    return planOf(side, pig).at - planOf(side, { ...pig, napMs: 0 }).at
  })
  expect(naps).toEqual([0, pig.napMs, 0])
})

test('the dog takes the pair that is hardest to see', () => {
  const match = against('dog')
  const board = match.sides[1].run.game.start
  expect(saliencesOf(board, [rivalPlan(match, 1).pair])).toEqual([
    Math.min(...saliencesOf(board, openPairs(board))),
  ])
})

test('the rooster tires and the horse gallops', () => {
  const slowing = (animal) => {
    const all = SEEDS.map((seed) => gaps(animal, seed))
    return sum(all.flatMap((each) => each.slice(-8))) / sum(all.flatMap((each) => each.slice(0, 8)))
  }
  expect(slowing('rooster')).toBeGreaterThan(1.2)
  expect(slowing('horse')).toBeLessThan(0.6)
})

test('the snake lies still and then strikes three', () => {
  const all = SEEDS.flatMap((seed) => gaps('snake', seed))
  const before = (turn) => sum(all.filter((_, index) => index % 3 === turn))
  expect(before(0)).toBeGreaterThan(before(1) + before(2))
})

test('the rabbit presses wrong tiles, and the ox never', () => {
  const slips = (animal) =>
    [...'abcdefghijklmnop'].filter((seed) => rivalPlan(against(animal, { seed }), 1).picks.length > 1).length
  expect([slips('rabbit') > 1, slips('ox')]).toEqual([true, 0])
})

test('the goat and the ox are never stuck, on boards where the tiger is', () => {
  const stuck = (animal) =>
    Array.from({ length: 40 }, (_, seed) =>
      alone(animal, { seed: `${seed}`, size: '6x4', slide: 'down' }),
    ).some((match) => logOf(match).some(({ type }) => type === 'shuffle'))
  expect(['goat', 'ox', 'tiger'].map(stuck)).toEqual([false, false, true])
})

test.each(['monkey', 'snake', 'dragon'])('%s mostly sends its favourite item', (animal) => {
  const sent = SEEDS.flatMap((seed) => alone(animal, { seed, items: true }).sides[0].items)
  expect(sent.filter(({ item }) => item === RIVALS[animal].favourite).length).toBeGreaterThan(sent.length / 2)
})
