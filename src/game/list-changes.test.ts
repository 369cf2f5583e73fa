import { expect, test } from 'vitest'
import { carryProgress, changesBetween, correctedStage } from './list-changes.ts'
import { entryKey } from './word-list.ts'

const words = (text) => text.split(',').map((pair) => pair.split('='))

test.each([
  ['a back', '山=montain,水=water', '水=water,山=mountain', ['山=montain>山=mountain']],
  ['a front', '出=mountain', '山=mountain', ['出=mountain>山=mountain']],
  ['both sides', 'freind=朋有', 'tree=树,friend=朋友', ['freind=朋有>friend=朋友']],
  ['sides that changed places', '山=hill', 'hill=山', ['山=hill>hill=山']],
  ['one of two readings', '长=cháng,长=zhang', '长=zhǎng,长=cháng', ['长=zhang>长=zhǎng']],
  ['no other word', '山=hill', '水=water', []],
  ['no other sum', '12×12=144', '12×13=156', []],
])('a correction is seen in %s', (_, before, after, expected) => {
  const { corrected } = changesBetween(words(before), words(after))
  expect(corrected.map((pair) => pair.map((entry) => entry.join('=')).join('>'))).toEqual(expected)
})

const BEFORE = words('山=montain,水=water,火=fire')
const AFTER = words('山=mountain,水=water,木=wood')
const CHANGES = changesBetween(BEFORE, AFTER)

test('a corrected word keeps its standing, unless it has a later one already', () => {
  const [typo, water, right] = [BEFORE[0], BEFORE[1], AFTER[0]].map(entryKey)
  expect(carryProgress({ [typo]: [3, 5], [water]: [2, 1] }, CHANGES)).toEqual({
    [right]: [3, 5],
    [water]: [2, 1],
  })
  expect(carryProgress({ [typo]: [3, 5], [right]: [0, 6] }, CHANGES)).toEqual({ [right]: [0, 6] })
})

test('a round takes the corrections, and ends if a word is gone or two tiles would read the same', () => {
  const round = { listId: 'a', entries: BEFORE.slice(0, 2) }
  expect(correctedStage(round, 'a', CHANGES)?.entries).toEqual(AFTER.slice(0, 2))
  expect(correctedStage(round, 'b', CHANGES)).toBe(round)
  expect(correctedStage({ ...round, entries: BEFORE }, 'a', CHANGES)).toBeNull()
  expect(correctedStage(round, 'a', changesBetween(BEFORE, words('山=water,水=water')))).toBeNull()
})
