import { DATE_CODE, dateParts, languageOf } from './dates.ts'

/** The formats that a workbook names only by number. Those from 27 to 58 are as a Chinese spreadsheet shows them. */
const BUILT_IN: readonly (readonly [format: string, ...ids: number[]])[] = [
  ['0', 1],
  ['0.00', 2],
  ['#,##0', 3],
  ['#,##0.00', 4],
  ['#,##0;(#,##0)', 5, 6, 37, 38, 41, 42],
  ['#,##0.00;(#,##0.00)', 7, 8, 39, 40, 43, 44],
  ['0%', 9],
  ['0.00%', 10],
  ['0.00E+00', 11, 48],
  ['# ?/?', 12],
  ['# ??/??', 13],
  // These two follow the computer's region, which the file does not name.
  ['yyyy-mm-dd', 14],
  ['yyyy-mm-dd h:mm', 22],
  ['d-mmm-yy', 15],
  ['d-mmm', 16],
  ['mmm-yy', 17],
  ['h:mm AM/PM', 18],
  ['h:mm:ss AM/PM', 19],
  ['h:mm', 20],
  ['h:mm:ss', 21],
  ['yyyy年m月', 27, 36, 50, 52, 57],
  ['m月d日', 28, 29, 51, 53, 54, 58],
  ['m-d-yy', 30],
  ['yyyy年m月d日', 31],
  ['h时mm分', 32],
  ['h时mm分ss秒', 33],
  ['上午/下午h时mm分', 34, 55],
  ['上午/下午h时mm分ss秒', 35, 56],
  ['mm:ss', 45],
  ['[h]:mm:ss', 46],
  ['mm:ss.0', 47],
]
export const BUILT_IN_FORMATS: ReadonlyMap<number, string> = new Map(
  BUILT_IN.flatMap(([format, ...ids]) => ids.map((id) => [id, format] as const)),
)

const LONGEST_FORMAT = 255
const SIGNIFICANT_DIGITS = 15
/** The serial number of the last day that spreadsheets know. */
const LAST_DAY = 2_958_465
const TOKEN =
  /"[^"]*"?|\[[^\]]*\]|[\\_*].|general|G\/通用格式|G\/標準|am\/pm|a\/p|上午\/下午|e[+-]|a{3,4}|([ymdhs])\1*|./gisu
const GENERAL = /^(?:general|G\/..|@)/i

interface Section {
  readonly tokens: readonly string[]
  readonly isDate: boolean
  readonly language: string
  /** 1 for 一二三, 2 for the 壹贰叁 of cheques, and 0 for digits. */
  readonly numerals: number
  readonly applies: ((value: number) => boolean) | undefined
}

/** A format's sections: for positive numbers, negative ones and zero, unless they have conditions. */
export type NumberFormat = readonly Section[]

export function parseFormat(format: string): NumberFormat {
  const sections: string[][] = [[]]
  for (const token of format.slice(0, LONGEST_FORMAT).match(TOKEN) ?? []) {
    if (token === ';') sections.push([])
    else sections.at(-1)!.push(token)
  }
  return sections.slice(0, 3).map((tokens) => {
    const code = tokens.join('')
    const [, sign, limit] = /\[([<>=]{1,2})(-?[\d.]+)\]/.exec(code) ?? []
    const signOf = (value: number): string =>
      value < Number(limit) ? '<' : value > Number(limit) ? '>' : '='
    return {
      tokens,
      isDate: tokens.some((token) => DATE_CODE.test(token)),
      language: languageOf(code),
      numerals: Number(/\[DBNum([12])\]/i.exec(code)?.[1] ?? 0),
      applies: sign ? (value: number) => sign.includes(signOf(value)) : undefined,
    }
  })
}

