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

const SITE = 'https://example.org/llk/'
const QUERY = 'size=8x6&slide=down&seed=abc'

test.each([
  ['alone', `${SITE}#/free?${QUERY}`],
  ['without its site', `#/free?${QUERY}`],
  ['to the single file', `file:///C:/lianliankan.html#/free?${QUERY}\r\n`],
  ['in a sentence', `Try this (${SITE}#/free?${QUERY}).`],
  ['in Chinese', `小明：快来${SITE}#/free?${QUERY}这局好难`],
  ['in Markdown', `[${SITE}#/free?${QUERY}](${SITE}#/free?${QUERY})`],
  ['in bold', `**${SITE}#/free?${QUERY}**`],
  ['with Markdown’s escapes', `${SITE}#/free?${QUERY.replace(/[&=]/g, '\\$&')}`],
  ['escaped', `${SITE}#/free?${QUERY.replaceAll('&', '\u200b&amp;')}`],
  ['late in a long chat', `${'Bo\thello\n'.repeat(30)}${SITE}#/daily or “${SITE}#/free?${QUERY}”`],
])('finds a link to a board: %s', async (_, text) => {
  expect(await openText(MODES, text)).toEqual({ type: 'link', mode: 'free', query: QUERY })
})

test('a link to a mode leads to its page', async () => {
  expect(await openText(MODES, `Today: ${SITE}#/daily!`)).toEqual({ type: 'link', mode: 'daily', query: '' })
})

test.each([SITE, `${SITE}#/`, `look ${SITE}#/play/free`, `${SITE}#/list/abc`, `${SITE}#/open/`])(
  'says that %s holds nothing to open',
  async (text) => {
    await expect(openText(MODES, text)).rejects.toMatchObject({ code: 'empty-link' })
  },
)

test.each([
  `home\t${SITE}#/\ndaily\t${SITE}#/daily`,
  `front,back\nfree,${SITE}#/free?${QUERY}`,
  'c#/java,languages\nsharp,#/♯',
])('a list with an address in it stays a list: %j', async (text) => {
  expect(await openText(MODES, text)).toMatchObject({ type: 'words' })
})
