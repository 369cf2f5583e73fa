import * as v from 'valibot'
import { fixedBoardFields } from '../../formats/game-data.ts'
import { whole } from '../../formats/versioned.ts'
import { type FixedBoard, fixedBoard, type Mode } from '../../game/mode.ts'

export interface EndgameStage extends FixedBoard {
  readonly mode: 'endgame'
  /** The puzzle's number, from 1. */
  readonly level: number
}

export const endgameKey = (level: number): string => `endgame/${level}`

export const endgame: Mode<EndgameStage> = {
  id: 'endgame',
  order: 5,
  saveVersion: 1,
  schema: v.object({ mode: v.literal('endgame'), ...fixedBoardFields, level: whole(1) }),
  ...fixedBoard,
  keyOf: ({ level }) => String(level),
  countsTries: true,
  // A puzzle's star says that it took no hint.
  credit: ({ level }, { used }, wasHelped) => ({
    key: endgameKey(level),
    stars: wasHelped || used.hints > 0 ? 0 : 1,
  }),
  clearsReported: ['endgames', 'endgame'],
}
