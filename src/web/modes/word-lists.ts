import { computed } from '@preact/signals'
import type { WordList } from '../../game/word-list.ts'
import { builtInLists } from '../../modes/words/lists.ts'
import { language } from '../i18n/translate.ts'
import type { Store } from '../storage/store.ts'

const builtIn = computed(() => builtInLists(language.value))

/** The device's own lists, and then the built-in ones. */
export function allLists({ device }: Store): readonly WordList[] {
  return [...device.lists.value, ...builtIn.value]
}

export function listById(store: Store, id: string): WordList | undefined {
  return allLists(store).find((list) => list.id === id)
}
