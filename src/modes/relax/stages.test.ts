import { expect, test } from 'vitest'
import { readRelaxLink, relaxLink, relaxStage } from './stages.ts'

test.each([false, true])('a level’s link deals the same board (small shapes: %s)', (small) => {
  const stage = relaxStage({ level: 40, seed: '梅 & 竹', linked: false, small })
  const query = new URLSearchParams(relaxLink(stage).split('?')[1])
  expect(readRelaxLink((name) => query.get(name), 'other')).toEqual({ ...stage, linked: true })
})