/** A number as its cell shows it. `epoch` is the serial number of the workbook's day 0. */
export function showNumber(value: number, format: NumberFormat, epoch: number): string {
  if (format.length === 0) return general(value)
  const bySign = format[value < 0 ? 1 : value === 0 ? 2 : 0] ?? format[0]
  const section = format[0]?.applies ? format.find(({ applies }) => applies?.(value) ?? true) : bySign
  if (!section || (format.length === 1 && section.tokens.length === 0)) return general(value)
  const { tokens, isDate, language, numerals } = section
  if (isDate) {
    if (value < 0 || value > LAST_DAY) return general(value)
    const parts = dateParts(
      tokens.some((token) => /^[yd]/i.test(token)) || value >= 1 ? value + epoch : value,
      tokens,
      language,
    )
    const shown = (token: string, at: number): string =>
      inNumerals(parts[at], numerals, /^y/i.test(token), true) ?? literal(token)
    return tokens.map(shown).join('')
  }
  const size = Math.abs(value)
  const text = tokens.some((token) => GENERAL.test(token))
    ? tokens
        .map((token) => (GENERAL.test(token) ? inNumerals(general(size), numerals) : literal(token)))
        .join('')
    : (showFraction(size, tokens) ?? showDigits(size, tokens))
  return value < 0 && section === format[0] && /[1-9\u4e00-\u9fff]/.test(text) ? `-${text}` : text
}

function general(value: number): string {
  const text = String(value)
  const isPlain = text.length <= SIGNIFICANT_DIGITS && !text.includes('e')
  if (isPlain || Number.isSafeInteger(value)) return text
  return String(Number(value.toPrecision(SIGNIFICANT_DIGITS))).replace(
    /e([+-])(\d+)/,
    (_, sign: string, power: string) => `E${sign}${power.padStart(2, '0')}`,
  )
}

function literal(token: string): string {
  if (token.length === 1) return token
  if (token[0] === '"') return token.replaceAll('"', '')
  if (token[0] === '[') return /^\[\$([^\]-]*)/.exec(token)?.[1] ?? ''
  return token[0] === '\\' ? token.slice(1) : /^[_*]/.test(token) ? '' : token
}

function isDigit(token: string | undefined): boolean {
  return token === '0' || token === '#' || token === '?'
}

/** Rounds half away from zero on the decimal digits, so that 1.005 is 1.01. */
function fixed(value: number, decimals: number): string {
  const scaled = Math.round(Number((value * 10 ** decimals).toPrecision(SIGNIFICANT_DIGITS)))
  return (Number.isFinite(scaled) ? BigInt(scaled) : 0).toString().padStart(decimals + 1, '0')
}

function showDigits(size: number, tokens: readonly string[]): string {
  const exponentAt = tokens.findIndex((token) => /^e[+-]$/i.test(token))
  if (exponentAt >= 0) {
    const places = tokens.slice(0, exponentAt).filter(isDigit).length
    const [mantissa, power] = size
      .toExponential(Math.min(Math.max(0, places - 1), 20))
      .split('e')
      .map(Number)
    const sign = power! < 0 ? '-' : '+'
    return `${showDigits(mantissa!, tokens.slice(0, exponentAt))}E${sign}${showDigits(Math.abs(power!), tokens.slice(exponentAt + 1))}`
  }
  const point = tokens.includes('.') ? tokens.indexOf('.') : tokens.length
  const [first, last] = [tokens.findIndex(isDigit), tokens.findLastIndex(isDigit)]
  const decimals = tokens.slice(point).filter(isDigit).length
  let thousands = 0
  while (last >= 0 && tokens[last + 1 + thousands] === ',') thousands++
  const digits = fixed((size * (tokens.includes('%') ? 100 : 1)) / 1000 ** thousands, decimals)
  const whole = [...digits.slice(0, digits.length - decimals).replace(/^0$/, '')]
  let fraction = digits.slice(digits.length - decimals)
  const isGrouped = tokens.some((token, at) => token === ',' && at > first && at < Math.min(point, last))
  const shown = tokens.map((token, at) =>
    token === ',' && at > first && at <= last + thousands ? '' : literal(token),
  )
  let placed = 0
  const place = (digit: string): string =>
    digit + (digit && placed++ % 3 === 0 && placed > 1 && isGrouped ? ',' : '')
  // Whole digits fill their places from the right, and the first place takes all that are left.
  for (let at = point - 1; at >= 0; at--) {
    if (!isDigit(tokens[at])) continue
    shown[at] = place(whole.pop() ?? (tokens[at] === '0' ? '0' : ''))
    while (at === first && whole.length > 0) shown[at] = place(whole.pop()!) + shown[at]
  }
  if (first > point) shown[point] = `${whole.join('')}.`
  for (let at = point + 1; at < tokens.length; at++) {
    if (!isDigit(tokens[at])) continue
    shown[at] = tokens[at] === '0' || /[1-9]/.test(fraction) ? fraction[0]! : ''
    fraction = fraction.slice(1)
  }
  return shown.join('')
}

