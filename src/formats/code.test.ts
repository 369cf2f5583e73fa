import { crc32 } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { refusalOf } from '../rules/testing/boards.ts'
import { type CodeFormat, findCode, MAX_CODE_BYTES, writeCode } from './code.ts'

const raw: CodeFormat<Uint8Array> = {
  tag: 'TEST',
  version: 1,
  write: (bytes) => bytes,
  read: (bytes) => bytes,
}

const PREFIX = 'LLKTEST'
const BYTES = Uint8Array.from({ length: 60 }, (_, index) => index * 37)
const CODE = writeCode(raw, BYTES)

const every = (count: number, between: string): string =>
  CODE.match(new RegExp(`.{1,${count}}`, 'g'))!.join(between)
const faultOf = (text: string): string => refusalOf(() => findCode(raw, text)).code

test('any bytes come back from a code of letters and digits, among any other text', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 80 }), fc.string(), fc.string(), (bytes, before, after) => {
      const code = writeCode(raw, bytes)
      expect(code).toMatch(/^[\dA-Z]+$/)
      expect(findCode(raw, `${before} ${code} ${after}`)).toEqual(bytes)
    }),
    { seed: 1 },
  )
})

test('the checksum is the usual CRC-32', () => {
  const digits = [...CODE.slice(-10, -3)].map((digit) => '0123456789ABCDEFGHJKMNPQRSTVWXYZ'.indexOf(digit))
  expect(digits.reduce((value, digit) => value * 32 + digit)).toBe(crc32(CODE.slice(0, -10)))
})

test.each([
  ['in a chat', `[21:04] 小明: 来比一比！“${CODE}”beat that 😀`],
  ['in a Markdown link', `[race me](https://example.org/llk/#/open/${CODE}).`],
  ['in a quoted mail', `> ${every(20, '\r\n> ')}`],
  ['with spaces', every(1, ' ')],
  ['with zero-width characters', every(3, '\u200b\u00ad\u2060')],
  ['with escaped line ends', every(30, '%0D%0A')],
  ['in HTML', every(30, '<wbr>&#8203;')],
  ['in small letters', CODE.toLowerCase()],
  ['in full-width letters', CODE.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0))],
  ['after a cut copy of itself', `${CODE.slice(0, 50)}… sorry, again: ${CODE}`],
])('a code is found %s', (_, text) => {
  expect(findCode(raw, text)).toEqual(BYTES)
})

test('other text, and codes of other kinds, are not this code', () => {
  expect(findCode(raw, 'L L K K')).toBeNull()
  expect(findCode({ ...raw, tag: 'OTHER' }, CODE)).toBeNull()
})

test('a code cut anywhere is cut short, even with chat after it', () => {
  for (let end = PREFIX.length; end < CODE.length; end++) {
    expect(faultOf(CODE.slice(0, end))).toBe('code-cut-short')
    expect(faultOf(`${CODE.slice(0, end)}… ${'see you at ten '.repeat(20)}`)).toBe('code-cut-short')
  }
})

test('a character changed, lost or added anywhere inside is an alteration', () => {
  for (let at = PREFIX.length; at < CODE.length - 3; at++) {
    for (const replacement of [CODE[at] === '7' ? '8' : '7', 'O', '', `${CODE[at]}7`])
      expect(faultOf(CODE.slice(0, at) + replacement + CODE.slice(at + 1))).toBe('code-altered')
  }
})

test('a later version is told apart from damage', () => {
  expect(faultOf(writeCode({ ...raw, version: 2 }, BYTES))).toBe('newer-version')
})

test('the size limit is exact', () => {
  expect(findCode(raw, writeCode(raw, new Uint8Array(MAX_CODE_BYTES)))).toHaveLength(MAX_CODE_BYTES)
  expect(refusalOf(() => writeCode(raw, new Uint8Array(MAX_CODE_BYTES + 1))).code).toBe('code-too-long')
})
