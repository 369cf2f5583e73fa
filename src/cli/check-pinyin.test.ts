import { expect, test } from 'vitest'
import { readWordText } from '../formats/words/source.ts'
import { reportWords } from './check-words.ts'

test('--pinyin gives pairs, and the other readings', async () => {
  const { summary, facts } = reportWords(await readWordText('天\n长大'), { pinyin: true })
  expect(facts).toMatchObject({
    pairs: [
      ['天', 'tiān'],
      ['长大', 'zhǎng dà'],
    ],
    otherReadings: {
      长大: [
        ['长', 'cháng'],
        ['大', 'dài'],
      ],
    },
  })
  expect(summary).toContain('天\ttiān')
})

test('it is offered to Chinese words alone, and refused to others', async () => {
  const [alone, opposites, english] = await Promise.all(
    ['天\n地', '大,小\n多,少', '山,hill'].map(readWordText),
  )
  expect(() => reportWords(alone!, {})).toThrow('--pinyin pairs each')
  expect(reportWords(opposites!, {}).summary).toContain('--pinyin pairs each')
  expect(() => reportWords(english!, { pinyin: true })).toThrow('Chinese words alone')
})
