const DAY_SECONDS = 86_400
/** The serial numbers of 1 January 1970, and of the 29 February 1900 that spreadsheets believe in. */
const UNIX_EPOCH = 25_569
const FALSE_LEAP_DAY = 60
/** From 1 March of the year 0 to 1 January 1970. */
const DAYS_TO_EPOCH = 719_468

/** By the last byte of the Windows language code in a format such as `[$-804]`. */
const LANGUAGES: Readonly<Record<number, string>> = {
  4: 'zh',
  7: 'de',
  10: 'es',
  12: 'fr',
  16: 'it',
  17: 'ja',
  18: 'ko',
  22: 'pt',
  25: 'ru',
}

export function languageOf(format: string): string {
  const [, code = '', tag] = /\[\$[^\]-]*-(?:([\da-f]+)[,\]]|([a-z]{2})-)/i.exec(format) ?? []
  const named = Object.values(LANGUAGES).find((language) => language === tag)
  return named ?? LANGUAGES[Number.parseInt(code.slice(-2), 16)] ?? 'en'
}

const NAMES = new Map<string, string>()

/** The name of a month from 1, or of a weekday from Sunday's 0. */
function nameOf(part: 'month' | 'weekday', index: number, isLong: boolean, language: string): string {
  const key = [part, index, isLong, language].join()
  const day = part === 'month' ? index * 30 - 15 : index + 3
  const options = { [part]: isLong ? 'long' : 'short', timeZone: 'UTC' }
  const name = NAMES.get(key) ?? new Intl.DateTimeFormat(language, options).format(day * DAY_SECONDS * 1000)
  NAMES.set(key, name)
  return name
}

/** Counts in years that begin in March, so that the leap day comes last. */
function calendarDay(serial: number): readonly [year: number, month: number, day: number] {
  if (serial === FALSE_LEAP_DAY) return [1900, 2, 29]
  const days = serial + Number(serial < FALSE_LEAP_DAY) - UNIX_EPOCH + DAYS_TO_EPOCH
  const startOf = (year: number): number =>
    year * 365 + Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400)
  const guess = Math.floor(days / 365.2425) + 1
  const year = startOf(guess) > days ? guess - 1 : guess
  const dayOfYear = days - startOf(year)
  const fromMarch = Math.floor((5 * dayOfYear + 2) / 153)
  const day = dayOfYear - Math.floor((153 * fromMarch + 2) / 5) + 1
  return fromMarch < 10 ? [year, fromMarch + 3, day] : [year + 1, fromMarch - 9, day]
}

export const DATE_CODE = /^(?:[ymdhse]+$|a{3,4}$|\[[hms]+\]|am\/pm|a\/p|上午\/下午)/i

/** Gives what each of a format's codes shows of a moment, and nothing for a token that is no code. */
export function dateParts(
  serial: number,
  tokens: readonly string[],
  language: string,
): (string | undefined)[] {
  const codes = tokens.map((token) => (DATE_CODE.test(token) ? token.toLowerCase() : ''))
  const decimals = tokens.filter((token) => token === '0').length
  const exact = Math.round(serial * DAY_SECONDS * 10 ** decimals)
  const seconds = Math.floor(exact / 10 ** decimals)
  const fraction = [...String(exact % 10 ** decimals).padStart(decimals, '0')]
  const days = Math.floor(seconds / DAY_SECONDS)
  const [year, month, day] = calendarDay(days)
  const hour = Math.floor(seconds / 3600) % 24
  const weekday = (days + 6) % 7
  const hasHalves = codes.some((code) => code.includes('/'))

  function isMinute(at: number): boolean {
    return (
      /^\[?h/.test(codes.slice(0, at).findLast(Boolean) ?? '') ||
      /^\[?s/.test(codes.slice(at + 1).find(Boolean) ?? '')
    )
  }

  return codes.map((code, at) => {
    const { length } = code
    const padded = (value: number): string =>
      String(value).padStart(Math.min(2, code.replace(/\W/g, '').length), '0')
    if (tokens[at] === '0') return fraction.shift()
    if (code === 'am/pm' && language === 'zh') return hour < 12 ? '上午' : '下午'
    if (code.includes('/')) return code.toUpperCase().split('/')[Number(hour >= 12)]
    switch (code[0]) {
      case '[':
        return padded(Math.floor(seconds / (code[1] === 'h' ? 3600 : code[1] === 'm' ? 60 : 1)))
      case 'y':
      case 'e':
        return length > 2 || code === 'e' ? String(year) : String(year).slice(2)
      case 'm':
        if (length > 2)
          return nameOf('month', month, length > 3, language).slice(0, length === 5 ? 1 : undefined)
        return padded(isMinute(at) ? Math.floor(seconds / 60) % 60 : month)
      case 'd':
        return length > 2 ? nameOf('weekday', weekday, length > 3, language) : padded(day)
      case 'a': {
        const name = nameOf('weekday', weekday, length > 3, language === 'en' ? 'zh' : language)
        return length > 3 ? name : name.slice(-1)
      }
      case 'h':
        return padded(hasHalves ? hour % 12 || 12 : hour)
      case 's':
        return padded(seconds % 60)
      default:
        return undefined
    }
  })
}
