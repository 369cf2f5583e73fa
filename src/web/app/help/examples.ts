import { parseBoard } from '../../../formats/board-text.ts'
import type { Board, Cell, Pair } from '../../../rules/board.ts'
import { linkPath } from '../../../rules/link.ts'

export interface Example {
  readonly board: Board
  readonly pair: Pair
  /** The game's own path, or null where it refuses the pair. */
  readonly path: readonly Cell[] | null
  /** For a refused pair: the way that a player might try. */
  readonly detour?: readonly Cell[]
}

/** In the order of the faces that they wear, so that the pair looks the same in every diagram. */
export const EXAMPLE_WORDS: readonly string[] = ['A', 'b', 'c', 'd', 'e']

/** The two tiles named A are the pair. */
function example(...rows: readonly string[]): Example {
  const board = parseBoard(rows.join('\n'))
  const kind = board.words.indexOf('A') + 1
  const pair: Pair = [board.cells.indexOf(kind), board.cells.lastIndexOf(kind)]
  return { board, pair, path: linkPath(board, ...pair) }
}

export const EXAMPLES = {
  straight: example('b c d e', 'A . . A', 'd e b c'),
  oneTurn: example('A . . .', 'b c d .', 'd b c A'),
  twoTurns: example('A . b c', 'c . d b', 'd . . A'),
  outside: example('A b c A', 'c d d b'),
  blocked: {
    ...example('A . b c', 'c . . .', 'd b d A'),
    detour: [
      { row: 0, col: 0 },
      { row: 0, col: 1 },
      { row: 1, col: 1 },
      { row: 1, col: 3 },
      { row: 2, col: 3 },
    ],
  },
} satisfies Record<string, Example>
