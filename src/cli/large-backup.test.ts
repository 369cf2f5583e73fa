import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { readBackupFile } from '../formats/backup/backup.ts'
import { MODES } from '../modes/modes.ts'
import { readBackupLightly } from './large-backup.ts'
import { type Installation, installCommand } from './testing/install.ts'

const FIXTURE = JSON.parse(
  readFileSync(new URL('../formats/fixtures/backup-v1.json', import.meta.url), 'utf8'),
)

const withLists = (lists, part = {}) => ({ ...FIXTURE, lists: { ...FIXTURE.lists, lists, ...part } })
const list = (id, entries = [['a', 'b']]) => ({ id, name: 'lists', entries })

let installed: Installation
beforeAll(async () => {
  installed = await installCommand()
})
afterAll(() => rmSync(installed.folder, { recursive: true }))

function checkInHeap(megabytes, input) {
  const args = [`--max-old-space-size=${megabytes}`, installed.command, 'check', '-', '--json']
  return spawnSync(process.execPath, args, { input, encoding: 'utf8' })
}

function manyLists(count, word) {
  const entries = (id) => Array.from({ length: 20_000 }, (_, row) => [`${word}${id}-${row}`, `${row}.${id}`])
  return withLists(Array.from({ length: count }, (_, id) => list(`${id}`, entries(id))))
}

test.each([
  ['58 MB of words', 256, 125, (backup) => Buffer.from(JSON.stringify(backup))],
  [
    'indented UTF-16 without a mark',
    48,
    20,
    (backup) => Buffer.from(JSON.stringify(backup, null, 1), 'utf16le'),
  ],
])('%s is read in a heap of %i MB', (_, heap, lists, write) => {
  const { stdout, stderr } = checkInHeap(heap, write(manyLists(lists, '词')))
  expect(stderr).toBe('')
  expect(JSON.parse(stdout)).toMatchObject({ type: 'backup', lists })
})

test('a backup that cannot fit is refused with its cause and no stack', () => {
  const input = JSON.stringify({ ...FIXTURE, padding: Array(3_000_000).fill({}) })
  const { status, stderr } = checkInHeap(48, input)
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^Standard input: There is not enough memory.*\n$/),
  ])
})

function refusalOf(read) {
  try {
    read()
    return null
  } catch (error) {
    return error.message
  }
}

test.each([
  ['brackets and quotes in words', withLists([list('a', [['"]}', '\\']]), list('b')]), null],
  ['a bad entry', withLists([list('a'), list('b', [['a', 1]]), list('c', [[]])]), 'lists.1.entries.0.1'],
  ['one id twice', withLists([list('a'), list('a')]), 'the same id'],
  ['newer lists', withLists([{ words: [] }, { words: [] }], { version: 99 }), 'newer version'],
])('list by list, %s fares as in the game', (_, backup, cause) => {
  const bytes = Buffer.from(JSON.stringify(backup))
  const refusal = refusalOf(() => readBackupLightly(bytes, undefined))
  expect(refusal).toEqual(cause && expect.stringContaining(cause))
  expect(refusal).toBe(refusalOf(() => readBackupFile(MODES, bytes)))
})
