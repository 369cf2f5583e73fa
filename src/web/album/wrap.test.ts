import { expect, test } from 'vitest'
import { wrap } from './wrap.ts'

const lines = (text: string, width: number): string[] => wrap(text, width, ({ length }) => length)

test('English breaks between words, into even lines', () => {
  expect(lines('one two three four five six', 24)).toEqual(['one two three', 'four five six'])
  expect(lines('', 24)).toEqual([])
})

test('Chinese breaks after a clause', () => {
  expect(lines('惊蛰吃个梨，润一润被春风吹干的嗓子。', 16)).toEqual([
    '惊蛰吃个梨，',
    '润一润被春风吹干的嗓子。',
  ])
})

test('a clause too long for a line leaves no character or mark stranded', () => {
  expect(lines('润一润被春风吹干的嗓子。', 11)).toEqual(['润一润被春风', '吹干的嗓子。'])
})
