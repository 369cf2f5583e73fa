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

/** Every mechanic and goal at once. The two As at the top link, and set most of them off. */
export const EVERY_MARK = `
  B C A A D E # F
  G H # B C D E I
  J K L M . . G H
  F I J K L M N O
  # N O . P Q R #
  P Q R S S T T #

  marks
  bud:1 ice key firecracker+lantern:1 ice+key swallow rabbit bud:12
  harvest:9 lantern:2 . . ice bud:3 . lantern:3
  stream stream stream stream stream stream . firecracker
  . harvest:14 . . . stream stream+ice stream
  gate current:right current:right current:right current:right current:right . gate
  swallow . . key . . . .`
