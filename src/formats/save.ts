import * as v from 'valibot'
import { extendGame, tick } from '../game/game.ts'
import type { Mode, Modes } from '../game/mode.ts'
import { type Run, withSolution } from '../game/run.ts'
import type { Action } from '../game/state.ts'
import type { Pair } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { actionSchema, pairSchema, readGame, writeGame } from './game-data.ts'
import { checked, type Format, shortText, unwrap, whole, wrap } from './versioned.ts'

export interface Save {
  readonly run: Run
  /** Milliseconds since 1970, to tell which of the saved games was played last. */
  readonly savedAt: number
}

const SAVE_NAME = 'lianliankan-save'

/** How many unfinished games are kept for each player. */
export const MOST_GAMES = 30

const shared = { savedAt: whole(0), solution: v.nullable(v.array(pairSchema)) }

/** Each mode's saves have a version of their own, so that changing one leaves the rest to older releases. */
export function saveFormat(mode: Mode): Format<Save> {
  const schema = v.object({ ...shared, id: shortText(100), stage: mode.schema, game: v.unknown() })
  return {
    name: SAVE_NAME,
    version: mode.saveVersion,
    versionOf: ({ run }) =>
      run.game.start.layers ? mode.saveVersion : (mode.plainSaveVersion?.(run.stage) ?? mode.saveVersion),
    write: ({ run: { id, stage, game, solution }, savedAt }) => ({
      id,
      stage,
      game: writeGame(game),
      solution,
      savedAt,
    }),
    read(data) {
      const { id, savedAt, stage, game, solution } = checked(schema, data)
      return {
        run: withSolution({ id, mode, stage, game: readGame(game), solution: null }, solution),
        savedAt,
      }
    },
  }
}

/** A save of whichever mode it names. One that is not among `modes` is from a later release. */
export function unwrapSave(modes: Modes, data: unknown): Save {
  const { stage, version } = checked(
    v.object({ version: whole(1), stage: v.object({ mode: shortText(40) }) }),
    data,
  )
  const mode = modes.get(stage.mode)
  if (mode) return unwrap(saveFormat(mode), data)
  throw new LianliankanError(
    'newer-version',
    `The data is from a newer version of the game (mode "${stage.mode}").`,
    { version },
  )
}

/** For a place where a save of any mode may lie. */
export function anySaveFormat(modes: Modes): Format<Save> {
  return {
    name: SAVE_NAME,
    version: Number.POSITIVE_INFINITY,
    write: (save) => wrap(saveFormat(save.run.mode), save),
    read: (data) => unwrapSave(modes, data),
  }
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
