import type { Move } from '../../src/rules/board.ts'
import { at } from './board.ts'

/** `FIRST_PAIR` clears this board. */
export const LAST_PAIR = 'A A'

/** `FIRST_PAIR` leaves two crossed pairs, which no path joins. */
export const DEAD_END = 'A A B C / . . C B'

/** `FIRST_PAIR` leaves play going. */
export const THREE_PAIRS = 'A A / B B / C C'

export const FIRST_PAIR: Move = [at(0, 0), at(0, 1)]
