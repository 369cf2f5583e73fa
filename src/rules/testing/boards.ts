import fc from 'fast-check'
import { formatBoard, parseBoard } from '../../formats/board-text.ts'
import { type Board, EMPTY, STONE } from '../board.ts'
import { LianliankanError } from '../error.ts'

/** Board text with `/` between the rows, so that a position fits in a row of a test table. */
export function boardOf(picture: string): Board {
  return parseBoard(picture.replaceAll('/', '\n'))
}

export function pictureOf(board: Board): string {
  return formatBoard(board).replaceAll('\n', ' / ')
}

/** Frozen boards of any shape from 1×1, from crowded to nearly bare, with and without stones. */
export function anyBoard(maxSide: number): fc.Arbitrary<Board> {
  const side = fc.integer({ min: 1, max: maxSide })
  return fc.tuple(side, side, fc.nat(12), fc.nat(4)).chain(([rows, cols, empties, stones]) => {
    const cell = fc.constantFrom(1, 1, 2, 3, ...Array(empties).fill(EMPTY), ...Array(stones).fill(STONE))
    return fc
      .array(cell, { minLength: rows * cols, maxLength: rows * cols })
      .map((cells) => frozen({ rows, cols, cells, words: ['a', 'b', 'c'] }))
  })
}

/** As `anyBoard`, with an even number of each kind. */
export function anyEvenBoard(maxSide: number): fc.Arbitrary<Board> {
  return anyBoard(maxSide).map((board) => {
    const cells = [...board.cells]
    for (const kind of [1, 2, 3]) {
      if (cells.filter((cell) => cell === kind).length % 2 === 1) cells[cells.indexOf(kind)] = EMPTY
    }
    return frozen({ ...board, cells })
  })
}

export function frozen<Value extends object>(value: Value): Value {
  for (const part of Object.values(value)) if (typeof part === 'object') frozen(part)
  return Object.freeze(value)
}

/** The board with all its tiles of one kind: only its shape. */
export function shapeOf(board: Board): Board {
  return { ...board, cells: board.cells.map(Math.sign), words: ['x'] }
}

/** The coded error that `action` throws, or null if it throws nothing. Any other error fails the test. */
export function refusalOf(action: () => unknown): LianliankanError | null {
  try {
    action()
    return null
  } catch (error) {
    if (error instanceof LianliankanError) return error
    throw error
  }
}
