import { strToU8, zipSync } from 'fflate'
import type { Entry } from '../../../game/word-list.ts'

/** What every sample file holds. */
export const PAIRS: readonly Entry[] = [
  ['山', 'mountain'],
  ['水', 'water'],
  ['月亮', 'moon'],
  ['朋友', 'friend'],
  ['谢谢', 'thanks, thank you'],
  ['茶', 'tea'],
  ['米饭', 'rice'],
  ['学校', 'school'],
]

export function sheetXml(rows: readonly (readonly string[])[]): string {
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${text}</t></is></c>`
  return rows.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('')
}

/** A workbook of these sheets, each given as the XML of its rows, and any further parts. */
export function workbook(sheets: Record<string, string>, parts: Record<string, string> = {}): Uint8Array {
  const names = Object.keys(sheets)
  const each = (write: (name: string, at: number) => string): string => names.map(write).join('')
  const files = {
    'xl/workbook.xml': `<workbook><sheets>${each((name, at) => `<sheet name="${name}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': each(
      (_, at) => `<Relationship Id="r${at}" Target="worksheets/${at}.xml"/>`,
    ),
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
    ...parts,
  }
  const zipped = Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])
  return zipSync(Object.fromEntries(zipped), { level: 1, mtime: '2030-01-01' })
}
