import * as v from 'valibot'
import type { Run } from '../game/run.ts'
import { withSolution } from '../game/run.ts'
import { pairSchema, readGame, writeGame } from './game-data.ts'
import { stageSchema } from './stage-data.ts'
import { checked, type Format, shortText, whole } from './versioned.ts'

export interface Save {
  readonly run: Run
  /** Milliseconds since 1970, to tell which of the saved games was played last. */
  readonly savedAt: number
}

const saveSchema = v.object({
  id: shortText(100),
  savedAt: whole(0),
  stage: stageSchema,
  game: v.unknown(),
  solution: v.nullable(v.array(pairSchema)),
})

export const saveFormat: Format<Save> = {
  name: 'lianliankan-save',
  version: 1,
  write: ({ run, savedAt }) => ({ ...run, savedAt, game: writeGame(run.game) }),
  read(data) {
    const { id, savedAt, stage, game, solution } = checked(saveSchema, data)
    return { run: withSolution({ id, stage, game: readGame(game), solution: null }, solution), savedAt }
  },
}
