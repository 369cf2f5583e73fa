import type { WordList } from '../../../game/words/list.ts'
import { t } from '../../i18n/translate.ts'
import { randomId } from '../../random-id.ts'
import { go } from '../../router.ts'
import { changeSettings } from '../../storage/settings.ts'
import { saveList } from '../../storage/words.ts'
import { toast } from '../../ui/Notices.tsx'
import { allLists } from '../words/lists.ts'
import { text } from './text.ts'

function isSame(a: WordList, b: WordList): boolean {
  return a.name === b.name && JSON.stringify(a.entries) === JSON.stringify(b.entries)
}

/** Saves and selects a list that has arrived, unless the player has it already. Returns the one to play. */
export function keepOnce(list: WordList): WordList {
  const known = allLists.peek().find((other) => other.id === list.id || isSame(other, list))
  if (!known) saveList(list)
  const kept = known ?? list
  changeSettings({ wordList: kept.id })
  return kept
}

/** Keeps a list that the player has previewed, and shows its page. */
export function addList(content: Omit<WordList, 'id'>): void {
  const { id } = keepOnce({ ...content, id: randomId() })
  toast(t(text.saved))
  go(`list/${id}`)
}
