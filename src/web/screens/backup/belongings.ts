import { batch } from '@preact/signals'
import type { Belongings } from '../../../formats/backup/backup.ts'
import { merge } from '../../../formats/backup/merge.ts'
import { changeRecords, records } from '../../storage/records.ts'
import { allSaves, putSave } from '../../storage/saves.ts'
import { storedSettings } from '../../storage/settings.ts'
import { statistics } from '../../storage/statistics.ts'
import { learning, wordLists } from '../../storage/words.ts'

/** Taken from memory, so it is complete even where nothing can be stored. */
export function belongings(): Belongings {
  return {
    records: records.value,
    settings: storedSettings.value ?? {},
    statistics: statistics.value ?? {},
    lists: wordLists.value ?? [],
    learning: learning.value ?? {},
    games: allSaves(),
  }
}

export function importBackup(backup: Belongings): void {
  const before = belongings()
  const merged = merge(before, backup)
  batch(() => {
    changeRecords(() => merged.records)
    storedSettings.update(() => merged.settings)
    statistics.update(() => merged.statistics)
    wordLists.update(() => merged.lists)
    learning.update(() => merged.learning)
    for (const save of merged.games) if (!before.games.includes(save)) putSave(save)
  })
}
