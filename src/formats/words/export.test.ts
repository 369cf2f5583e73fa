import fc from 'fast-check'
import { deflateSync } from 'fflate'
import { expect, test } from 'vitest'
import { type Entry, pictureSide } from '../../game/word-list.ts'
import { MODES } from '../../modes/modes.ts'
import { writeCode } from '../code.ts'
import { type Opened, openFile, openText } from '../open.ts'
import { listToCsv } from './export.ts'
import { listFormat, listToCode } from './list-code.ts'
import { readEntries } from './reading.ts'
import { tidyCell } from './sheet.ts'
import { PAIRS } from './testing/lists.ts'

const AWKWARD = [
  ...'"\'“”,;|：:，；-=+@#/ 1山水ab',
  ...[
    ' - ',
    ', ',
    '1. ',
    '1 ',
    '2 ',
    '# ',
    '---',
    '=1+1',
    '007',
    '1/2',
    '="x"',
    '<script>',
    '</script>',
    '&amp;',
  ],
  ...['Front', 'Back', 'Word', '序号', 'Unit 1', 'sep=;', '#html:true', '<html>', '{"a":', '3 × 4'],
]
const side = fc
  .oneof(
    { weight: 5, arbitrary: fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1, maxLength: 4 }) },
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }),
  )
  .map(tidyCell)
  .filter(Boolean)
const lists = fc.uniqueArray(fc.tuple(side, side), { minLength: 1, selector: (entry) => entry.join('\t') })

function entriesOf(opened: Opened): readonly Entry[] {
  return opened.type === 'words' ? readEntries(opened.source).entries : []
}

test.each<[string, (entries: readonly Entry[]) => Promise<readonly Entry[]>]>([
  ['CSV', async (entries) => entriesOf(await openFile(MODES, Buffer.from(listToCsv({ entries }))))],
  ['a code', async (entries) => entriesOf(await openText(MODES, listToCode({ name: '', entries })))],
])('any list comes back unchanged from %s', async (_, roundTrip) => {
  const check = async (entries: Entry[]): Promise<void> => {
    expect(await roundTrip(entries)).toEqual(entries)
  }
  await fc.assert(fc.asyncProperty(lists, check), { seed: 1, numRuns: 500 })
})

test('a spreadsheet is given no cell that it would run or convert', () => {
  const entries: Entry[] = [
    ['=1+1', '+x'],
    ['-x', '@x'],
    ['007', '1/2'],
    ['Mar 1', 'true'],
    ['山', 'a "big" hill'],
  ]
  expect(listToCsv({ entries })).toBe(
    '\ufeffFront,Back\r\n"\t=1+1","\t+x"\r\n"\t-x","\t@x"\r\n"\t007","\t1/2"\r\n"\tMar 1","\ttrue"\r\n山,"a ""big"" hill"\r\n',
  )
})

test('CSV names each word’s lesson, and a picture by its label', () => {
  const entries: Entry[] = [[pictureSide('art:cat', 'cat'), '猫'], ...PAIRS.slice(0, 2)]
  const rows = listToCsv({ entries, lessons: [{ name: '=Pets', from: 1 }] }).split('\r\n')
  expect(rows.slice(0, 2)).toEqual(['\ufeffFront,Back,Lesson', '"\t🖼 cat",猫,'])
  expect(rows.slice(2, 4).map((row) => row.split(',').at(-1))).toEqual(['"\t=Pets"', '"\t=Pets"'])
})

test('lessons come back from CSV', async () => {
  const lessons = [
    { name: '第一课', from: 1 },
    { name: 'Pets, wild', from: 3 },
  ]
  const opened = await openFile(MODES, Buffer.from(listToCsv({ entries: PAIRS, lessons })))
  expect(opened.type === 'words' && readEntries(opened.source)).toMatchObject({ entries: PAIRS, lessons })
})

test('a link and an exported page open as their list, with its name', async () => {
  const code = listToCode({ name: '第三课', entries: PAIRS })
  const page = `<!doctype html><html><script>"LLKWORDS LLKREPLAY"</script><meta name="list" content="${code}">`
  for (const text of [`Homework: game.html#/open/${code}`, page]) {
    const opened = await openText(MODES, text)
    expect(opened).toMatchObject({ name: '第三课' })
    expect(entriesOf(opened)).toEqual(PAIRS)
  }
})

test.each([
  ['unzipped-too-large', deflateSync(new Uint8Array(21 * 2 ** 20), { level: 1 })],
  ['damaged-data', deflateSync(Buffer.from('["name",[["one side"]]]'))],
  ['damaged-data', Uint8Array.of(255, 255)],
])('a forged code is refused with %s', async (code, bytes) => {
  const forged = writeCode({ ...listFormat, write: () => bytes }, { name: '', entries: [] })
  await expect(openText(MODES, forged)).rejects.toMatchObject({ code })
})
