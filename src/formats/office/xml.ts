import { tooLargeUnzipped } from '../words/inflate.ts'
import { decodeEntities } from '../words/markup.ts'

const [SLASH, COLON, SPACE, END] = ['/', ':', ' ', '>'].map((sign) => sign.charCodeAt(0)) as [
  number,
  number,
  number,
  number,
]
const CDATA = '<![CDATA['
/** No program writes a longer tag, and each look for an attribute goes over all of it. */
const LONGEST_TAG = 2000
/** More pieces of text than the cells or runs that a program could write within the limit. */
const MOST_TEXTS = 600_000
const ATTRIBUTES = new Map<string, RegExp>()

/**
 * Steps through the tags of a document, which may be millions, so it makes no object for one.
 * No entity can be declared, so none can expand or be fetched.
 */
export class Tags {
  /** Without its namespace. */
  name = ''
  /** An empty element such as `<c/>` both opens and closes. */
  opens = false
  closes = false
  private readonly xml: string
  private nameEnd = 0
  private end = -1
  private texts = 0

  constructor(xml: string) {
    this.xml = xml
  }

  next(): boolean {
    const { xml } = this
    let start = xml.indexOf('<', this.end + 1)
    while (start >= 0 && xml[start + 1] === '!') {
      const end = xml.indexOf(
        xml.startsWith(CDATA, start) ? ']]>' : xml[start + 2] === '-' ? '-->' : '>',
        start,
      )
      start = end < 0 ? -1 : xml.indexOf('<', end)
    }
    if (start < 0) return this.stop()
    this.opens = xml.charCodeAt(start + 1) !== SLASH
    let from = start + (this.opens ? 1 : 2)
    let at = from
    let code = xml.charCodeAt(at)
    for (; code > SPACE && code !== END && code !== SLASH; code = xml.charCodeAt(++at)) {
      if (code === COLON) from = at + 1
    }
    this.end = code === END ? at : xml.indexOf('>', at)
    if (this.end < 0) return this.stop()
    this.name = xml.slice(from, at)
    this.nameEnd = at
    this.closes = !this.opens || xml.charCodeAt(this.end - 1) === SLASH
    return true
  }

  private stop(): false {
    this.end = this.xml.length
    return false
  }

  attribute(name: string): string | undefined {
    if (this.end - this.nameEnd < name.length + 4) return undefined
    let pattern = ATTRIBUTES.get(name)
    if (!pattern) {
      pattern = new RegExp(`[\\s:]${name} ?= ?(?:"([^"]*)"|'([^']*)')`)
      ATTRIBUTES.set(name, pattern)
    }
    const found = pattern.exec(this.xml.slice(this.nameEnd, Math.min(this.end, this.nameEnd + LONGEST_TAG)))
    return found ? plain(found[1] ?? found[2]!) : undefined
  }

  /** Whether an attribute is true. */
  has(name: string): boolean {
    const value = this.attribute(name)
    return value === '1' || value === 'true'
  }

  /** What follows the tag, up to the next one, and no more of it than `most` units. */
  text(most: number): string {
    const { xml } = this
    let text = ''
    for (let from = this.end + 1; !this.closes && text.length < most; ) {
      if (++this.texts > MOST_TEXTS) throw tooLargeUnzipped()
      const to = xml.indexOf('<', from)
      if (to < 0) break
      text += plain(xml.slice(from, Math.min(to, from + most)))
      const end = xml.startsWith(CDATA, to) ? xml.indexOf(']]>', to) : -1
      if (end < 0) break
      text += xml.slice(to + CDATA.length, Math.min(end, to + most))
      from = end + ']]>'.length
    }
    return text
  }

  /** Moves to the end of the element that this tag opens. */
  skip(): void {
    const { name } = this
    for (let depth = this.closes ? 0 : 1; depth > 0 && this.next(); ) {
      if (this.name === name) depth += Number(this.opens) - Number(this.closes)
    }
  }
}

function plain(text: string): string {
  return text.includes('&') ? decodeEntities(text) : text
}
