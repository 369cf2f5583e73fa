import { readFileSync } from 'node:fs'
import { NO_RECORDS } from '../../../game/records.ts'
import type { Belongings } from '../backup.ts'

export const NOTHING: Belongings = {
  records: NO_RECORDS,
  settings: {},
  statistics: {},
  lists: [],
  learning: {},
  games: [],
}

export function fixture(name: string): Buffer {
  return readFileSync(new URL(`../../fixtures/${name}`, import.meta.url))
}
