import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formatBoard, parseBoard } from '../src/formats/board-text.ts'
import { findCode, writeCode } from '../src/formats/code.ts'
import { playOnly, replayFormat } from '../src/formats/replay.ts'
import { saveFormat } from '../src/formats/save.ts'
import { decode, encode } from '../src/formats/versioned.ts'
import { lineOf, tick } from '../src/game/game.ts'
import { newRun, performIn, type Run, withReshuffle } from '../src/game/run.ts'
import { challenge } from '../src/modes/challenge/challenge.ts'
import { ghostBoards, progressOn, raceAgainst } from '../src/modes/challenge/race.ts'
import { free } from '../src/modes/free.ts'
import { type Board, EMPTY } from '../src/rules/board.ts'
import { eased, mayEaseTo, requireSoundMarks } from '../src/rules/marks.ts'
import { SLIDES, type Slide } from '../src/rules/slide.ts'
import { shapeOf } from '../src/rules/testing/boards.ts'
import { anyMarkedBoard, MARK_SETS, markedBoardOf } from '../src/rules/testing/marked-boards.ts'
import {
  markedIsWon,
  markedPairs,
  markedRemove,
  markedWinnable,
  markedWins,
} from '../src/rules/testing/marked-reference.ts'
import { dealLayout } from '../src/solver/layouts.ts'
import { pick, type Random, seededRandom } from '../src/solver/random.ts'
import { reshuffleBoard } from '../src/solver/reshuffle.ts'
import { followSolution, pairToHint } from '../src/solver/safe-pairs.ts'
import { solveBoard } from '../src/solver/search/solve.ts'

// Whatever is promised of plain boards, checked on marked ones against the brute-force reference.

function forBoards(
  names: readonly string[],
  numRuns: number,
  check: (board: Board, slide: Slide) => void,
): void {
  const boards = anyMarkedBoard(4, names).filter((board) => !markedIsWon(board))
  const slides = fc.oneof(fc.constant<Slide>('none'), fc.constantFrom(...SLIDES))
  fc.assert(fc.property(boards, slides, check), { seed: 3, numRuns })
}

/** Where the stones alone part the tiles, a reshuffle takes long to find other cells, or that there are none. */
const isParted = (board: Board, slide: Slide) => !markedWinnable(shapeOf(eased(board, {})), slide)

const tilesOf = ({ cells }: Board) => cells.filter((cell) => cell > EMPTY).sort()

test('the boards of these tests include many that can be won and many that cannot', () => {
  const boards = fc.sample(anyMarkedBoard(4), { seed: 3, numRuns: 100 })
  const winnable = boards.filter((board) => markedWinnable(board, 'none')).length
  expect(Math.min(winnable, boards.length - winnable)).toBeGreaterThan(15)
})

describe.each(MARK_SETS)('with %s', (_, names) => {
  test('the solver finds a win exactly when there is one, and hints and followed solutions keep it', () => {
    forBoards(names, 30, (board, slide) => {
      const verdict = solveBoard(board, slide)
      expect(verdict.status).toBe(markedWinnable(board, slide) ? 'solved' : 'impossible')
      if (verdict.status !== 'solved') return
      expect(markedWins(board, verdict.moves, slide)).toBe(true)
      const hint = pairToHint(board, slide, verdict.moves)!
      expect(markedPairs(board)).toContainEqual([Math.min(...hint), Math.max(...hint)])
      expect(followSolution(board, slide, verdict.moves, hint)).not.toBeNull()
      for (const pair of markedPairs(board)) {
        const rest = followSolution(board, slide, verdict.moves, pair)
        if (rest) expect(markedWins(board, [pair, ...rest], slide)).toBe(true)
      }
    })
  })

  test('deals and reshuffles come with a win, and one that can be won keeps its marks', () => {
    forBoards(names, 8, (board, slide) => {
      const verdict = solveBoard(board, slide)
      if (verdict.status === 'solved') {
        const deal = dealLayout({ layout: board, kinds: 3, slide, seed: 'a' })
        expect([deal.board.cells.map(Math.sign), deal.board.layers]).toEqual([
          board.cells.map(Math.sign),
          board.layers,
        ])
        expect(markedWins(deal.board, deal.solution, slide)).toBe(true)
        expect(reshuffleBoard(board, slide, 'a', verdict.moves).board.layers).toEqual(board.layers)
      }
      if (verdict.status !== 'solved' && isParted(board, slide)) return
      const mixed = reshuffleBoard(board, slide, 'a')
      if (verdict.status === 'solved') expect(mixed.board.layers).toEqual(board.layers)
      requireSoundMarks(mixed.board)
      expect(tilesOf(mixed.board)).toEqual(tilesOf(board))
      expect([markedIsWon(mixed.board), markedWins(mixed.board, mixed.solution, slide)]).toEqual([
        false,
        true,
      ])
      expect(mayEaseTo(board, mixed.board.layers ?? {})).toBe(true)
    })
  })
})

