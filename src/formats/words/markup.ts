import {
  ALL_CELLS,
  COLON,
  COMMA,
  type ListSeparator,
  lineOf,
  PIPE,
  SEMICOLON,
  SPACE,
  TAB,
} from './separators.ts'
import { MAX_COLUMNS, tidyCell } from './sheet.ts'

/* What other programs wrap words in: HTML's tags and entities, and Anki's directives. */

/** HTML's names for the characters from U+00A0 to U+00FF, in order. */
const LATIN_1 =
  'nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml'
/** And for the Greek letters from U+03B1. */
const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi chi psi omega'
/** Each name is followed by its character. */
const OTHERS =
  'amp& lt< gt> quot" apos\' ndash– mdash— lsquo‘ rsquo’ sbquo‚ ldquo“ rdquo” bdquo„ lsaquo‹ rsaquo› hellip… bull• prime′ euro€ trade™ oeligœ OEligŒ larr← rarr→ uarr↑ darr↓ harr↔ rArr⇒ minus− ne≠ le≤ ge≥ asymp≈ infin∞ radic√ ensp\u2002 emsp\u2003 thinsp\u2009 zwnj\u200c zwj\u200d lrm\u200e rlm\u200f'

function namesFrom(first: number, names: string): [string, string][] {
  return names.split(' ').map((name, at) => [name, String.fromCharCode(first + at)])
}

const ENTITIES = new Map([
  ...namesFrom(0xa0, LATIN_1),
  ...namesFrom(0x3b1, GREEK),
  ...OTHERS.split(' ').map((each): [string, string] => [each.slice(0, -1), each.slice(-1)]),
])
/** Any other letter with an accent is named after the two, as in `&amacr;`. */
const ACCENTS = new Map(
  Object.entries({
    grave: '\u0300',
    acute: '\u0301',
    macr: '\u0304',
    uml: '\u0308',
    caron: '\u030c',
    cedil: '\u0327',
    ogon: '\u0328',
  }),
)
const LAST_CODE_POINT = 0x10ffff

/** An entity that is not known stays as it was written. */
export function decodeEntities(text: string): string {
  return text.replace(/&(#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,7});/gi, (whole, name: string) => {
    const accent = ACCENTS.get(name.slice(1))
    if (!name.startsWith('#')) return ENTITIES.get(name) ?? (accent ? name[0] + accent : whole)
    const point = Number(name.replace('#', '0'))
    return point <= LAST_CODE_POINT ? String.fromCodePoint(point) : whole
  })
}

/** What the first lines of a file declare: Anki's `#separator:tab` and its like, or Excel's `sep=;`. */
export interface Directives {
  readonly separator: ListSeparator | undefined
  readonly isHtml: boolean | undefined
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
  const headings = named
    ? (separator ?? TAB).cut(lineOf(named), ALL_CELLS).map(({ text }) => tidyCell(text))
    : []
  for (const name of ['guid', 'notetype', 'deck', 'tags']) {
    const column = Number.parseInt(values.get(`${name} column`) ?? '', 10)
    if (column >= 1 && column <= MAX_COLUMNS) headings[column - 1] = name
  }
  return {
    separator,
    isHtml: values.has('html') ? /^true/i.test(values.get('html')!) : undefined,
    headings: headings.length > 0 ? Array.from(headings, (heading) => heading ?? '') : undefined,
  }
}

/** Older Anki exports and Markdown tables hold HTML without saying so. */
export function looksLikeHtml(text: string): boolean {
  return /[^\s>|]<(?:\/[a-z]{1,6}|br ?\/?)>|\[sound:|<img |\w&#?\w{2,8};|&nbsp;/i.test(text)
}

/** The text that a card shows, without its formatting, pictures, sounds and the readings above its characters. */
export function htmlToText(html: string): string {
  if (!/[<&[]/.test(html)) return html
  return decodeEntities(
    html
      .replace(/<(rt|rp|style|script)\b[^<>]*>(?:[^<]|<\/?(?:b|i|u|span|font)\b[^<>]*>){0,2000}/gi, '')
      .replace(/<\/?(?:br|div|p|li|tr|td)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/gi, ''),
  )
}

/** `{{c1::cat::a hint}}` is `cat`, and `日本[にほん] 語[ご]` is `日本語`. */
export function withoutAnkiMarks(text: string): string {
  const unclozed = (part: string): string =>
    part.replace(/\{\{c\d{1,3}::([^{}]*)\}\}/g, (_, inner: string) => inner.split('::')[0]!)
  return unclozed(unclozed(text)).replace(/ ?([一-鿿々]{1,12})\[[ぁ-ヿ]{1,24}\]/g, '$1')
}
