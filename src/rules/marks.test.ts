import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { type Board, type Cell, cellAt, numberTiles, type Pair, tilePlaces } from './board.ts'
import { canLink, hasOpenPair, linkPath, openPairs, tilesInReach } from './link.ts'
import { isComplete, requireSoundMarks } from './marks.ts'
import { playPair, step } from './move.ts'
import { SLIDES, type Slide } from './slide.ts'
import { refusalOf } from './testing/boards.ts'
import { anyMarkedBoard, MARK_SETS, markedBoardOf } from './testing/marked-boards.ts'
import { markedIsWon, markedPairs, markedPath, markedRemove } from './testing/marked-reference.ts'
import { contentOf, lengthOf } from './testing/reference.ts'

/** Whether it runs straight from corner to corner over empty cells, and turns on no stream. */
function isWalkable(board: Board, path: readonly Cell[]): boolean {
  const streams = [...board.cells.keys()].filter((place) => board.layers?.stream?.[place])
  return path.slice(1).every((to, index) => {
    const from = path[index]!
    const between = Array.from(
      { length: lengthOf([from, to]) - (to === path.at(-1) ? 1 : 0) },
      (_, steps) => ({
        row: from.row + (steps + 1) * Math.sign(to.row - from.row),
        col: from.col + (steps + 1) * Math.sign(to.col - from.col),
      }),
    )
    return (
      (from.row === to.row) !== (from.col === to.col) &&
      between.every((cell) => contentOf(board, cell) === 0) &&
      (index === 0 || streams.every((place) => lengthOf([from, cellAt(board, place)]) > 0))
    )
  })
}

describe.each(MARK_SETS)('with %s', (_, names) => {
  test('links, paths and reach are those of the reference', () => {
    fc.assert(
      fc.property(anyMarkedBoard(6, names), fc.nat(), (board, index) => {
        const pairs = markedPairs(board)
        expect([openPairs(board), hasOpenPair(board)]).toEqual([pairs, pairs.length > 0])
        const tiles = tilePlaces(board)
        const a = tiles[index % tiles.length]!
        const paths = tiles.map((b) => markedPath(board, [a, b]))
        expect(tilesInReach(board, a)).toEqual(new Set(tiles.filter((_, at) => paths[at])))
        const measure = (path: Cell[] | null) =>
          path && [path[0], path.at(-1), path.length, lengthOf(path), isWalkable(board, path)]
        const links = tiles.map((b, at) => (board.cells[a] === board.cells[b] ? paths[at]! : null))
        expect(tiles.map((b) => measure(linkPath(board, a, b)))).toEqual(links.map(measure))
        expect(tiles.map((b) => canLink(board, a, b))).toEqual(links.map(Boolean))
      }),
      { seed: 1, numRuns: 60 },
    )
  })

  test('each step of a game, its changes and the win are those of the reference', () => {
    let steps = 0
    fc.assert(
      fc.property(
        anyMarkedBoard(5, names),
        fc.constantFrom('none', ...SLIDES),
        fc.nat(),
        (start, slide, index) => {
          let before = { board: start, tiles: numberTiles(start) as readonly number[] }
          for (;;) {
            const { board, tiles } = before
            const pairs = openPairs(board)
            expect(isComplete(board)).toBe(markedIsWon(board))
            if (pairs.length === 0) break
            const pair = pairs[index % pairs.length]!
            const { position, changes } = step(before, pair, slide)
            const expected = markedRemove(board, pair, slide)
            const after = markedRemove({ ...board, cells: tiles }, pair, slide).cells
            const moved = after.flatMap((tile, to) =>
              tile > 0 && tile !== tiles[to] ? [[tiles.indexOf(tile), to]] : [],
            )
            expect(position).toEqual({ board: expected, tiles: after })
            expect(playPair(board, pair, slide)).toEqual(expected)
            expect(changes).toMatchObject({ pair, path: linkPath(board, ...pair), moved })
            requireSoundMarks(expected)
            before = position
            steps++
          }
        },
      ),
      { seed: 2, numRuns: 50 },
    )
    expect(steps).toBeGreaterThan(60)
  })
})

test.each<[string, string, Pair, number | null]>([
  ['a swallow on the second tile is enough', 'a # . / # a+swallow . / # # #', [0, 4], 3],
  ['the same way is shut without one', 'a # . / # a+key . / # # #', [0, 4], null],
  ['two swallows give no fourth turn', 'a+swallow # # # / # # . . / # a+swallow . # / # # # #', [0, 9], null],
  ['a path runs along a stream', 'a+stream .+stream a+stream', [0, 2], 0],
  ['a stream at one corner sends the path by the other', 'a .+stream / . a', [0, 3], 1],
  ['streams at both corners send it round by the ring', 'a .+stream / .+stream a', [0, 3], 2],
  [
    'the ring beside a stream is dry',
    'b+stream b+stream b+stream / a # a / #+stream #+stream #+stream',
    [0, 2],
    2,
  ],
  [
    'a stream at the only corner shuts the way',
    '# # # # / # a .+stream # / # # a # / # # # #',
    [5, 10],
    null,
  ],
  ['a bud is shut even to its neighbour', 'a+bud:1 a', [0, 1], null],
  ['lanterns 1 and 2 cannot go together', 'a+lantern:1 a+lantern:2', [0, 1], null],
  ['the lowest lantern need not be 1', 'a+lantern:4 a b+lantern:7 b', [0, 1], 0],
  ['a sheaf at 1 forbids other pairs', 'a a b+harvest:1 b', [0, 1], null],
  ['two sheaves at 1 must be one pair', 'a+harvest:1 a b+harvest:1 b', [0, 1], null],
])('%s', (_, picture, pair, turns) => {
  const board = markedBoardOf(picture)
  for (const path of [linkPath(board, ...pair), markedPath(board, pair)])
    expect(path && path.length - 2).toBe(turns)
})

