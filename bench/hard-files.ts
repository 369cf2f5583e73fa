import { paragraph, table, wordDocument } from '../src/formats/office/testing/documents.ts'
import { sheetXml, workbook } from '../src/formats/words/testing/lists.ts'
import { times } from './measure.ts'

const UNZIPPED = 19_500_000
const PLAIN = 5_000_000

function fill(piece: string, bytes = UNZIPPED): string {
  return piece.repeat(bytes / Buffer.byteLength(piece))
}

function pairs(count: number): string[][] {
  return times(count, (at) => [`word${at}`, String.fromCharCode(0x4e00 + at, 0x5b57)])
}

const FEW = sheetXml(pairs(5))
const numbers = (cell: string): string => fill(`<row>${cell.repeat(100)}</row>`)
const styled = (format: string): Record<string, string> => ({
  'xl/styles.xml': `<numFmt numFmtId="164" formatCode="${format}"/><cellXfs><xf numFmtId="164"/></cellXfs>`,
})

/** The worst that fits within the limits, and a little that does not. */
export const HARD_FILES: Readonly<Record<string, () => Uint8Array>> = {
  'a full workbook': () => workbook({ A: sheetXml(pairs(20_000)) }),
  'empty rows': () => workbook({ A: FEW + fill('<row/>') }),
  'empty cells': () => workbook({ A: `${FEW}<row>${fill('<c/>')}</row>` }),
  'many cells': () => workbook({ A: numbers('<c><v>1</v></c>') }),
  'a wide sheet': () =>
    workbook({ A: times(4500, (at) => `<row>${`<c><v>${at}.5</v></c>`.repeat(100)}</row>`).join('') }),
  'many dates': () => workbook({ A: numbers('<c><v>46000</v></c>') }, styled('mmmm')),
  'many sheets': () => workbook(Object.fromEntries(times(500, (at) => [`S${at}`, sheetXml(pairs(250))]))),
  'many shared strings': () => workbook({ A: FEW }, { 'xl/sharedStrings.xml': fill('<si><t>字a</t></si>') }),
  'a huge shared string': () =>
    workbook(
      { A: `<row>${'<c t="s"><v>0</v></c>'.repeat(50)}</row>`.repeat(9000) },
      { 'xl/sharedStrings.xml': `<si><t>${fill('é ', 9e6)}</t></si>` },
    ),
  'zip bombs': () => workbook(Object.fromEntries(times(4, (at) => [`S${at}`, fill(' ', 30e6)]))),
  'a full document': () => wordDocument(table(pairs(20_000))),
  'typed lines': () =>
    wordDocument(
      pairs(20_000)
        .map((pair) => paragraph(pair.join(' - ')))
        .join(''),
    ),
  'empty runs': () => wordDocument(`<w:p>${fill('<w:r/>')}</w:p>`),
  'tiny runs': () => wordDocument(fill(`<w:p>${'<w:t>&amp;</w:t>'.repeat(900)}</w:p>`)),
  'deep nesting': () => wordDocument(fill('<w:del>')),
  'a wide table': () =>
    wordDocument(
      `<w:tbl>${`<w:tr>${'<w:tc><w:t>字 a</w:t></w:tc>'.repeat(100)}</w:tr>`.repeat(1390)}</w:tbl>`,
    ),
  'a wide CSV': () => Buffer.from(times(19_000, (at) => `${at}${',a'.repeat(99)}\n`).join('')),
  'long lines of GBK': () =>
    Buffer.from(times(19_000, (at) => `w${at},${'\xd6\xd0\xce\xc4 '.repeat(50)}\n`).join(''), 'latin1'),
  'one long word': () => Buffer.from(fill('\xb0\xa1', 2 * PLAIN), 'latin1'),
  'blank lines': () => Buffer.from(fill('\n', PLAIN)),
}
