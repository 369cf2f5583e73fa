import { batch } from '@preact/signals'
import { carryProgress, changesBetween, correctedStage } from '../../game/list-changes.ts'
import type { Entry } from '../../game/word-list.ts'
import { correctPractice } from './homework.ts'
import type { Device } from './store.ts'

/** When a list's words have changed, brings every player's progress and saved rounds along. */
export function followCorrections(
  device: Device,
  listId: string,
  before: readonly Entry[],
  after: readonly Entry[],
): void {
  const changes = changesBetween(before, after)
  batch(() => {
    correctPractice(device, listId, changes)
    for (const { learning, saves } of device.players.map((player) => device.storeOf(player))) {
      learning.update((all) => {
        const carried = Object.hasOwn(all, listId) && carryProgress(all[listId]!, changes)
        return carried && carried !== all[listId] ? { ...all, [listId]: carried } : all
      })
      for (const { run, savedAt } of saves.all) {
        const stage = correctedStage(run.stage, listId, changes)
        if (stage === run.stage) continue
        saves.discard(run)
        if (stage) saves.save({ ...run, stage }, savedAt)
      }
    }
  })
}
