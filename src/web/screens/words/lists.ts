import { computed } from '@preact/signals'
import { builtInLists } from '../../../content/words/lists.ts'
import type { WordList } from '../../../game/words/list.ts'
import { language } from '../../i18n/translate.ts'
import { wordLists } from '../../storage/words.ts'

/** The player's own lists, and then the built-in ones. */
export const allLists = computed((): readonly WordList[] => [
  ...(wordLists.value ?? []),
  ...builtInLists(language.value),
])

export function listById(id: string): WordList | undefined {
  return allLists.value.find((list) => list.id === id)
}
