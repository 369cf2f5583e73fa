import { expect, test } from 'vitest'
import { JOURNEY } from '../../../modes/journey/boards.ts'
import { stonesByLook } from '../../board/marks/stones.ts'
import { STONE_LOOKS } from './stones.ts'

test('every look is worn by a stone of its board', () => {
  for (const [slug, looks] of Object.entries(STONE_LOOKS)) {
    const { layout } = JOURNEY.find((board) => board.slug === slug)
    expect([...stonesByLook(layout, looks).keys()], slug).toEqual(Object.values(looks))
  }
})

test('only a field and a hillside keep their rocks', () => {
  const rocky = JOURNEY.filter(({ slug, layout }) =>
    stonesByLook(layout, STONE_LOOKS[slug] ?? {}).has('rock'),
  )
  expect(rocky.map(({ slug }) => slug)).toEqual(['field-character', 'hillside-steps'])
})
