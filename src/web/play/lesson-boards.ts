import { parseBoard } from '../../formats/board-text.ts'
import type { Board } from '../../rules/board.ts'
import type { MarkName } from '../../rules/mechanics/all.ts'

/** Something that a player has to learn once. */
export type Idea = MarkName | 'stones'

const GATE = ['# # # A / # B # B / # # # A', '. . . key / . . gate . / . . . .'] as const

/** Tiles and marks of a board so small that its idea cannot be missed. */
const LESSONS: Readonly<Record<Idea, readonly [cells: string, marks?: string]>> = {
  stones: ['A # A / B # B'],
  bud: ['A B C / A B C', 'bud:2 bud:1 . / . . .'],
  swallow: ['A B / B A', 'swallow . / . .'],
  stream: ['A B B / . . . / C C A', '. . . / stream stream stream / . . .'],
  current: ['A B C / B A C', 'current:right current:right current:right / . . .'],
  firefly: ['A B C / A B C', 'firefly:dark . firefly:lit / . . .'],
  ice: ['A B C / A B C', 'ice ice . / ice ice .'],
  firecracker: ['# # # A / # B # A / # # # B', '. . . firecracker / . . . . / . . . .'],
  gate: GATE,
  key: GATE,
  rabbit: ['A # A / B C C / B D D', '. rabbit . / . . . / . . .'],
  harvest: ['A B C / A B C', 'harvest:2 . . / . . harvest:2'],
  lantern: ['A B C D / A B C D', 'lantern:2 . lantern:1 . / . lantern:3 . .'],
}

export function lessonBoard(idea: Idea): Board {
  const [cells, marks] = LESSONS[idea]
  return parseBoard((marks ? `${cells}//marks/${marks}` : cells).replaceAll('/', '\n'))
}
