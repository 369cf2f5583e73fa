import { expect, test } from 'vitest'
import { textByLanguage } from './characters.ts'

test('gives each language the text at its place in the tuple, and ignores comments', () => {
  const source = `// 注释\nexport const titles = { home: { name: ['Link', '连', '連'] } } satisfies Phrasebook`
  expect(textByLanguage(source)).toEqual({ en: 'Link', 'zh-Hans': '连', 'zh-Hant': '連' })
})

test('reads templates and every branch of a function', () => {
  const source = `const level = (n: number): Phrase => ['L', n > 9 ? '终' : \`第\${n}关\`, \`第\${n}關\`]`
  expect(textByLanguage(source)).toEqual({ en: 'L', 'zh-Hans': '终第关', 'zh-Hant': '第關' })
})

test('gives a string outside any phrase to every language', () => {
  expect(textByLanguage(`const numerals = '一二'`)).toEqual({
    en: '一二',
    'zh-Hans': '一二',
    'zh-Hant': '一二',
  })
})

test('refuses source that does not parse', () => {
  expect(() => textByLanguage('const titles = [')).toThrow('do not parse')
})
