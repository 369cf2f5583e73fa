import { COLON, COMMA, type ListSeparator, PIPE, SEMICOLON, SPACE, split, TAB } from './separators.ts'
import { MAX_COLUMNS, tidyCell } from './sheet.ts'

/* What other programs wrap words in: XML's tags, HTML's entities, and Anki's directives. */

const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', ndash: '–', mdash: '—' }),
)
const LAST_CODE_POINT = 0x10ffff

/** An entity that is not known stays as it was written. */
export function decodeEntities(text: string): string {
  return text.replace(/&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,5});/gi, (whole, name: string) => {
    if (!name.startsWith('#')) return ENTITIES.get(name) ?? whole
    const point = Number(name.replace('#', '0'))
    return point <= LAST_CODE_POINT ? String.fromCodePoint(point) : whole
  })
}

export interface Tag {
  /** Without its namespace, and after a slash if the tag closes an element. */
  readonly name: string
  readonly attributes: string
  /** What follows it, up to the next tag, with entities still in it. */
  readonly text: string
}

/** The tags of an XML document in order. No entity can be declared, so none can expand or be fetched. */
export function* tagsOf(xml: string): Generator<Tag> {
  const plain = xml.replace(/<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)/g, (_, text: string) =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
  )
  for (const found of plain.matchAll(/<(\/?)(?:\w{1,20}:)?(\w{1,40})(?=[\s/>])([^<>]*)>([^<]*)/g)) {
    const attributes = found[3]!
    yield { name: found[1]! + found[2]!, attributes, text: attributes.endsWith('/') ? '' : found[4]! }
  }
}

export function attribute({ attributes }: Tag, name: string): string | undefined {
  for (const found of attributes.matchAll(/[\s:](\w{1,40}) ?= ?(?:"([^"]*)"|'([^']*)')/g)) {
    if (found[1] === name) return decodeEntities(found[2] ?? found[3]!)
  }
  return undefined
}

/** What the first lines of a file declare: Anki's `#separator:tab` and its like, or Excel's `sep=;`. */
export interface Directives {
  readonly separator: ListSeparator | undefined
  readonly isHtml: boolean
  readonly headings: readonly string[] | undefined
}

const DIRECTIVE =
  /^(?:#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):|"?sep=(?=."?[\s,;]*$))(.*)/i

const NAMED_SEPARATORS: readonly (readonly [RegExp, ListSeparator])[] = [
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
