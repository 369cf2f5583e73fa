import { deflateSync, strFromU8, strToU8 } from 'fflate'
import * as v from 'valibot'
import type { WordList } from '../../game/word-list.ts'
import type { CodeFormat } from '../code.ts'
import { entriesSchema, listNameSchema } from '../stored.ts'
import { checked, damaged } from '../versioned.ts'
import { inflate } from './inflate.ts'

export type SharedList = Pick<WordList, 'name' | 'entries'>

const schema = v.strictTuple([listNameSchema, entriesSchema])

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw damaged('it holds no list')
  }
}

export const listFormat: CodeFormat<SharedList> = {
  tag: 'WORDS',
  version: 1,
  write: ({ name, entries }) => deflateSync(strToU8(JSON.stringify([name, entries])), { level: 9 }),
  read(bytes: Uint8Array): SharedList {
    const [name, entries] = checked(schema, parseJson(strFromU8(inflate(bytes))))
    return { name, entries }
  },
}
