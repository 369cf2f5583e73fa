import { parseArgs } from 'node:util'
import { toMoves } from '../library/play.ts'
import { type Board, cellAt, type Pair, type Place } from '../rules/board.ts'
import { playPair } from '../rules/move.ts'
import type { Slide } from '../rules/slide.ts'
import { solveBoard, type Verdict } from '../solver/search/solve.ts'
import {
  badOption,
  type Command,
  CommandError,
  counted,
  JSON_HELP,
  onlyFile,
  parseSlide,
  SLIDE_HELP,
} from './command.ts'
import { ENCODING_HELP, openInput } from './input.ts'

function parseSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text)
  throw badOption('--timeout', 'a number of seconds, such as 10 or 0.5', text)
}

function stopAfter(seconds: number): () => boolean {
  const deadline = performance.now() + seconds * 1000
  return () => performance.now() >= deadline
}

function listMoves(start: Board, moves: readonly Pair[], slide: Slide): string[] {
  const named = (place: Place): string => {
    const { row, col } = cellAt(start, place)
    return `(${row + 1}, ${col + 1})`
  }
  let board = start
  return moves.map((move, index) => {
    const word = board.words[board.cells[move[0]]! - 1]
    board = playPair(board, move, slide)
    return `${String(index + 1).padStart(3)}. ${move.map(named).join(' - ')}  ${word}`
  })
}

function describe(result: Verdict, board: Board, slide: Slide): string {
  switch (result.status) {
    case 'solved':
      return [
        `Solved in ${counted(result.moves.length, 'move')} with slide "${slide}". Cells are (row, column), counted from 1.`,
        ...listMoves(board, result.moves, slide),
      ].join('\n')
    case 'impossible':
      return `Impossible: no order of moves ${board.layers ? 'wins' : 'clears'} this board with slide "${slide}".`
    case 'unknown':
      return 'Unknown: the search stopped before it could tell. Allow it longer with --timeout SECONDS.'
  }
}

export const solve: Command = {
  synopsis: 'solve FILE [--slide S] [--timeout SECONDS] [--encoding E] [--json]',
  help: `Says whether a board can be cleared: solved (with the moves), impossible or unknown. All three exit with 0.
  FILE           Board text or CSV, or - for standard input
${SLIDE_HELP}
  --timeout N    Search for up to N seconds (default: a fixed amount of work)
${ENCODING_HELP}
${JSON_HELP}, with cells counted from 0`,

  async run(args: string[]): Promise<void> {
    const text = { type: 'string' } as const
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { slide: text, timeout: text, encoding: text, json: { type: 'boolean' } },
    })
    const asked = parseSlide(values.slide)
    const seconds = values.timeout === undefined ? undefined : parseSeconds(values.timeout)
    const file = onlyFile(positionals)
    const opened = await openInput(file, values.encoding)
    if (!opened) return
    if (opened.type !== 'board')
      throw new CommandError(`${file}: This is not a board. See what it holds with "check".`)
    const { board } = opened
    const slide = values.slide === undefined ? (opened.slide ?? asked) : asked
    const result = solveBoard(board, slide, seconds === undefined ? undefined : stopAfter(seconds))
    const data = result.status === 'solved' ? { ...result, moves: toMoves(board, result.moves) } : result
    console.log(values.json ? JSON.stringify(data) : describe(result, board, slide))
  },
}
