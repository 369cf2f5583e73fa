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

export function latestRun(): Run | null {
  const saves = [...slots.values()].flatMap((slot) => slot.value ?? [])
  return saves.sort((a, b) => b.savedAt - a.savedAt)[0]?.run ?? null
}

export function saveRun(run: Run): void {
  slots.get(run.stage.mode)?.update(() => ({ run, savedAt: Date.now() }))
}

export function discardRun(mode: ModeId): void {
  slots.get(mode)?.update(() => null)
}