test.each<[string, string, Pair, string, Slide?]>([
  ['ice breaks beside a pair, not across a corner', 'a a b+ice / c c b+ice', [0, 1], '. . b / c c b+ice'],
  [
    'ice breaks before it slides, and falls with its tile',
    'b+ice c / b+ice c / a a',
    [4, 5],
    '. . / b+ice c / b c',
    'down',
  ],
  ['a bud under ice counts down', 'a a b b+bud:1+ice', [0, 1], '. . b b+ice'],
  [
    'a firecracker blasts around both tiles',
    '# . . . . # / . a+firecracker . . a .',
    [7, 10],
    '. . . . . . / . . . . . .',
  ],
  [
    'a firecracker spares gates and rabbits',
    '#+gate # / a+firecracker a / #+rabbit #',
    [2, 3],
    '#+gate . / . . / #+rabbit .',
  ],
  [
    'tiles slide through a blasted stone at once',
    'b b / # # / a+firecracker a',
    [4, 5],
    '. . / . . / b b',
    'down',
  ],
  ['a gate waits for the last key', 'a+key a #+gate b+key b', [0, 1], '. . #+gate b+key b'],
  ['two keys in one pair open it', 'a+key a+key #+gate b b', [0, 1], '. . . b b'],
  [
    'a row of current wraps round',
    'a a b+current:right c+current:right .+current:right',
    [0, 1],
    '. . .+current:right b+current:right c+current:right',
  ],
  [
    'a stone cuts a current in two',
    'a a b+current:right #+current:right c+current:right',
    [0, 1],
    '. . b+current:right #+current:right c+current:right',
  ],
  [
    'arrows that face each other swap',
    'a a b+current:right+ice c+current:left+bud:2',
    [0, 1],
    '. . c+current:right+bud:1 b+current:left',
  ],
  [
    'of two arrows into a cell the first counts',
    'b+current:right c+current:up d+current:left / a a .',
    [3, 4],
    'c+current:right b+current:up d+current:left / . . .',
  ],
  ['tiles follow a falling rabbit', 'b b / #+rabbit . / a a', [4, 5], '. . / b . / #+rabbit b', 'down'],
  ['rabbits pile up', '#+rabbit . / #+rabbit . / a a', [4, 5], '. . / #+rabbit . / #+rabbit .'],
  [
    'a tile slides under a rabbit before it drops',
    '#+rabbit . . / a a b',
    [3, 4],
    '#+rabbit . . / b . .',
    'left',
  ],
  ['a rabbit falls through an opened gate', '#+rabbit a+key / #+gate a', [1, 3], '. . / #+rabbit .'],
])('%s', (_, picture, pair, after, slide = 'none') => {
  const spelled = ({ cells, words, layers }: Board) => [cells.map((cell) => words[cell - 1] ?? cell), layers]
  const board = markedBoardOf(picture)
  for (const result of [playPair(board, pair, slide), markedRemove(board, pair, slide)])
    expect(spelled(result)).toEqual(spelled(markedBoardOf(after)))
})

test.each<[string, string, boolean]>([
  ['a goal wins with tiles left', 'a+harvest:1 a b b', true],
  ['every goal must be met', 'a+harvest:1 a b+lantern:1 b', false],
  ['a mechanic that is spent wins nothing', 'a+key a #+gate b b', false],
  ['one rabbit of two is not enough', 'a a #+rabbit / #+rabbit b b', false],
  ['the last pair wins even if the rabbit is stranded', 'a a #+rabbit / . . #', true],
])('%s', (_, picture, isWon) => {
  const board = playPair(markedBoardOf(picture), [0, 1], 'none')
  expect([isComplete(board), markedIsWon(board)]).toEqual([isWon, isWon])
})

test('only a key opens a gate, even where the layer of keys is bare', () => {
  const board = { ...markedBoardOf('a a #+gate'), layers: { gate: [0, 0, 1], key: [0, 0, 0] } }
  expect(playPair(board, [0, 1], 'none').layers).toEqual({ gate: [0, 0, 1] })
})

test('a pair that a mark forbids is refused as closed', () => {
  const refusal = refusalOf(() => playPair(markedBoardOf('a+ice a'), [0, 1], 'none'))
  expect(refusal).toMatchObject({ code: 'illegal-move', details: { reason: 'closed' } })
})
