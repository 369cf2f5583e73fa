import * as v from 'valibot'
import { fixedBoardFields } from '../../formats/game-data.ts'
import { dateSchema } from '../../formats/versioned.ts'
import { type FixedBoard, fixedBoard, type Mode } from '../../game/mode.ts'

export interface DailyStage extends FixedBoard {
  readonly mode: 'daily'
  /** The local calendar date, as 2030-01-31. */
  readonly date: string
}

export const dailyKey = (date: string): string => `daily/${date}`

export const daily: Mode<DailyStage> = {
  id: 'daily',
  order: 4,
  saveVersion: 1,
  schema: v.object({ mode: v.literal('daily'), ...fixedBoardFields, date: dateSchema }),
  ...fixedBoard,
  keyOf: ({ date }) => date,
  countsTries: true,
  clockIsOptional: true,
  // A day's star says that it took no hint or reshuffle.
  credit: ({ date }, { used }, wasHelped) => ({
    key: dailyKey(date),
    stars: wasHelped || used.hints + used.shuffles > 0 ? 0 : 1,
  }),
  // A second try knows where the tiles lie.
  firstClearCounts: true,
  clearsReported: ['dailies', 'Daily board'],
}
