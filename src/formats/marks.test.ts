import * as v from 'valibot'
import { expect, test } from 'vitest'
import { replayGame } from '../game/game.ts'
import { relaxedRules } from '../game/mode.ts'
import { MODES } from '../modes/modes.ts'
import { countTiles } from '../rules/board.ts'
import { isComplete } from '../rules/marks.ts'
import { boardOf, refusalOf } from '../rules/testing/boards.ts'
import { MARK_NAMES, markedBoardOf } from '../rules/testing/marked-boards.ts'
import { fixture } from './backup/testing/data.ts'
import { readBoardFile, readLayoutFile } from './board-file.ts'
import { formatBoard, parseBoard } from './board-text.ts'
import { findCode, writeCode } from './code.ts'
import { boardSchema } from './game-data.ts'
import { openFile, openText } from './open.ts'
import { REPLAY_MARKS, replayFormat, resultOf } from './replay.ts'
import { saveFormat } from './save.ts'
import { fuzz, mutateBytes, mutateJson, mutateText } from './testing/fuzz.ts'
import { decode, encode } from './versioned.ts'
import { sheetXml, workbook } from './words/testing/lists.ts'

const textOf = (name: string): string => String(fixture(name))

const BOARD = markedBoardOf('cat cat # / dog+ice+key . dog+bud:2 / . . .')
const TYPED = 'cat cat #\ndog . dog\n. . .\n\nmarks\n. . .\nice+key . bud:2\n. . .'
const FORMS = {
  'as it is written': TYPED,
  'with a byte-order mark, CRLF and trailing spaces': `\ufeff${TYPED.replaceAll('\n', '  \r\n')}\r\n`,
  'with blank lines all over': `\n${TYPED.replaceAll('\n', '\n\n')}\n\n`,
  'with trailing tabs': TYPED.replaceAll('\n', '\t\n'),
  'without the blank line, and in capitals': TYPED.replace('\nmarks', 'Marks:').replace('ice', 'ICE'),
  'with spaces in a cell of marks': TYPED.replace('+', ' + ').replace(':', ': '),
  'from a Chinese keyboard, in a code fence': `\`\`\`\n${TYPED.replaceAll('.', '。').replace(':', '：')}\n\`\`\``,
  'with commas': TYPED.replaceAll(' ', ',').replace('\n\nmarks', '\n,,\nmarks,,'),
  'with tabs': TYPED.replaceAll(' ', '\t').replace('\n\nmarks', '\n\t\t\nmarks\t\t'),
  'with blank cells': 'cat,cat,#\ndog,,dog\n.,,\n,,\nmarks,,\n,,\nice+key,,bud:2\n',
  'away from the corner of a sheet':
    ';;;\n;cat;cat;#\n;dog;;dog\n;.;;\n"marks";;;\n;;;\n;"ice+key";;bud:2\n;;;',
  'with a spare row under the heading':
    'cat,cat,#\ndog,,dog\n.,,\nmarks,,\n,,\n.,.,.\nice+key,.,bud:2\n.,.,.',
  'pasted into one column': TYPED.replace(/^.*$/gm, '"$&",'),
}

test.each(Object.entries(FORMS))('a marked board opens %s', async (_, text) => {
  expect(await openText(MODES, text)).toEqual({ type: 'board', board: BOARD })
})

test('a workbook holds a marked board, however tall', async () => {
  const rows = [...Array(30).fill(['a', 'a']), ['marks'], ['ice', '']]
  const opened = await openFile(MODES, workbook({ Board: sheetXml(rows) }))
  expect(opened).toMatchObject({ board: { rows: 30, layers: { ice: [1, ...Array(59).fill(0)] } } })
})

test('the library reads spare blank lines around the heading', () => {
  expect(parseBoard(TYPED.replace('marks', '\n \nmarks\n'))).toEqual(BOARD)
})

test.each([
  ['a\na\n\nmarks\nmarks', 'a / a / marks / marks'],
  ['ice,marks\n,\nmarks,\nice,', 'ice marks / . . / marks . / ice .'],
])('"marks" stays a kind in %j', (text, picture) => {
  expect([readBoardFile(text), readLayoutFile(text)]).toEqual([boardOf(picture), boardOf(picture)])
})

test.each(['snow,雪\nmarks,\nice,冰\nkey,钥匙', 'cat,chat\ndog,chien\nmarks,'])(
  '%j stays a word list',
  async (text) => {
    expect(await openText(MODES, text)).toMatchObject({ type: 'words' })
  },
)

test('a marked board that begins like a word list is a board', async () => {
  const opened = await openText(MODES, 'front,back\nfront,back\n,\nmarks,\nice,')
  expect(opened).toMatchObject({ board: { layers: { ice: [1, 0, 0, 0] } } })
})

