import type { Move } from '../../src/rules/board.ts'
import { at } from './board.ts'

/** `FIRST_PAIR` clears this board. */
export const LAST_PAIR = 'A A'

/** `FIRST_PAIR` leaves two crossed pairs, which no path joins. */
export const DEAD_END = 'A A B C / . . C B'

/** `FIRST_PAIR` leaves play going. */
export const THREE_PAIRS = 'A A / B B / C C'

export const FIRST_PAIR: Move = [at(0, 0), at(0, 1)]

/** Winnable when tiles fall, but `TRAP_MOVES` are a sound move, the losing one, and the last that links. */
export const TRAP = 'A C B A / D A B B / C D B A'

export const TRAP_MOVES: readonly [sound: Move, losing: Move, last: Move] = [
  [at(0, 2), at(1, 2)],
  [at(0, 3), at(2, 3)],
  [at(2, 2), at(2, 3)],
]
