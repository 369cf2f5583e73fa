import { expect, test } from 'vitest'
import { ENDED_REMEMBERED, NO_RECORDS, recordBoard } from '../game/records.ts'
import { performIn } from '../game/run.ts'
import { countBoard } from '../game/statistics.ts'
import { MODES } from '../modes/modes.ts'
import { readBackup, writeBackup } from './backup/backup.ts'
import { backupOf, fixture, TEN_YEARS } from './backup/testing/data.ts'
import { unwrapSave } from './save.ts'
import { recordsFormat, statisticsFormat } from './stored.ts'
import { encode } from './versioned.ts'

/** 5 MB, in the browsers that count two bytes for a character. */
const LOCAL_STORAGE_CHARACTERS = 2.5 * 1024 * 1024

const [backup] = readBackup(MODES, String(fixture('backup-v1.json'))).players

test('ten years of daily play fill less than a fifth of localStorage, and come back from a backup', () => {
  const text = writeBackup(MODES, backupOf({ ...backup, ...TEN_YEARS }))
  expect(text.length).toBeLessThan(LOCAL_STORAGE_CHARACTERS / 5)
  expect(readBackup(MODES, text)).toEqual(backupOf({ ...backup, ...TEN_YEARS }))
})

test.each([...MODES.keys()])('nothing stored grows with the number of games of %s', (mode) => {
  const { run } = unwrapSave(MODES, JSON.parse(fixture(`save-${mode}-v1.json`)))
  const ended = performIn(run, { type: 'give-up' })
  function sizeAfter(games: number): number {
    let [records, ledger] = [NO_RECORDS, undefined]
    for (let game = 0; game < games; game++) {
      records = recordBoard(records, { ...ended, id: `run-${game}` }, game)
      ledger = countBoard(ledger, ended, '2030-01-01')
    }
    // Counters gain digits, and that is all.
    return (encode(recordsFormat, records) + encode(statisticsFormat, { ledger })).replace(/\d+/g, '0').length
  }
  expect(sizeAfter(10 * ENDED_REMEMBERED)).toBe(sizeAfter(ENDED_REMEMBERED))
})
