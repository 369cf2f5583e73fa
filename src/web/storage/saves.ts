import { type Save, saveFormat } from '../../formats/save.ts'
import { MODE_IDS, type ModeId } from '../../game/modes/stage.ts'
import { rankOf } from '../../game/records.ts'
import { hasEnded, type Run } from '../../game/run.ts'
import { records } from './records.ts'
import { Stored } from './store.ts'

/** One saved game for each mode, so that trying another mode costs nothing. */
const slots = new Map<string, Stored<Save>>(
  MODE_IDS.map((mode) => [mode, new Stored(`game.${mode}`, saveFormat)]),
)

export function savedRun(mode: string): Run | null {
  return slots.get(mode)?.value?.run ?? null
}

/** Whether another tab has saved over, or discarded, the run that this one saved last. */
export function isTaken(saved: Run): boolean {
  return slots.get(saved.stage.mode)?.latest()?.run !== saved
}

export function allSaves(): Save[] {
  return [...slots.values()].flatMap((slot) => slot.value ?? [])
}

/** The latest unfinished game, unless the very latest ended on a hero board, where it may wait for a name. */
export function runToContinue(): Run | null {
  const latestFirst = allSaves().sort((a, b) => b.savedAt - a.savedAt)
  return (
    latestFirst.find(({ run }, age) => !hasEnded(run) || (age === 0 && rankOf(records.value, run)))?.run ??
    null
  )
}

export function putSave(save: Save): void {
  slots.get(save.run.stage.mode)?.update(() => save)
}

export function saveRun(run: Run): void {
  putSave({ run, savedAt: Date.now() })
}

export function discardRun(mode: ModeId): void {
  slots.get(mode)?.update(() => null)
}
