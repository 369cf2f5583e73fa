import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MODES } from '../../modes/modes.ts'
import { LianliankanError } from '../../rules/error.ts'
import { openFile, openText } from '../open.ts'
import { type Reading, type ReadingOptions, readEntries, requireEntries } from './reading.ts'
import { readWordFile, readWordText } from './source.ts'
import { PAIRS } from './testing/lists.ts'

const FIXTURES = new URL('fixtures/', import.meta.url)

async function read(text: string, choice?: ReadingOptions): Promise<Reading> {
  return readEntries(await readWordText(text), choice)
}

function lines(write: (front: string, back: string, number: number) => string, end: string = '\n'): string {
  return PAIRS.map(([front, back], at) => write(front, back, at + 1)).join(end)
}

const CSV = lines((front, back) => `${front},"${back}"`)
const TYPED = lines((front, back) => `${front}：${back}`)
const SIGNS = [
  '\t',
  ' - ',
  '：',
  ': ',
  ':',
  '，',
  ',',
  '；',
  ';',
  ' ',
  '\u3000',
  '   ',
  '=',
  ' = ',
  '——',
  ' – ',
  '-',
  ' | ',
  '→',
  '、',
]

test.each(readdirSync(FIXTURES))('%s opens as the eight pairs', async (name) => {
  const bytes = readFileSync(new URL(name, FIXTURES))
  const source = await readWordFile(bytes)
  expect(readEntries(source).entries).toEqual(PAIRS)
  expect(await openFile(MODES, bytes)).toEqual({ type: 'words', source, name: null })
})

describe('the same pairs come from', () => {
  test.each<[string, string]>([
    ...SIGNS.map((sign): [string, string] => [`"${sign}"`, lines((a, b) => a + sign + b)]),
    ...SIGNS.map((sign): [string, string] => [
      `numbers and "${sign}"`,
      lines((a, b, n) => `${n}. ${a}${sign}${b}`),
    ]),
    ...['N、', 'N.', '(N) ', '（N）', 'N) ', 'N ', 'N\t', '- ', '• '].map((mark): [string, string] => [
      `lines marked "${mark}"`,
      lines((a, b, n) => `${mark.replace('N', String(n))}${a}\t${b}`),
    ]),
    ['numbers and spaces', lines((a, b, n) => `${n} ${a} ${b}`)],
    ['numbers and dashes', lines((a, b, n) => `${n} - ${a} - ${b}`)],
    ['numbers and full-width commas', lines((a, b, n) => `${n}，${a}，${b}`)],
    ['a separator of its own on each line', lines((a, b, n) => a + SIGNS[n] + b)],
    ['commas and colons in turn', lines((a, b, n) => a + (n % 2 ? '：' : ',') + b)],
    ['one line that differs', CSV.replace('谢谢,"thanks, thank you"', '谢谢：thanks, thank you')],
    ['old Mac line ends', CSV.replaceAll('\n', '\r')],
    ['blank lines', CSV.replaceAll('\n', '\n\n')],
    ['stray spaces', lines((a, b) => `\u3000${a} , "${b}"\u00a0`)],
    ['curly quotes', lines((a, b) => `“${a}”，“${b}”`)],
    ['a quote that is never closed', `"${CSV}`],
    ['a cell of two lines', CSV.replace('thanks, ', 'thanks,\n')],
    ['lines quoted whole', lines((a, b) => `"${a},""${b}"""`)],
    ['cells as formulas', lines((a, b) => `="${a}",="${b}"`)],
    ['empty columns', lines((a, b) => `,${a},,"${b}",,`)],
    ['a separator line', `sep=;\n${lines((a, b) => `${a};${b}`)}`],
    ['a title with a colon', `Unit 3: Nature\n${TYPED}`],
    ['a title with a comma', `Exported by Ms Li, class 3\n\nWord,Meaning\n${CSV}`],
    ['a title over spaced lines', `第一课 生词\n${lines((a, b) => `${a} ${b}`)}`],
    ['a title in two languages', `我的词语 My words\n${CSV}`],
    ['a header that repeats', `Word,Meaning\n${CSV.replace('\n茶', '\nWord,Meaning\n茶')}`],
    ['the meaning before the word', `释义,词语\n${lines((a, b) => `"${b}",${a}`)}`],
    ['a header known by half', `Hanzi,What it means\n${CSV}`],
    ['an unknown header over numbers', `Lfd,Vorn,Hinten\n${lines((a, b, n) => `${n},${a},"${b}"`)}`],
    [
      'further columns',
      `#,单元,词语,拼音,词性,英文释义\n${lines((a, b, n) => `${n},一,${a},p${n},n.,"${b}"`)}`,
    ],
    ['Markdown', `| Word | Meaning |\n|---|---|\n${lines((a, b) => `| ${a} | ${b} |`)}`],
    ['Quizlet on one line', lines((a, b) => `${a}\t${b}`, ';')],
    ['Quizlet with commas', lines((a, b) => `${a},${b}`, ';')],
    [
      'Anki with HTML and its own columns',
      `#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n${lines(
        (a, b, n) => `g${n}\tHSK\t<b>${a}</b>[sound:${n}.mp3]\t<div>${b.replace(' ', '&nbsp;')}</div>\tt${n}`,
      )}`,
    ],
  ])('%s', async (_, text) => {
    expect((await read(text)).entries).toEqual(PAIRS)
    expect((await openText(MODES, text)).type).toBe('words')
  })
})

