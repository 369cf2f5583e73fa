import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { MODES } from '../../modes/modes.ts'
import { LianliankanError } from '../../rules/error.ts'
import { parseBoard } from '../board-text.ts'
import { openFile } from '../open.ts'
import { readEntries } from '../words/reading.ts'
import { readWordFile, requireSheet } from '../words/source.ts'
import { PAIRS, sheetXml, workbook } from '../words/testing/lists.ts'

const PARTS = {
  'xl/sharedStrings.xml':
    '<sst><si/><si><r><t>moun</t></r><r><rPr><b/></rPr><t>tain</t></r></si><si><t>山</t><rPh><t>やま</t></rPh></si></sst>',
  'xl/styles.xml':
    '<numFmt numFmtId="164" formatCode="000"/><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs>' +
    `${[0, 164, 14, 9, 12, 20].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>`,
}

const CELLS = [
  ['<c t="s"><v>1</v></c>', 'mountain'],
  ['<x:c t="s"><x:v>2</x:v></x:c>', '山'],
  ['<c t="inlineStr"><is><t>&lt;/script&gt;_x000D_&#x6C34;</t></is></c>', '</script> 水'],
  ['<c t="inlineStr"><is><t><![CDATA[<b>&amp;]]></t></is></c>', '<b>&amp;'],
  ['<c t="str"><f>A1&amp;"x"</f><v>=1+1</v></c>', '=1+1'],
  ['<c t="b"><v>1</v></c>', 'TRUE'],
  ['<c><v>0.30000000000000004</v></c>', '0.3'],
  ['<c s="1"><v>7</v></c>', '007'],
  ['<c s="2"><v>47514</v></c>', '2030-01-31'],
  ['<c s="3"><v>0.5</v></c>', '50%'],
  ['<c s="4"><v>0.75</v></c>', '3/4'],
  ['<c s="5"><v>0.3125</v></c>', '7:30'],
]

test.each(CELLS)('%s shows %s', async (cell, text) => {
  const source = await readWordFile(
    workbook({ A: `<row r="3"><c r="B3"><v>1</v></c><c/>${cell}</row>` }, PARTS),
  )
  expect(source).toEqual({
    encoding: null,
    sheets: [{ name: 'A', rows: [{ line: 3, cells: ['', '1', '', text] }] }],
  })
})

test('starts at the first sheet that holds a list', async () => {
  const sheets = {
    Cover: sheetXml([['Teacher', 'Li']]),
    生词: sheetXml(PAIRS),
    Typed: sheetXml([['猫：cat']]),
  }
  const source = await readWordFile(workbook(sheets))
  expect(readEntries(source)).toMatchObject({ sheet: 1, entries: PAIRS })
  expect(readEntries(source, { sheet: 2 }).entries).toEqual([['猫', 'cat']])
})

test('a grid of tiles is a board', async () => {
  const grid = sheetXml([['猫', '', '狗'], [], ['狗', '#', '猫']])
  expect(await openFile(MODES, workbook({ A: grid }))).toEqual({
    type: 'board',
    board: parseBoard('猫 . 狗\n. . .\n狗 # 猫'),
  })
})

test('formatting that runs to the last row does no harm', async () => {
  const bytes = workbook({ A: `${sheetXml(PAIRS)}<row r="1048576"><c r="XFD1048576" s="1"/></row>` })
  expect(readEntries(await readWordFile(bytes)).entries).toEqual(PAIRS)
})

/** Its first part claims to be one byte long. */
function lyingArchive(): Uint8Array {
  const bytes = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(21 * 2 ** 20) }, { level: 1 }))
  bytes.writeUInt32LE(1, 22)
  return bytes
}

test.each([
  ['unzipped-too-large', lyingArchive()],
  ['too-many-rows', workbook({ A: '<row r="1048576"><c><v>1</v></c></row>' })],
  ['too-many-columns', workbook({ A: '<row><c r="XFD1"><v>1</v></c></row>' })],
  ['damaged-data', workbook({ A: sheetXml(PAIRS) }).subarray(0, 400)],
  ['unknown-file', zipSync({ 'content.xml': new Uint8Array(9) })],
  ['old-workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
])('refuses with %s', async (code, bytes) => {
  await expect(openFile(MODES, bytes)).rejects.toMatchObject({ code })
})

test('damage to the archive or to its XML is read or refused with a code', async () => {
  const xml = `<row r="1">${CELLS.map(([cell]) => cell).join('')}</row>`
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 })
  const check = async (changes: [number, number][], inside: boolean): Promise<void> => {
    const bytes = Buffer.from(inside ? Buffer.from(xml) : workbook({ A: xml }, PARTS))
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte
    await openFile(MODES, inside ? workbook({ A: bytes.toString() }, PARTS) : bytes).catch((error) =>
      expect(error).toBeInstanceOf(LianliankanError),
    )
  }
  await fc.assert(fc.asyncProperty(edits, fc.boolean(), check), { seed: 1, numRuns: 300 })
})

const sample = (name: string) => readWordFile(readFileSync(new URL(`fixtures/${name}.xlsx`, import.meta.url)))

test('marks what a filter or a hidden column hides', async () => {
  const [{ rows }] = (await sample('filtered-rows')).sheets
  expect(rows.filter(({ hidden }) => hidden).map(({ line }) => line)).toEqual([2, 3, 4])
  expect((await sample('hidden-column')).sheets[0].hiddenColumns).toEqual([1])
})

test('shows numbers as the spreadsheet does', async () => {
  const [{ rows }] = (await sample('number-formats')).sheets
  expect(rows.map(({ cells }) => cells[1]).join('|')).toBe(
    '1月1日|10月1日|March|星期一|Tuesday|5-Mar|2,000|¥5.50|5kg|一百二十|1 1/2|7:30 PM|01:30|7:30:45|上午7时30分|上午7时30分|2.50|2.50|0.33|0.33|0',
  )
})

test.each([
  ['too-many-columns', '<row><c r="XFD1"><v>1</v></c></row>'],
  ['too-many-rows', '<row r="99999"><c><v>1</v></c></row>'],
  ['unzipped-too-large', ' '.repeat(21 * 2 ** 20)],
])('a sheet with %s is refused only when it is chosen', async (code, Large) => {
  const source = await readWordFile(workbook({ Large, Words: sheetXml(PAIRS) }))
  expect(readEntries(source).entries).toEqual(PAIRS)
  expect(() => requireSheet(source, 0)).toThrow(expect.objectContaining({ code }))
})

test('a wide second sheet refuses nothing', async () => {
  expect(readEntries(await sample('wide-second-sheet')).entries.length).toBeGreaterThan(2)
})
