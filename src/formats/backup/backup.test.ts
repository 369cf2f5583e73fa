import { expect, test } from 'vitest'
import { MAX_LIST_ROWS } from '../../game/word-list.ts'
import { MODES } from '../../modes/modes.ts'
import { MAX_FILE_BYTES, MEGABYTE } from '../decode-text.ts'
import { openFile, openText } from '../open.ts'
import { readBackup, summaryOf, writeBackup } from './backup.ts'
import { MAX_BACKUP_MEGABYTES } from './mark.ts'
import { backupOf, fixture } from './testing/data.ts'

const BYTES = fixture('backup-v1.json')
const TEXT = String(BYTES)
const backup = readBackup(MODES, TEXT)
const pretty = JSON.stringify(JSON.parse(TEXT), null, 2)

function altered(change): Buffer {
  const data = JSON.parse(TEXT)
  change(data)
  return Buffer.from(JSON.stringify(data))
}

test.each([
  ['as written', Buffer.from(writeBackup(MODES, backup))],
  ['with a mark and CRLF', Buffer.from(`\uFEFF${pretty.replaceAll('\n', '\r\n')}\r\n\x1a`)],
  ['in a code fence', Buffer.from(`\`\`\`json\n${TEXT}\`\`\`\n`)],
  ['as UTF-16', Buffer.from(`\uFEFF${pretty}`, 'utf16le')],
  ['as big-endian UTF-16 without a mark', Buffer.from(TEXT, 'utf16le').swap16()],
  [
    'with its fields in another order',
    Buffer.from(JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(TEXT)).reverse()))),
  ],
])('a backup reads the same %s', async (_, bytes) => {
  expect(await openFile(MODES, bytes)).toEqual({ type: 'backup', backup })
})

test('a pasted backup is told from other text, and summed up', async () => {
  expect(summaryOf((await openText(MODES, `\n${pretty}`)).backup)).toEqual({
    boards: 5,
    heroes: 3,
    clears: { journey: 1, daily: 1, endgame: 1, free: 1 },
    lists: 1,
    practised: 2,
    settings: 3,
  })
})

test('a backup may be larger than other files, and hold any character', async () => {
  const entries = Array.from({ length: MAX_LIST_ROWS }, () => ['山'.repeat(45), '水'.repeat(45)])
  const lists = [{ id: 'long', name: '\x00\x7f\x85\ud800', entries }]
  const bytes = Buffer.from(writeBackup(MODES, backupOf({ lists })))
  expect(bytes.length).toBeGreaterThan(MAX_FILE_BYTES)
  const [list] = (await openFile(MODES, bytes)).backup.players[0].lists
  expect([list.name, list.entries.length]).toEqual([lists[0].name, MAX_LIST_ROWS])
})

test('a backup has a limit of its own', async () => {
  const bytes = Buffer.alloc(MAX_BACKUP_MEGABYTES * MEGABYTE + 1)
  BYTES.copy(bytes)
  await expect(openFile(MODES, bytes)).rejects.toMatchObject({
    code: 'file-too-large',
    details: { megabytes: 200 },
  })
})

test.each([
  ['cut short', BYTES.subarray(0, -40), 'damaged-data'],
  ['cut inside a character', BYTES.subarray(0, BYTES.indexOf('山水') + 1), 'damaged-data'],
  ['ending in zeros', Buffer.from(BYTES).fill(0, 3000), 'damaged-data'],
  ['of a newer version', altered((data) => (data.version = 3)), 'newer-version'],
  ['with a newer part', altered((data) => (data.games[7].version = 99)), 'newer-version'],
])('a backup %s is refused', async (_, bytes, code) => {
  await expect(openFile(MODES, bytes)).rejects.toMatchObject({ code })
})

test.each([
  ['learning', 'it is missing', (data) => delete data.learning],
  ['records', 'classic-normal.0.score', (data) => (data.records.heroes['classic-normal'][0].score = '9')],
  ['records', 'clears', ({ records }) => (records.clears['journey/1'].stars = 4)],
  ['records', 'clears', ({ records }) => (records.clears['journey/1'] = null)],
  ['records', 'ended.classic', ({ records }) => records.ended.classic[0].pop()],
  ['lists', 'the same id', ({ lists: { lists } }) => lists.push(lists[0])],
  ['games', 'the same id', ({ games }) => games.fill(games[0])],
  ['games', 'Action 2 (match)', ({ games: [{ game }] }) => game.log.unshift(game.log[0])],
])('damage in %s is named: %s', async (part, cause, change) => {
  await expect(openFile(MODES, altered(change))).rejects.toMatchObject({
    code: 'damaged-data',
    message: expect.stringContaining(cause),
    details: { part },
  })
})

test('a backup of version 2 holds each player apart, with the lists and hero boards that they share', () => {
  const text = String(fixture('backup-v2.json')).trim()
  const { players } = readBackup(MODES, text)
  expect(players.map(({ player, games, settings }) => [player.name, games.length, settings.theme])).toEqual([
    ['奶奶', 8, 'dark'],
    ['Bo', 2, 'light'],
  ])
  expect(Object.values(players[1].history.tries.endgame)).toEqual([{ count: 1, helped: true, last: 'try' }])
  expect([players[1].lists, players[1].records.heroes]).toEqual([players[0].lists, players[0].records.heroes])
  expect(players[1].records.clears).toEqual({})
})
