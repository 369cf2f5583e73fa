import { type Save, saveFormat } from '../../formats/save.ts'
import { MODE_IDS, type ModeId } from '../../game/modes/stage.ts'
import type { Run } from '../../game/run.ts'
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

export function latestRun(): Run | null {
  return allSaves().sort((a, b) => b.savedAt - a.savedAt)[0]?.run ?? null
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
