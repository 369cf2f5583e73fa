import * as v from 'valibot'
import type { Action } from '../game/action.ts'
import { extendGame, tick } from '../game/game.ts'
import { type Run, withSolution } from '../game/run.ts'
import type { Pair } from '../rules/board.ts'
import { actionSchema, pairSchema, readGame, writeGame } from './game-data.ts'
import { stageSchema } from './stage-data.ts'
import { checked, type Format, shortText, whole } from './versioned.ts'

export interface Save {
  readonly run: Run
  /** Milliseconds since 1970, to tell which of the saved games was played last. */
  readonly savedAt: number
}

const shared = { savedAt: whole(0), solution: v.nullable(v.array(pairSchema)) }

const saveSchema = v.object({ ...shared, id: shortText(100), stage: stageSchema, game: v.unknown() })

export const saveFormat: Format<Save> = {
  name: 'lianliankan-save',
  version: 1,
  write: ({ run, savedAt }) => ({ ...run, savedAt, game: writeGame(run.game) }),
  read(data) {
    const { id, savedAt, stage, game, solution } = checked(saveSchema, data)
    return { run: withSolution({ id, stage, game: readGame(game), solution: null }, solution), savedAt }
  },
}

/** A few actions that follow a save, so that a long game need not be written again whole at every move. */
export interface Sequel {
  /** The `stampOf` the save that it continues. */
  readonly of: string
  /** The number of actions before these. */
  readonly from: number
  readonly log: readonly Action[]
  readonly at: number
  readonly solution: readonly Pair[] | null
  readonly savedAt: number
}

const sequelSchema = v.object({
  ...shared,
  of: v.string(),
  from: whole(0),
  log: v.array(actionSchema),
  at: whole(0),
})

export const sequelFormat: Format<Sequel> = {
  name: 'lianliankan-sequel',
  version: 1,
  write: (sequel) => sequel,
  read: (data) => checked(sequelSchema, data),
}

/** Changes whenever a save is written, even by a release that knows nothing of sequels. */
export function stampOf({ run, savedAt }: Save): string {
  return `${run.id}/${run.game.log.length}/${savedAt}`
}

export function sequelOf(head: Save, { run: { game, solution }, savedAt }: Save, from: number): Sequel {
  return { of: stampOf(head), from, log: game.log.slice(from), at: game.state.at, solution, savedAt }
}

/** Throws `illegal-action` unless the sequel's actions can follow. */
export function withSequel({ run }: Save, { log, at, solution, savedAt }: Sequel): Save {
  const game = tick(extendGame(run.game, log), at)
  return { run: withSolution({ ...run, game, solution: null }, solution), savedAt }
}
