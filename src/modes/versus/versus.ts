import * as v from 'valibot'
import { fixedBoardFields } from '../../formats/game-data.ts'
import { type FixedBoard, fixedBoard, type Mode } from '../../game/mode.ts'

/** One side's board of pictures in a round. A match holds several such games, and is stored by itself. */
export interface VersusStage extends FixedBoard {
  readonly mode: 'versus'
}

export const versus: Mode<VersusStage> = {
  id: 'versus',
  order: 8,
  saveVersion: 1,
  schema: v.object({ mode: v.literal('versus'), ...fixedBoardFields }),
  ...fixedBoard,
  hasLinks: true,
  clearsReported: ['rivals', 'beaten rival'],
}
