import { computed } from '@preact/signals'
import { recordsFormat } from '../../formats/records.ts'
import { NO_RECORDS, type Records } from '../../game/records.ts'
import { Stored } from './store.ts'

const stored = new Stored('records', recordsFormat)

export const records = computed((): Records => stored.value ?? NO_RECORDS)

export function changeRecords(change: (records: Records) => Records): void {
  stored.update((latest) => change(latest ?? NO_RECORDS))
}
