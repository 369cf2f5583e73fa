import { describe, expect, test } from 'vitest'
import { type Board, EMPTY, STONE } from '../../rules/board.ts'
import { SLIDES, type Slide, settled } from '../../rules/slide.ts'
import { boardOf, frozen, pictureOf } from '../../rules/testing/boards.ts'
import { referenceClears, referenceWinnable } from '../../rules/testing/reference.ts'
import { dealBoard } from '../deal.ts'
import { seededRandom } from '../random.ts'
import { clears } from '../safe-pairs.ts'
import { solveBoard } from './solve.ts'
import { plainSearch, randomBoard, shuffledBoard } from './testing/samples.ts'

/** The status, having checked that a solution clears the board under the reference rules. */
function statusOf(board: Board, slide: Slide): string {
  const verdict = solveBoard(frozen(board), slide)
  if (verdict.status === 'solved')
    expect(referenceClears(board, verdict.moves, slide), pictureOf(board)).toBe(true)
  return verdict.status
}

describe.each(SLIDES)('with slide %s', (slide) => {
  test('small boards, at rest or not, get the verdict of the exhaustive reference', () => {
    const random = seededRandom(`small ${slide}`)
    let won = 0
    for (let round = 0; round < 1000; round++) {
      const drawn = randomBoard(random, 5, 12)
      const board = round % 2 === 0 ? drawn : settled(drawn, slide)
      const winnable = referenceWinnable(board, slide)
      expect(statusOf(board, slide), pictureOf(board)).toBe(winnable ? 'solved' : 'impossible')
      if (winnable) won++
    }
    expect(won).toBeGreaterThan(200)
    expect(won).toBeLessThan(800)
  })

  test('crowded boards, where pruning and restarts come into play, get the verdict of a search without pruning', () => {
    const random = seededRandom(`crowded ${slide}`)
    let won = 0
    for (let round = 0; round < 200; round++) {
      const board = randomBoard(random, 7, 28)
      const { status } = plainSearch(board, slide, () => false)
      expect(statusOf(board, slide), pictureOf(board)).toBe(status)
      if (status === 'solved') won++
    }
    expect(won).toBeGreaterThan(20)
    expect(won).toBeLessThan(180)
  })

  test('a deal is solved, by the same moves each time', () => {
    const { board } = dealBoard({ rows: 7, cols: 12, kinds: 21, slide, seed: 'solve' })
    expect(statusOf(board, slide)).toBe('solved')
    expect(solveBoard(board, slide, () => false)).toEqual(solveBoard(board, slide))
  })

  test.each([1, 6])('30×30 in %i kinds is solved', (kinds) => {
    const board = shuffledBoard(30, 30, kinds, seededRandom('large'))
    const verdict = solveBoard(board, slide)
    // The reference is too slow at this size.
    expect(verdict.status === 'solved' && clears(board, slide, verdict.moves)).toBe(true)
  })
})

test.each<[string, string, Slide, string]>([
  ['two crossed pairs', 'a b / b a', 'none', 'impossible'],
  ['a cleared board', '. # / . .', 'down', 'solved'],
  ['an odd count', 'a a a', 'none', 'impossible'],
  ['a walled tile', '. # . / # a # / . # a', 'none', 'impossible'],
  ['pairs that stay apart', 'a b / . . / b a', 'none', 'solved'],
  ['pairs that a wrong first move would cross', 'a b c / . . c / b a #', 'down', 'solved'],
])('%s', (_, picture, slide, status) => {
  expect(statusOf(boardOf(picture), slide)).toBe(status)
})

test.each<Slide>(['none', 'up', 'left', 'outward'])(
  'crossed pairs in a corner are proved lost with slide %s, however much else can be played',
  (slide) => {
    const { rows, cols, cells, words } = shuffledBoard(12, 12, 5, seededRandom('corner'))
    const crossed = [...cells]
    const corner = [0, 1, cols + 1, cols]
    const displaced = corner.map((place) => cells[place]!)
    for (const [index, place] of corner.entries()) crossed[place] = 6 + (index % 2)
    for (const kind of displaced) crossed[crossed.lastIndexOf(kind)] = EMPTY
    expect(statusOf({ rows, cols, cells: crossed, words: [...words, 'x', 'y'] }, slide)).toBe('impossible')
  },
)

test('an odd number of a kind sealed in by stones is proved lost', () => {
  const wall = (at: number): boolean => at === 0 || at === 10
  const cells = Array.from({ length: 132 }, (_, place) => {
    const [row, col] = [Math.floor(place / 12), place % 12]
    return col < 11 && (wall(row) || wall(col)) ? STONE : 1
  })
  expect(statusOf({ rows: 11, cols: 12, cells, words: ['a'] }, 'down')).toBe('impossible')
})

describe('stopping', () => {
  const hard = dealBoard({ rows: 30, cols: 30, kinds: 100, slide: 'inward', seed: 'hard' }).board

  test('it asks before it starts', () => {
    expect(solveBoard(boardOf('a a'), 'none', () => true)).toEqual({ status: 'unknown' })
  })

  test('it asks no more once told to stop', () => {
    let polls = 0
    expect(solveBoard(hard, 'inward', () => ++polls >= 500)).toEqual({ status: 'unknown' })
    expect(polls).toBe(500)
  })

  test.each<Slide>(['none', 'down', 'inward'])(
    'a stop at any moment is never taken for a proof (%s)',
    (slide) => {
      const { board } = dealBoard({ rows: 12, cols: 16, kinds: 42, slide, seed: 'stop' })
      let status = 'unknown'
      let allowed = 0
      for (; status === 'unknown'; allowed += 1 + (allowed >> 4)) {
        let polls = 0
        status = solveBoard(board, slide, () => polls++ >= allowed).status
      }
      expect(status).toBe('solved')
      expect(allowed).toBeGreaterThan(3)
    },
  )

  test('left alone, it gives up', () => {
    expect(solveBoard(hard, 'inward')).toEqual({ status: 'unknown' })
  })
})
