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
