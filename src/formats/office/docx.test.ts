import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LianliankanError } from '../../rules/error.ts'
import { readEntries } from '../words/reading.ts'
import { readWordFile } from '../words/source.ts'
import { PAIRS } from '../words/testing/lists.ts'
import { cell, paragraph, run, table, wordDocument } from './testing/documents.ts'

const read = async (body: string) => readEntries(await readWordFile(wordDocument(body)))
const heading = (text: string) => paragraph(text, '<w:pStyle w:val="1"/>')
const lines = (write, pairs = PAIRS) => pairs.map((pair, at) => paragraph(write(pair, at))).join('')
const [FIRST, REST] = [PAIRS.slice(0, 4), PAIRS.slice(4)]
const span = (text: string, columns: number) => cell(text, `<w:gridSpan w:val="${columns}"/>`)
const HEADER = ['词语', '释义']

const DOCUMENTS = [
  ['a table', table(PAIRS)],
  [
    'a table among instructions',
    heading('Week 3') +
      paragraph('Name: ____ Class: ____') +
      paragraph('Read them, then write them.') +
      table([HEADER, ...PAIRS]) +
      paragraph('Good luck, everyone!'),
  ],
  [
    'two tables',
    heading('Nature') + table([HEADER, ...FIRST]) + heading('Daily life') + table([HEADER, ...REST]),
  ],
  ['a table for the name above the words', table([['Name', '', 'Class', '']]) + table(PAIRS)],
  ['a row merged into a title', table([[span('Unit 1', 2)], ...FIRST, [span('Unit 2', 2)], ...REST])],
  ['uneven borders', table(PAIRS.map(([a, b], at) => (at % 2 ? [span(a, 2), b] : [a, span(b, 2)])))],
  ['a column that Word numbers', table(PAIRS.map((pair) => ['', ...pair]))],
  ['a table in a frame', table([[table(PAIRS) + paragraph('')]])],
  ['lines in a frame', table([[lines((pair) => pair.join('\t'))]])],
  ['a whole column in each cell', table([[lines(([a]) => a), lines(([, b]) => b)]])],
  ['a table and then lines', table(FIRST) + lines((pair) => pair.join('：'), REST)],
  ['lines lined up by tabs', lines(([a, b], at) => `\t${a}${'\t'.repeat(1 + (at % 3))}${b}`)],
  ['numbered lines', lines((pair, at) => `${at + 1}.\t${pair.join('\t')}`)],
  [
    'lines under headings',
    heading('Nature - part one') +
      lines((pair) => pair.join(' - '), FIRST) +
      heading('Life - part two') +
      lines((pair) => pair.join(' - '), REST),
  ],
  [
    'line breaks in one paragraph',
    paragraph(PAIRS.map((pair) => run(pair.join('\t'))).join('<w:r><w:br/></w:r>')),
  ],
  ['lines that are all headings', PAIRS.map((pair) => heading(pair.join('\t'))).join('')],
]

test.each(DOCUMENTS)('reads %s', async (_, body) => {
  expect((await read(body)).entries).toEqual(PAIRS)
})

const RUNS = [
  ['split runs', `${run('moun')}<w:proofErr/>${run('tain')}`],
  [
    'tracked changes',
    `<w:del><w:r><w:delText>hill</w:delText><w:tab/></w:r></w:del><w:ins>${run('mountain')}</w:ins>`,
  ],
  ['moved text', `<w:moveFrom>${run('hill')}</w:moveFrom><w:moveTo>${run('mountain')}</w:moveTo>`],
  [
    'ruby',
    `<w:r><w:ruby><w:rt>${run('shān')}</w:rt><w:rubyBase>${run('mountain')}</w:rubyBase></w:ruby></w:r>`,
  ],
  ['hidden text', `<w:r><w:rPr><w:vanish/></w:rPr><w:t>hill</w:t></w:r>${run('mountain')}`],
  ['a link', `<w:r><w:instrText>HYPERLINK "x"</w:instrText></w:r>${run('mountain')}`],
  ['a deleted paragraph end', paragraph('moun', '<w:rPr><w:del w:id="1"/></w:rPr>') + paragraph('tain')],
]

test.each(RUNS)('a cell with %s is read as it is seen', async (_, content) => {
  expect((await read(table([['山', content], ...PAIRS.slice(1)]))).entries).toEqual(PAIRS)
})

test('a cell merged downwards stands in each of its rows', async () => {
  const merged = [
    [cell('行', '<w:vMerge w:val="restart"/>'), 'to walk'],
    [cell('', '<w:vMerge/>'), 'a row'],
  ]
  expect((await read(table([...FIRST, ...merged]))).entries).toEqual([
    ...FIRST,
    ['行', 'to walk'],
    ['行', 'a row'],
  ])
})

test('a heading is the title', async () => {
  expect((await read(heading('Our words') + table(PAIRS))).title).toBe('Our words')
})

test('a table of another shape is reported, and is a sheet of its own', async () => {
  const source = await readWordFile(wordDocument(table(PAIRS) + table([['猫', 'māo', 'cat']])))
  expect(readEntries(source).skipped).toMatchObject([{ line: 9, text: '猫 | māo | cat' }])
  expect(source.sheets[1].rows).toEqual([{ line: 9, cells: ['猫', 'māo', 'cat'] }])
})

test('pictures do not count towards the limit', async () => {
  const bytes = wordDocument(table(PAIRS), { 'word/media/a.bmp': new Uint8Array(21 * 2 ** 20) })
  expect(readEntries(await readWordFile(bytes)).entries).toEqual(PAIRS)
})

test('an old Word file is named as one', async () => {
  const bytes = Buffer.alloc(2048)
  bytes.write('d0cf11e0a1b11ae1', 'hex')
  bytes.write('WordDocument', 1152, 'utf16le')
  await expect(readWordFile(bytes)).rejects.toMatchObject({ code: 'old-workbook', details: { kind: 'doc' } })
})

test('tags lost, repeated or out of order are read or refused with a code', async () => {
  const pieces = [...DOCUMENTS.map(([, body]) => body), ...RUNS.map(([, xml]) => table([['山', xml]]))].map(
    (xml) => xml.split(/(?=<)/),
  )
  const all = pieces.flat()
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.nat()), { maxLength: 12 })
  const property = fc.asyncProperty(fc.constantFrom(...pieces), edits, async ([...tags], changes) => {
    for (const [at, lost, added] of changes) tags.splice(at % tags.length, lost, all[added % all.length])
    await read(tags.join('')).catch((error) => expect(error).toBeInstanceOf(LianliankanError))
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})
