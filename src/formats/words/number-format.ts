/** The formats that a workbook names only by number. Those from 27 to 58 are East Asian dates. */
export function builtInFormat(id: number): string {
  if ((id >= 18 && id <= 21) || id === 32 || id === 33) return 'h:mm'
  if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58)) return 'y-m-d'
  return { 2: '0.00', 9: '0%', 10: '0.00%', 12: '?/?', 13: '??/??' }[id] ?? ''
}

const DAY_MS = 86_400_000
const MINUTES_A_DAY = 1440
/** The serial numbers of 1 January 1970 and of the last day that Excel knows. */
const UNIX_EPOCH = 25_569
const LAST_DAY = 2_958_465
const SIGNIFICANT_DIGITS = 15
const LARGEST_DENOMINATOR = 99
/** Swedish writes dates as 2030-01-31. */
const dates = new Intl.DateTimeFormat('sv', { timeZone: 'UTC' })

/** A number much as its cell shows it. `epoch` is the serial number of the workbook's day 0. */
export function showNumber(value: number, format: string, epoch: number): string {
  const code = format.slice(0, 100).replace(/"[^"]*"|\[[^\]]*\]|\\.|general/gi, '')
  if (value >= 0 && value <= LAST_DAY) {
    if (/[dy]/i.test(code)) return showDate(value + epoch)
    if (/h/i.test(code)) return showTime(value)
  }
  if (code.includes('?/')) return showFraction(value)
  const [, whole = '', decimals = '', percent] = /^(0+)(?:\.(0{1,20}))?(%)?$/.exec(code) ?? []
  if (whole === '') return String(Number(value.toPrecision(SIGNIFICANT_DIGITS)))
  const digits = (percent ? value * 100 : value).toFixed(decimals.length)
  return (value < 0 || decimals ? digits : digits.padStart(whole.length, '0')) + (percent ?? '')
}

function showDate(serial: number): string {
  return dates.format((Math.floor(serial) - UNIX_EPOCH) * DAY_MS)
}

function showTime(days: number): string {
  const minutes = Math.round(days * MINUTES_A_DAY)
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`
}

function showFraction(value: number): string {
  for (let below = 1; below <= LARGEST_DENOMINATOR; below++) {
    const above = Math.round(value * below)
    if (Math.abs(above / below - value) < 1e-9) return below === 1 ? String(above) : `${above}/${below}`
  }
  return String(value)
}