function showFraction(size: number, tokens: readonly string[]): string | undefined {
  if (!tokens.includes('/')) return undefined
  const shape = tokens.map((token) => (token === '\\ ' ? ' ' : token.length === 1 ? token : '"')).join('')
  const found = /([#0?,]+[ "]+)?[#0?]+\/([1-9]\d{0,5}|[#0?]+)/.exec(shape)
  if (!found) return undefined
  const [{ length }, hasWhole, under = ''] = found
  const below = Number(under) || denominatorOf(size % 1, 10 ** Math.min(under.length, 4) - 1)
  const parts = Math.round(size * below)
  const [whole, above] = hasWhole ? [Math.floor(parts / below), parts % below] : [0, parts]
  const number = hasWhole && above === 0 ? String(whole) : `${whole || ''} ${above}/${below}`.trim()
  const around = (from: number, to?: number): string => tokens.slice(from, to).map(literal).join('')
  return around(0, found.index) + number + around(found.index + length)
}

/** Of the nearest fraction, by continued fractions. */
function denominatorOf(value: number, largest: number): number {
  let [before, below, rest] = [0, 1, value]
  while (rest > 1e-9) {
    const term = Math.floor(1 / rest + 1e-9)
    if (term * below + before > largest) {
      const other = Math.floor((largest - before) / below) * below + before
      const miss = (each: number): number => Math.abs(Math.round(value * each) / each - value)
      return miss(other) < miss(below) ? other : below
    }
    ;[before, below, rest] = [below, term * below + before, 1 / rest - term]
  }
  return below
}

const NUMERALS = ['〇一二三四五六七八九十百千', '零壹贰叁肆伍陆柒捌玖拾佰仟']
const MYRIADS = ['', '万', '亿', '万']

/** A year is spelt digit by digit, and a date says 十二 where an amount says 一十二. */
function inNumerals(
  text: string | undefined,
  kind: number,
  isSpelt = false,
  isDate = false,
): string | undefined {
  const signs = NUMERALS[kind - 1]
  if (!signs || !text || !/^\d{1,16}(?:\.\d+)?$/.test(text)) return text
  const spelt = (digits: string): string => digits.replace(/\d/g, (digit) => signs[Number(digit)]!)
  const [whole = '', fraction] = text.replace(/^0+(?=\d)/, '').split('.')
  if (isSpelt) return spelt(text)
  const named = [...whole].map((digit, at) => {
    const power = whole.length - 1 - at
    const unit = digit === '0' || power % 4 === 0 ? '' : signs[9 + (power % 4)]
    const endsGroup = power % 4 === 0 && Number(whole.slice(Math.max(0, at - 3), at + 1)) > 0
    return digit + unit + (endsGroup ? MYRIADS[power / 4] : '')
  })
  const words =
    named
      .join('')
      .replace(/0+(?=[万亿]|$)/g, '')
      .replace(/0+/g, '0') || '0'
  return spelt((isDate ? words.replace(/^1十/, '十') : words) + (fraction ? `.${fraction}` : ''))
}
