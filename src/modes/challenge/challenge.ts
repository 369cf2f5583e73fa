import * as v from 'valibot'
import { actionSchema, fixedBoardFields } from '../../formats/game-data.ts'
import { shortText, whole } from '../../formats/versioned.ts'
import { type FixedBoard, fixedBoard, type Mode } from '../../game/mode.ts'
import type { Action } from '../../game/state.ts'

export interface ChallengeStage extends FixedBoard {
  readonly mode: 'challenge'
  readonly rival: string
  /** The play time, in milliseconds, at which the rival had made each pair. */
  readonly ghost: readonly number[]
  /** The rival's actions, where a reshuffle among them leaves no `solution` to replay. */
  readonly log?: readonly Action[]
}

export function ghostMs({ ghost }: ChallengeStage): number {
  return ghost.at(-1) ?? 0
}

export const challenge: Mode<ChallengeStage> = {
  id: 'challenge',
  order: 9,
  saveVersion: 2,
  plainSaveVersion: () => 1,
  schema: v.object({
    mode: v.literal('challenge'),
    ...fixedBoardFields,
    rival: shortText(100),
    ghost: v.array(whole(0)),
    log: v.exactOptional(v.array(actionSchema)),
  }),
  ...fixedBoard,
  keyOf: ({ board, ghost }) => `${board.cells}/${ghost}${board.layers ? JSON.stringify(board.layers) : ''}`,
  countsTries: true,
  isWon: (stage, { elapsed }) => elapsed <= ghostMs(stage),
}
