import { findCode } from '../../../formats/code.ts'
import { decode, encode } from '../../../formats/versioned.ts'
import { wordListsFormat } from '../../../formats/word-lists.ts'
import { listToCode } from '../../../formats/words/export.ts'
import { listFormat } from '../../../formats/words/list-code.ts'
import { entryKey, type WordList } from '../../../game/words/list.ts'
import { LianliankanError } from '../../../rules/error.ts'

export function codeIfItFits(list: WordList): string | null {
  try {
    return listToCode(list)
  } catch (error) {
    if (error instanceof LianliankanError && error.code === 'code-too-long') return null
    throw error
  }
}

/** The list as an exported page carries it: its code, or its stored form if a code cannot hold it. */
export function packList(list: WordList): string {
  return codeIfItFits(list) ?? encode(wordListsFormat, [list])
}

/** The id follows from the text, so the list is known again even after a pupil has renamed or edited it. */
export function unpackList(packed: string): WordList {
  const list = packed.startsWith('{') ? decode(wordListsFormat, packed)[0] : findCode(listFormat, packed)
  if (!list) throw new LianliankanError('damaged-data', 'The page holds no word list.')
  return { id: `handed-${entryKey([list.name, packed])}`, name: list.name, entries: list.entries }
}
