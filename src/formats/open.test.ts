import { expect, test } from 'vitest'
import { MODES } from '../modes/modes.ts'
import { parseBoard } from './board-text.ts'
import { MAX_FILE_BYTES } from './decode-text.ts'
import { openFile, openText } from './open.ts'

test('opens a board saved by a spreadsheet', async () => {
  expect(await openFile(MODES, Buffer.from('\uFEFF猫\t\t猫\r\n', 'utf16le'))).toEqual({
    type: 'board',
    board: parseBoard('猫 . 猫'),
  })
})

test.each([
  ['JSON', '{ "name": "a" }', 'unknown-file'],
  ['a web page', '<!DOCTYPE html>', 'unknown-file'],
  ['too long a paste', 'a'.repeat(MAX_FILE_BYTES + 1), 'file-too-large'],
])('refuses %s', async (_, text, code) => {
  await expect(openText(MODES, text)).rejects.toMatchObject({ code })
})