test('a reshuffle that takes off the last unmet goal does not win the board', () => {
  const board = markedRemove(markedBoardOf('a+harvest:1 a #+rabbit / b b #'), [0, 1], 'none')
  const mixed = reshuffleBoard(board, 'none', 'a')
  expect([markedIsWon(mixed.board), mixed.solution.length]).toEqual([false, 1])
})

test('a reshuffle that takes the marks off and moves tiles from among the stones can be saved', () => {
  const board = markedBoardOf('# # # . / # a+ice # . / # # # a')
  const run = withReshuffle(
    newRun('id', free, { mode: 'free', slide: 'none', board }),
    reshuffleBoard(board, 'none', 'a'),
  )
  const after = decode(saveFormat(free), encode(saveFormat(free), { run, savedAt: 1 })).run
  expect(after.game.log).toMatchObject([{ type: 'shuffle', layers: {} }])
  expect(markedWins(after.game.state.position.board, after.solution!, 'none')).toBe(true)
})

function playAtRandom(before: Run, random: Random): Run {
  const run = { ...before, game: tick(before.game, before.game.state.at + random(3000)) }
  const { position, past, future, rules } = run.game.state
  const pairs = markedPairs(position.board)
  const choice = random(8)
  if (choice <= 1 && past) return performIn(run, { type: 'undo', steps: 1 })
  if (choice <= 4 && future) return performIn(run, { type: 'redo' })
  if (choice === 5 || pairs.length === 0) {
    if (isParted(position.board, rules.slide)) return performIn(run, { type: 'give-up' })
    return withReshuffle(run, reshuffleBoard(position.board, rules.slide, String(random(99)), run.solution))
  }
  const pair = pick(pairs, random)
  const next = performIn(run, { type: 'match', pair })
  expect(next.game.state.position.board).toEqual(markedRemove(position.board, pair, rules.slide))
  return next
}

test('random play with undo, redo and reshuffles survives a save, and travels as a challenge', () => {
  const random = seededRandom('play')
  const seen = { undo: 0, redo: 0, eased: 0, sent: 0 }
  forBoards(MARK_SETS.at(-1)![1], 40, (made, slide) => {
    const board = parseBoard(formatBoard(made))
    expect(board.layers).toEqual(made.layers)
    let run: Run = newRun('id', free, { mode: 'free', slide, board })
    for (let turn = 0; turn < 12 && ['playing', 'stuck'].includes(run.game.state.phase); turn++) {
      run = playAtRandom(run, random)
      const { position, phase } = run.game.state
      expect(phase === 'cleared').toBe(markedIsWon(position.board))
      if (run.solution) expect(markedWins(position.board, run.solution, slide)).toBe(true)
    }
    for (const action of run.game.log) {
      if (action.type === 'undo' || action.type === 'redo') seen[action.type]++
      if ('layers' in action) seen.eased++
    }
    const save = { run, savedAt: 1 }
    expect(decode(saveFormat(free), encode(saveFormat(free), save))).toEqual(save)
    if (run.game.state.phase !== 'cleared') return
    seen.sent++
    const replay = { name: 'Bo', game: playOnly(run.game) }
    expect(findCode(replayFormat, writeCode(replayFormat, replay))).toEqual(replay)
    const stage = raceAgainst(replay)
    const race = { run: newRun('race', challenge, stage), savedAt: 1 }
    expect(decode(saveFormat(challenge), encode(saveFormat(challenge), race))).toEqual(race)
    const boards = ghostBoards(stage)
    expect([boards.length - 1, boards.at(-1)]).toEqual([
      stage.ghost.length,
      lineOf(run.game.state).at(-1)!.board,
    ])
    for (const each of boards) {
      const { done, all } = progressOn(board, each)
      expect([done >= 0 && done <= all, done === all]).toEqual([true, markedIsWon(each)])
    }
  })
  expect(Object.entries(seen).filter(([, count]) => count <= 3)).toEqual([])
})
