import { decodeEntities } from './markup.ts'
import { COLON, COMMA, PIPE, SEMICOLON, type Separator, SPACE, split, TAB } from './separators.ts'
import { MAX_COLUMNS, tidyCell } from './sheet.ts'

/** What the first lines of a file declare: Anki's `#separator:tab` and its like, or Excel's `sep=;`. */
export interface Directives {
  readonly separator: Separator | undefined
  readonly isHtml: boolean
  readonly headings: readonly string[] | undefined
}

const DIRECTIVE =
  /^(?:#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):|"?sep=(?=."?[\s,;]*$))(.*)/i

const NAMED_SEPARATORS: readonly (readonly [RegExp, Separator])[] = [
  [/^(?:tab|\t)/i, TAB],
  [/^(?:comma|,)/i, COMMA],
  [/^(?:semicolon|;)/i, SEMICOLON],
  [/^(?:pipe|\|)/i, PIPE],
  [/^(?:colon|:)/i, COLON],
  [/^space/i, SPACE],
]

export function isDirective(text: string): boolean {
  return DIRECTIVE.test(text.trimStart())
}

export function readDirectives(lines: readonly string[]): Directives {
  const values = new Map<string, string>()
  for (const text of lines) {
    const [found, key = 'separator', value] = DIRECTIVE.exec(text.trimStart()) ?? []
    if (found) values.set(key.toLowerCase(), value!.replace(/^ +/, ''))
  }
  const separator = NAMED_SEPARATORS.find(([name]) => name.test(values.get('separator') ?? ''))?.[1]
  const named = values.get('columns')
  const headings = named ? split(named, separator ?? TAB).map(({ text }) => tidyCell(text)) : []
  for (const name of ['guid', 'notetype', 'deck', 'tags']) {
    const column = Number.parseInt(values.get(`${name} column`) ?? '', 10)
    if (column >= 1 && column <= MAX_COLUMNS) headings[column - 1] = name
  }
  return {
    separator,
    isHtml: /^true/i.test(values.get('html') ?? ''),
    headings: headings.length > 0 ? Array.from(headings, (heading) => heading ?? '') : undefined,
  }
}

/** The text that a card shows, without its formatting, pictures and sounds. */
export function htmlToText(html: string): string {
  return decodeEntities(
    html
      .replace(/<\/?(?:br|div|p|li|tr|td)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/gi, ''),
  )
}
