import type { Mode, Modes, Stage } from '../game/mode.ts'
import { newRun, type Run } from '../game/run.ts'
import * as all from './all.ts'

export type ModeId = keyof typeof all

export type StageOf<Id extends ModeId> = Parameters<(typeof all)[Id]['rules']>[0]

const byId: { readonly [Id in ModeId]: Mode & { readonly id: Id } } = all

export const MODES: Modes = new Map(
  Object.values<Mode>(byId)
    .sort((a, b) => a.order - b.order)
    .map((mode) => [mode.id, mode]),
)

/** A new game of any mode. */
export function startRun<S extends Stage>(id: string, stage: S): Run {
  return newRun(id, MODES.get(stage.mode)!, stage)
}
