import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseFormat, showNumber } from './number-format.ts'

const show = (value: number, format: string, epoch = 0) => showNumber(value, parseFormat(format), epoch)

test.each([
  [1.005, '0.00', '1.01'],
  [1234567.891, '#,##0.0', '1,234,567.9'],
  [1500000, '0.0,,"M"', '1.5M'],
  [0.5, '#.##', '.5'],
  [-5, '0.00_);[Red]\\(0.00\\)', '(5.00)'],
  [-5, '"$"0', '-$5'],
  [0, '0;-0;"nil"', 'nil'],
  [9.9, '#,##0.00\\ [$€-407]', '9.90 €'],
  [5551234, '000-0000', '555-1234'],
  [12345, '0.00E+00', '1.23E+04'],
  [0.126, '0.0%', '12.6%'],
  [Math.PI, '# ??/??', '3 14/99'],
  [1.5, '?/?', '3/2'],
  [0.5, '# ?/8', '4/8'],
  [2, '# ?/?', '2'],
  [1, '[=1]"one";0" more"', 'one'],
  [7, '@', '7'],
  [3, 'General" m"', '3 m'],
  [100_305, '[DBNum1]General', '一十万〇三百〇五'],
  [20, '[DBNum2]General', '贰拾'],
  [46377, '[DBNum1]yyyy年m月d日', '二〇二六年十二月二十一日'],
  [45351, 'dd/mm/yyyy', '29/02/2024'],
  [45352, 'ddd d mmm yy', 'Fri 1 Mar 24'],
  [45352, '[$-40C]mmmm', 'mars'],
  [1, 'yyyy-mm-dd', '1900-01-01'],
  [1.5, '[h]:mm', '36:00'],
  [0.5, 'h:mm AM/PM', '12:00 PM'],
  [61.5 / 86400, 'mm:ss.0', '01:01.5'],
])('%d as %s is %s', (value, format, text) => {
  expect(show(value, format)).toBe(text)
})

test('every day is the calendar’s', () => {
  for (let serial = 61; serial < 200_000; serial += 97)
    expect(show(serial, 'yyyy-mm-dd')).toBe(new Date((serial - 25_569) * 864e5).toISOString().slice(0, 10))
})

test('any format shows any number', () => {
  const tokens = fc.constantFrom(
    ...'0#?.,/% ;"\\ymdhs8',
    'E+',
    'AM/PM',
    '[h]',
    '[>1]',
    '[DBNum1]',
    'General',
    'aaa',
    'mmmm',
  )
  const value = fc.double({ noNaN: true, noDefaultInfinity: true })
  const property = fc.property(fc.oneof(value, fc.integer()), fc.array(tokens), (number, format) => {
    expect(show(number, format.join(''))).not.toMatch(/undefined|NaN/)
  })
  fc.assert(property, { seed: 1, numRuns: 2000 })
})
