import { strToU8, zipSync } from 'fflate'

export function run(text: string): string {
  return `<w:r><w:t xml:space="preserve">${text.replaceAll('\t', '</w:t><w:tab/><w:t>')}</w:t></w:r>`
}

/** Takes plain text, or runs that are already XML. */
export function paragraph(content: string, properties = ''): string {
  return `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`
}

export function cell(content: string, properties = ''): string {
  return `<w:tc><w:tcPr>${properties}</w:tcPr>${/^<w:(?:p|tbl)>/.test(content) ? content : paragraph(content)}</w:tc>`
}

export function table(rows: readonly (readonly string[])[]): string {
  const cells = (row: readonly string[]): string =>
    row.map((each) => (each.startsWith('<w:tc>') ? each : cell(each))).join('')
  return `<w:tbl>${rows.map((row) => `<w:tr>${cells(row)}</w:tr>`).join('')}</w:tbl>`
}

/** A Word document in which the style `1` is a heading, as in Chinese Word. */
export function wordDocument(body: string, parts: Record<string, Uint8Array> = {}): Uint8Array {
  const files = {
    'word/document.xml': strToU8(`<?xml version="1.0"?><w:document><w:body>${body}</w:body></w:document>`),
    'word/styles.xml': strToU8('<w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>'),
  }
  return zipSync({ ...files, ...parts }, { level: 1, mtime: '2030-01-01' })
}
