import * as v from 'valibot'
import { statisticsFormat } from '../../formats/statistics.ts'
import { checked, type Format, shortText } from '../../formats/versioned.ts'
import type { Run } from '../../game/run.ts'
import { countBoard } from '../../game/statistics.ts'
import { randomId } from '../random-id.ts'
import { today } from '../today.ts'
import { Stored } from './store.ts'

const browserFormat: Format<string> = {
  name: 'lianliankan-browser',
  version: 1,
  write: (id) => ({ id }),
  read: (data) => checked(v.object({ id: shortText(100) }), data).id,
}

/** Names this browser's ledger. It is in no backup, or two browsers would come to share it. */
export const browserId = new Stored('browser', browserFormat)

export const statistics = new Stored('statistics', statisticsFormat)

export function countFinishedBoard(run: Run): void {
  browserId.update((id) => id ?? randomId())
  const here = browserId.value!
  statistics.update((all) => ({ ...all, [here]: countBoard(all?.[here], run, today()) }))
}
