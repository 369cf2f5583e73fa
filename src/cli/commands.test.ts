import { type SpawnSyncReturns, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { applyMove, deal, formatBoard, isWon, type Move, parseBoard } from '../index.ts'
import { isCleared } from '../rules/board.ts'
import { type Installation, installCommand } from './testing/install.ts'

let installed: Installation
beforeAll(async () => {
  installed = await installCommand()
  writeFileSync(join(installed.folder, 'ragged.txt'), 'a b\nb\na a')
})
afterAll(() => rmSync(installed.folder, { recursive: true }))

function run(line: string, input: string | Buffer = ''): SpawnSyncReturns<string> {
  const options = { input, cwd: installed.folder, encoding: 'utf8' } as const
  return spawnSync(process.execPath, [installed.command, ...line.split(' ')], options)
}

function json(line: string, input?: string | Buffer) {
  const { status, stdout, stderr } = run(`${line} --json`, input)
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  return JSON.parse(stdout)
}

test.each(['--size 6x4', '--cols 6 --rows 4'])("deal %s gives the library's deal", (size) => {
  const options = { rows: 4, cols: 6, kinds: 6, slide: 'down', seed: 'abc' } as const
  const { board, solution } = deal(options)
  expect(json(`deal ${size} --slide down --seed abc`)).toEqual({
    ...options,
    board: formatBoard(board),
    solution,
  })
})

test('deal reports a random seed apart from the board, and that seed deals it again', () => {
  const { stdout, stderr } = run('deal --size 30x16')
  const again = json(`deal --size 30x16 --seed ${/^Seed: (\w+)\n$/.exec(stderr)![1]}`)
  expect([`${again.board}\n`, again.kinds]).toEqual([stdout, 42])
})

test('deal fills a layout whose marks do not pair up', () => {
  expect(json('deal --layout -', 'x,,y\nx,#,x').board).toBe('1 . 1\n1 # 1')
})

test('a deal piped into solve is cleared by the moves', () => {
  const board = run('deal --size 8x6 --slide left --seed 1').stdout
  const moves: Move[] = json('solve - --slide left', board).moves
  expect(isCleared(moves.reduce((now, move) => applyMove(now, move, 'left'), parseBoard(board)))).toBe(true)
})

test('solve lists moves from 1, naming tiles that have slid', () => {
  expect(run('solve - --slide left', '# # # # # #\n# a b b a #\n# # # # # #').stdout).toMatch(
    /^Solved in 2 moves.*\n {2}1\. \(2, 3\) - \(2, 4\) {2}b\n {2}2\. \(2, 2\) - \(2, 3\) {2}a\n$/,
  )
})

test('impossible and unknown are answers, not failures', () => {
  expect(json('solve -', 'a b\nb a')).toEqual({ status: 'impossible' })
  const board = run('deal --size 30x30 --slide inward --seed 1').stdout
  expect(json('solve - --slide inward --timeout 0', board)).toEqual({ status: 'unknown' })
})

test('check describes a board', () => {
  const facts = { type: 'board', rows: 2, cols: 3, tiles: 4, kinds: 2, stones: 1, board: 'a . b\nb # a' }
  expect(json('check -', Buffer.from('\uFEFFa\t\tb\r\nb\t#\ta\r\n', 'utf16le'))).toEqual(facts)
  expect(run('check -', facts.board).stdout).toBe('A board, 3×2, with 4 tiles of 2 kinds and 1 stone.\n')
})

test('check reports a replay, and refuses one that is cut short', () => {
  const file = readFileSync(new URL('../formats/fixtures/replay-v1.txt', import.meta.url))
  const facts = { type: 'replay', name: '李清照', score: 12, ms: 19_500, rows: 5, cols: 6, slide: 'down' }
  expect(json('check -', file)).toMatchObject(facts)
  const refusal = (cause: string): object => ({ status: 1, stderr: expect.stringContaining(cause) })
  expect(run('check -', file.subarray(0, -20))).toMatchObject(refusal('cut short'))
  expect(run('solve -', file)).toMatchObject(refusal('not a board'))
})

test('--encoding reads what is not recognised', () => {
  expect(json('check - --encoding big5', Buffer.from('a44020a440', 'hex')).board).toBe('一 一')
})

test.each(['deal', 'solve', 'check'])('%s --help explains it', (name) => {
  expect(run(`${name} --help`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: lianliankan ${name}`),
  })
})

test.each([
  ['check ragged.txt --json', 'ragged.txt: Line 2 has 1 cell'],
  ['check missing.txt', 'missing.txt: There is no such file'],
  ['check dist', 'dist: This is a folder'],
  ['check -', 'Standard input: It is empty'],
  ['check a b', '"b" is a second'],
  ['solve', 'Name a FILE'],
  ['solve - --slide sideways', 'not "sideways"'],
  ['solve - --timeout soon', 'not "soon"'],
  ['deal --size 31x2', 'up to 30x30'],
  ['deal --size 3x3', 'places is 9'],
  ['deal --size 4x4 --rows 2', 'not both'],
  ['deal --layout - --cols 2', 'its own size'],
  ['deal --kinds 0', 'not "0"'],
])('%s is refused with its cause and no stack', (line, cause) => {
  const { status, stdout, stderr } = run(line)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr).toContain(cause)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('a closed pipe is quiet', async () => {
  const child = spawn(process.execPath, [installed.command, 'deal', '--json'])
  child.stdout.destroy()
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
})

test('check gives the board behind a link, or the fault in it', () => {
  const { board } = json('deal --size 6x4 --slide down --seed 梅')
  const link = 'https://example.org/#/free?size=6x4&slide=down'
  expect(json('check -', `${link}&seed=%E6%A2%85`)).toMatchObject({
    type: 'link',
    mode: 'free',
    seed: '梅',
    board,
  })
  expect(json('check -', link)).toMatchObject({ cols: 6, rows: 4, seed: null, board: null })
  expect(run('check -', '#/free?size=big')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"size"'),
  })
})

test('marks go through deal, check and solve', () => {
  const { board } = json('deal --layout - --kinds 4', 'x,x,x,x\nx,x,x,x\n,,,\nmarks,,,\n,,ice,harvest:2')
  expect(json('check -', board)).toMatchObject({ marks: { ice: 1, harvest: 1 }, goals: ['harvest'], board })
  const end = json('solve -', board).moves.reduce(
    (at, move: Move) => applyMove(at, move, 'none'),
    parseBoard(board),
  )
  expect([isWon(end), isCleared(end)]).toEqual([true, false])
})
