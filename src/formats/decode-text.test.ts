import fc from 'fast-check'
import { expect, test } from 'vitest'
import { refusalOf } from '../rules/testing/boards.ts'
import { decodeText, MAX_FILE_BYTES } from './decode-text.ts'

const hex = (digits: string): Buffer => Buffer.from(digits.replaceAll(' ', ''), 'hex')
const latin = (text: string): Buffer => Buffer.from(text, 'latin1')

test.each(['猫 a\r\na 猫', '一\u3000一\n一\u3000一', '一，一', '🐱 🐱'])(
  'reads %j in every Unicode form',
  (text) => {
    for (const marked of [text, `\uFEFF${text}`]) {
      expect(decodeText(Buffer.from(marked))).toEqual({ text, encoding: 'utf-8' })
      expect(decodeText(Buffer.from(marked, 'utf16le'))).toEqual({ text, encoding: 'utf-16le' })
      expect(decodeText(Buffer.from(marked, 'utf16le').swap16())).toEqual({ text, encoding: 'utf-16be' })
    }
  },
)

test.each([
  ['猫 狗', 'gb18030', hex('c3a8 20 b9b7')],
  ['māo', 'gb18030', hex('6d a8a1 6f')],
  ['T恤', 'gb18030', hex('54 d0f4')],
  ['馬 鳥', 'gb18030', hex('f152 20 f842')],
  ['🐵', 'gb18030', hex('9439ce37')],
  ['一 中 馬', 'big5', hex('a440 20 a4a4 20 b0a8')],
  ['café Müller', 'windows-1252', latin('café Müller')],
  ['Größe école', 'windows-1252', latin('Größe école')],
  ['l’œuf 5 €', 'windows-1252', latin('l\x92\x9cuf 5 \x80')],
])('recognises %s in %s', (text, encoding, bytes) => {
  expect(decodeText(bytes)).toEqual({ text, encoding })
})

test('a chosen encoding is obeyed, however unlikely', () => {
  expect(decodeText(hex('a440 20 a4a4'), 'windows-1252')).toEqual({ text: '¤@ ¤¤', encoding: 'windows-1252' })
})

test.each([
  ['a picture', hex('89504e47 0d0a1a0a 0000000d 49484452'), 'binary-file'],
  ['a workbook', hex('504b0304 14000600 08000000'), 'binary-file'],
  ['UTF-8 with a stray zero', Buffer.from('ox\tdog\0g\ndog\tox\n'), 'binary-file'],
  ['UTF-8 cut short', Buffer.from('猫狗猫狗猫').subarray(0, -1), 'unknown-encoding'],
  ['UTF-16 cut short', hex('fffe 6100 62'), 'unknown-encoding'],
  ['a byte over the limit', Buffer.alloc(MAX_FILE_BYTES + 1, 'a'), 'file-too-large'],
])('refuses %s', (_, bytes, code) => {
  expect(refusalOf(() => decodeText(bytes))?.code).toBe(code)
})

test('any bytes are refused with a code, or read with nothing replaced', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 12 }), (bytes) => {
      if (!refusalOf(() => decodeText(bytes))) expect(decodeText(bytes).text).not.toContain('\uFFFD')
    }),
    { seed: 6, numRuns: 400 },
  )
})

test('a stray zero in UTF-8 is refused wherever it falls, never read as UTF-16', () => {
  const bytes = [...new TextEncoder().encode('山\tmountain\n水\twater\n茶\ttea\n火\tfire\n')]
  for (let at = 0; at <= bytes.length; at++) {
    expect(() => decodeText(Uint8Array.from(bytes.toSpliced(at, 0, 0)))).toThrow('not a text file')
  }
})
