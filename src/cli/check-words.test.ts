import { expect, test } from 'vitest'
import { readWordFile, readWordText } from '../formats/words/source.ts'
import { sheetXml, workbook } from '../formats/words/testing/lists.ts'
import { reportWords } from './check-words.ts'

const source = await readWordFile(
  workbook({
    Notes: sheetXml([['Remember']]),
    生词: sheetXml([
      ['词语', '拼音', '释义'],
      ['山', 'shān', 'mountain'],
    ]),
  }),
)

test('says what was read and what was not', () => {
  expect(reportWords(source, {}).summary.split('\n')).toEqual([
    'A word list of 1 pair, from columns 1 (词语) and 3 (释义).',
    'This is sheet 2 of 1 (Notes), 2 (生词). Choose with --sheet.',
    'Not read: column 2 (拼音). Choose with --columns.',
    'Skipped line 1, a header: 词语 | 拼音 | 释义',
  ])
})

test.each([{ sheet: '2', columns: '2,1' }, { sheet: '生词', columns: '拼音，词语' }, { columns: 'b,A' }])(
  'follows %j',
  (flags) => {
    expect(reportWords(source, flags).facts).toMatchObject({
      pairs: [['shān', '山']],
      sheet: 2,
      columns: [2, 1],
    })
  },
)

test.each([
  [{ sheet: '3' }, '--sheet takes one of 1 (Notes), 2 (生词), not "3"'],
  [{ sheet: '1' }, 'line 1 has only one side'],
  [{ columns: '1,4' }, '--columns takes two of 1 (词语), 2 (拼音), 3 (释义)'],
  [{ columns: '1,1' }, '--columns takes two'],
  [{ columns: '0,1' }, '--columns takes two'],
])('refuses %j', (flags, message) => {
  expect(() => reportWords(source, flags)).toThrow(message)
})

test('warns of a doubtful reading, and names flags that give the next', async () => {
  const text = await readWordText('a: b\ne,f: g\nh]: i,j')
  const { summary, facts } = reportWords(text, {})
  expect(summary).toMatch(/Warning: a bracket has no partner.*\(line 3\)\. .* try --separator=,\./)
  expect(facts).toMatchObject({ doubts: [{ kind: 'brackets', lines: [3] }], next: ['--separator=,'] })
  expect(reportWords(text, { separator: ',' }).facts).toMatchObject({
    pairs: expect.arrayContaining([['e', 'f: g']]),
  })
})

test('counts lessons from 1, and shortens on request', async () => {
  const text = await readWordText(`Unit 1\nmop 拖把\nhoe 锄\nUnit 2\npail 桶；${'水'.repeat(60)}`)
  expect(reportWords(text, {}).summary).toContain('--shorten')
  expect(reportWords(text, { shorten: true }).facts).toMatchObject({
    lessons: [
      { name: 'Unit 1', from: 1 },
      { name: 'Unit 2', from: 3 },
    ],
    shortened: [5],
  })
})
