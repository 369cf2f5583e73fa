import { computed } from '@preact/signals'
import { type ListPart, lessonsOf } from '../../game/lessons.ts'
import type { WordList } from '../../game/word-list.ts'
import { builtInLists, isBuiltIn } from '../../modes/words/lists.ts'
import { pictureLists } from '../../modes/words/pictures.ts'
import { hashOf } from '../../solver/random.ts'
import { language } from '../i18n/translate.ts'
import type { Store } from '../storage/store.ts'

/** Pictures come early, among the few lists that the Words page shows at first. */
const builtIn = computed(() => builtInLists(language.value).toSpliced(2, 0, ...pictureLists(language.value)))

/** The device's own lists, and then the built-in ones. */
export function allLists({ device }: Store): readonly WordList[] {
  return [...device.lists.value, ...builtIn.value]
}

export function listById(store: Store, id: string): WordList | undefined {
  return allLists(store).find((list) => list.id === id)
}

/** A built-in lesson's name changes with the page's language, so it is known by its place. */
export function lessonsIn(list: WordList): ListPart[] {
  const lessons = lessonsOf(list)
  return isBuiltIn(list) ? lessons.map((lesson, index) => ({ ...lesson, id: String(index + 1) })) : lessons
}

/** The name of a setting that a player has for each list. */
export function settingFor(name: string, { id }: WordList): string {
  return `${name}.${hashOf(id)}`
}

/** None is the whole list. */
export function chosenLesson(store: Store, list: WordList): ListPart | undefined {
  const chosen = store.storedSettings.value[settingFor('wordLesson', list)]
  return chosen ? lessonsIn(list).find(({ id }) => id === chosen) : undefined
}

export function chooseLesson(store: Store, list: WordList, id: string): void {
  store.settings.change({ [settingFor('wordLesson', list)]: id })
}