test.each([
  ['icee . .', 'unknown', 'Line 4: "icee" in row 1, column 1 is no known mark. The marks are bud,'],
  ['__proto__ . .', 'unknown', 'is no known mark'],
  [
    '. bud .',
    'bad-value',
    'Line 4: "bud" in row 1, column 2 has a wrong or missing value. Write it as "bud:1 … bud:99".',
  ],
  ['current:west . .', 'bad-value', 'current:right / current:down'],
  ['ice:2 . .', 'bad-value', 'Write it as "ice".'],
  ['bud:1+bud:2 . .', 'twice', 'is written twice'],
  ['. . ice', 'needs-tile', 'must be on a tile'],
  ['gate . .', 'needs-stone', 'must be on a stone'],
  ['. . gate+rabbit', 'two-pieces', 'shares its stone'],
  ['. . rabbit', 'already-met', 'at its goal before any move'],
  ['ice .', 'wrong-size', 'Line 4: the marks must have'],
  ['ice . .\n. . .', 'wrong-size', 'Line 5: the marks must have'],
])('the marks %j are refused as %s', async (marks, reason, message) => {
  await expect(openText(MODES, `cat cat #\n\nmarks\n${marks}`)).rejects.toMatchObject({
    code: 'bad-mark',
    details: { reason },
    message: expect.stringContaining(message),
  })
})

test('a title above a marked board is blamed, and not the marks that it shifts', () => {
  expect(refusalOf(() => readBoardFile('Mine,,\na,a,#\nmarks,,\n,,gate'))?.details).toMatchObject({
    word: 'Mine',
  })
})

test('a mark beside the columns of the board is refused, not dropped', () => {
  expect(refusalOf(() => readBoardFile('a,a,\nmarks,,\n,,ice'))?.details).toMatchObject({
    reason: 'wrong-size',
    line: 3,
  })
})

test.each([
  {},
  { ice: [1] },
  { ice: [0, 0, 1] },
  { fire: [1, 0, 0] },
  { bud: [100, 0, 0] },
  { key: [-1, 0, 0] },
])('no stored board has the layers %j', (layers) => {
  expect(v.is(boardSchema, { ...boardOf('a a #'), layers })).toBe(false)
})

test('marks keep the numbers that version 2 of a replay gives them, and every mark has one', () => {
  expect(REPLAY_MARKS.join(' ')).toBe(
    'bud swallow stream current ice firecracker gate key rabbit harvest lantern firefly',
  )
  expect(MARK_NAMES.filter((name) => !REPLAY_MARKS.includes(name))).toEqual([])
})

test.each([1, 2])('a replay of version %i is written again letter for letter', (version) => {
  const text = textOf(`replay-v${version}.txt`)
  const code = writeCode(replayFormat, findCode(replayFormat, text)!)
  expect([code.slice(0, 10), text.includes(code)]).toEqual([`LLKREPLAY${version}`, true])
})

test('version 2 of a replay has every mark and an eased reshuffle, and ends with tiles to spare', () => {
  const { name, game } = findCode(replayFormat, textOf('replay-v2.txt'))!
  expect([name, formatBoard(game.start)]).toEqual(['玉兔', textOf('board-marks.txt').trim()])
  expect(resultOf(game.state)).toEqual({ score: 6, ms: 7000, hints: 0, shuffles: 1 })
  expect(countTiles(game.state.position.board)).toBe(12)
})

test.each([
  ['a+harvest:2 a b b', [{ type: 'match', pair: [2, 3], at: 1 }], 'not-cleared'],
  ['a a #+rabbit', [], 'damaged-data'],
] as const)('a replay that does not win %s is refused', (picture, log, code) => {
  const game = replayGame(relaxedRules('none'), markedBoardOf(picture), log)
  expect(refusalOf(() => findCode(replayFormat, writeCode(replayFormat, { name: '', game })))?.code).toBe(
    code,
  )
})

const SAVES = [
  ['free', 6],
  ['journey', 6],
  ['challenge', 3],
] as const

test.each(SAVES)('a save of %s has version 2 only with marks', (mode, harvest) => {
  const format = saveFormat(MODES.get(mode))
  const saves = [1, 2].map((version) => decode(format, textOf(`save-${mode}-v${version}.json`)))
  expect(saves.map((save) => JSON.parse(encode(format, save)).version)).toEqual([1, 2])
  const { board } = saves[1].run.game.state.position
  expect([countTiles(board), board.layers.harvest[8], board.layers.gate]).toEqual([22, harvest, undefined])
})

test.for(SAVES)(
  'a mutated save of %s with marks is refused with a code, or can be stored again',
  ([mode]) => {
    const format = saveFormat(MODES.get(mode))
    function parse(text: string): void {
      const save = decode(format, text)
      expect(() => decode(format, encode(format, save))).not.toThrow()
    }
    return fuzz({ samples: [textOf(`save-${mode}-v2.json`)], mutate: mutateJson, parse, runs: 100 })
  },
)

test('a mutated replay with marks is refused with a code, or wins its board', () =>
  fuzz({
    samples: [replayFormat.write(findCode(replayFormat, textOf('replay-v2.txt'))!)],
    mutate: mutateBytes,
    parse: (bytes) => expect(isComplete(replayFormat.read(bytes, 2).game.state.position.board)).toBe(true),
    runs: 300,
  }))

test('a mutated file with marks is refused with a code, or opens as what can be written again', () =>
  fuzz({
    samples: [textOf('board-marks.txt'), ...Object.values(FORMS)],
    mutate: mutateText,
    async parse(text) {
      const opened = await openText(MODES, text)
      if (opened.type === 'board') expect(parseBoard(formatBoard(opened.board))).toEqual(opened.board)
    },
    runs: 400,
  }))