test.each([
  ['word,单词\ncat,猫\ndog,狗', 'word', '单词'],
  ['English,英语\ncat,猫\ndog,狗', 'English', '英语'],
  ['answer,回答\ncat,猫\ndog,狗', 'answer', '回答'],
  ['up,down\nfront,back\nleft,right', 'up', 'down'],
  ['1,one\n2,two\n3,three', '1', 'one'],
  ['1 月,January\n2 月,February\n3 月,March\n4 月,April', '1 月', 'January'],
  ['1.5,one and a half\n2.5,two and a half', '1.5', 'one and a half'],
  ['12:30,half past twelve\n1:15,quarter past one', '12:30', 'half past twelve'],
  ['3 × 4 = 12\n2 × 6 = 12', '3 × 4', '12'],
  ['5 - 2 = 3\n9 - 1 = 8', '5 - 2', '3'],
  ['5 - 2,3\n9 - 1,8', '5 - 2', '3'],
  ['apple,苹果；苹果树\npear,梨；梨树', 'apple', '苹果；苹果树'],
  ['apple 苹果，苹果树\npear 梨，梨树', 'apple', '苹果，苹果树'],
  ['ice cream 冰淇淋\nT-shirt T恤', 'ice cream', '冰淇淋'],
  ['thanks, thank you,谢谢\ntea,茶\nrice,米饭', 'thanks, thank you', '谢谢'],
  ['#1,first\nC#,a language', '#1', 'first'],
  ['<b>,bold\n&amp;,and', '<b>', 'bold'],
  ['<html>,网页\n<p>,段落', '<html>', '网页'],
  ['cat chat\ndog chien', 'cat', 'chat'],
])('%j keeps every line, and starts with %s and %s', async (text, front, back) => {
  const { entries, skipped } = await read(text)
  expect([entries[0], skipped]).toEqual([[front, back], []])
})

test('gives each row that is left out its line and reason', async () => {
  const text = `Unit 3\n# mine\nWord,Meaning\n山,"big\nhill"\n\n水,\n长,${'x'.repeat(61)}\n山,big hill\n茶,tea,hot\n米,rice`
  const { entries, skipped, title, columnNames, unusedColumns } = await read(text)
  expect(entries.map(([front]) => front)).toEqual(['山', '茶', '米'])
  expect(skipped.map(({ line, reason }) => `${line} ${reason}`).join()).toBe(
    '1 title,2 comment,3 header,6 blank,7 one-side,8 too-long,9 duplicate,10 extra-cells',
  )
  expect([title, columnNames, unusedColumns]).toEqual(['Unit 3', ['Word', 'Meaning', 'hot'], [2]])
})

test('counts characters as people see them', async () => {
  const { entries } = await read(`a,${'👩‍🏫'.repeat(60)}\nb,${'𠮷'.repeat(61)}`)
  expect(entries.map(([front]) => front)).toEqual(['a'])
})

test('follows a choice, however unlucky', async () => {
  const text = 'Word,Pinyin,Meaning\n山,shān,mountain'
  expect(await read(text, { columns: [1, 0] })).toMatchObject({
    entries: [['shān', '山']],
    unusedColumns: [2],
  })
  expect((await read(text, { keepFirstRows: true })).entries[0]).toEqual(['Word', 'Meaning'])
  for (const choice of [
    { sheet: 4 },
    { columns: [0, 9] },
    { columns: [1, 1] },
    { columns: [-1, 0.5] },
  ] as const) {
    expect((await read(text, choice)).entries).toEqual([])
  }
})

const manyRows = (count: number): string =>
  Array.from({ length: count }, (_, at) => `w${at},m${at}`).join('\n')

test('reads the longest list under its header', async () => {
  expect((await read(`Word,Meaning\n${manyRows(20_000)}`)).entries).toHaveLength(20_000)
})

test.each([
  ['too-many-rows', manyRows(20_001)],
  ['too-many-rows', 'a,b\n'.repeat(1_000_000)],
  ['too-many-columns', 'a,'.repeat(1_000_000)],
  ['file-too-large', 'a'.repeat(6_000_000)],
  ['side-too-long', `山,${'x'.repeat(61)}`],
  ['no-words', 'mountain\nwater'],
  ['no-words', 'Word,Meaning'],
  ['no-words', 'mountain\nwater\nthanks, thank you\ntea\nrice'],
  ['no-words', ',mountain\n,water\n,"thanks, thank you"\n,tea\n,rice'],
  ['no-words', '序号,词语,释义\n1,,mountain\n2,,water'],
])('refuses with %s', async (code, text) => {
  await expect(read(text).then(requireEntries)).rejects.toMatchObject({ code })
})

test('any text is read or refused with a code, and every row is accounted for', async () => {
  const unit = fc.constantFrom(
    ...SIGNS,
    ...'"""\n\n\n\r#“”\'1.山ab',
    '1. ',
    'Word',
    'Back',
    '#html:true\n',
    '&#0;',
    'Unit 1',
  )
  const check = async (text: string): Promise<void> => {
    await openText(MODES, text).catch((error) => expect(error).toBeInstanceOf(LianliankanError))
    const source = await readWordText(text)
    const { entries, skipped } = readEntries(source)
    const dropped = skipped.filter(({ reason }) => reason !== 'extra-cells')
    expect(entries.length + dropped.length).toBe(source.sheets[0]!.rows.length)
  }
  await fc.assert(fc.asyncProperty(fc.string({ unit, maxLength: 60, size: 'max' }), check), {
    seed: 1,
    numRuns: 1000,
  })
})
