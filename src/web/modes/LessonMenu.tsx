import type { JSX } from 'preact'
import type { Phrase } from '../../formats/phrase.ts'
import { type ListPart, type Tally, tallyOf } from '../../game/lessons.ts'
import type { WordList } from '../../game/word-list.ts'
import { daysSince1970 } from '../browser/system.ts'
import { t } from '../i18n/translate.ts'
import { UNDER_WAY } from '../play/buttons.tsx'
import { useStore } from '../play/games.ts'
import { Menu } from '../ui/fields.tsx'
import { chooseLesson, chosenLesson, lessonsIn } from './word-lists.ts'

const LESSON: Phrase = ['Lesson', '选一课', '選一課']
const ALL: Phrase = ['All', '全部', '全部']

export function progressText({ learned, total, due }: Tally): Phrase {
  return [
    `${learned} of ${total} learned${due ? `, ${due} due` : ''}`,
    `已学会 ${learned} / ${total}${due ? `，待复习 ${due}` : ''}`,
    `已學會 ${learned} / ${total}${due ? `，待複習 ${due}` : ''}`,
  ]
}

interface LessonMenuProps {
  readonly list: WordList
  readonly isUnderWay?: (lesson: ListPart | undefined) => boolean
}

/** One lesson or all, each with the player's progress. A list without lessons shows nothing. */
export function LessonMenu({ list, isUnderWay }: LessonMenuProps): JSX.Element | null {
  const store = useStore()
  const lessons = new Map(lessonsIn(list).map((lesson) => [lesson.id, lesson]))
  if (lessons.size === 0) return null
  function show(id: string): string {
    const lesson = lessons.get(id)
    const tally = tallyOf((lesson ?? list).entries, store.learning.value[list.id], daysSince1970())
    const parts = [lesson?.name ?? t(ALL), t(progressText(tally))]
    return (isUnderWay?.(lesson) ? [...parts, t(UNDER_WAY)] : parts).join(' · ')
  }
  return (
    <Menu
      label={LESSON}
      options={['', ...lessons.keys()]}
      value={chosenLesson(store, list)?.id ?? ''}
      show={show}
      onChange={(id) => chooseLesson(store, list, id)}
    />
  )
}
