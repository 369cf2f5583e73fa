import './shelf.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { type Tally, tallyOf } from '../../../game/lessons.ts'
import { hasBegun } from '../../../game/run.ts'
import type { WordList } from '../../../game/word-list.ts'
import { words } from '../../../modes/words/words.ts'
import { daysSince1970 } from '../../browser/system.ts'
import { t } from '../../i18n/translate.ts'
import { UNDER_WAY } from '../../play/buttons.tsx'
import { useGames, useSettings } from '../../play/games.ts'
import type { Store } from '../../storage/store.ts'
import { Button } from '../../ui/Button.tsx'
import { Choice } from '../../ui/fields.tsx'
import { progressText } from '../LessonMenu.tsx'
import { Side } from '../Side.tsx'
import { allLists, lessonsIn, listById } from '../word-lists.ts'
import { lettering } from './names.ts'
import { wordsSettings } from './rounds.ts'
import { text } from './text.ts'

/** The rest wait behind a button, so that Start stays in view. */
const LISTS_IN_VIEW = 3

function tallyFor({ learning }: Store, list: WordList): Tally {
  return tallyOf(list.entries, learning.value[list.id], daysSince1970())
}

/** A list as a stitched book: its name, its first word, and a line that grows as it is learned. */
function Book({ list }: { readonly list: WordList }): JSX.Element {
  const games = useGames()
  const tally = tallyFor(games.store, list)
  const isUnderWay = games.unfinished(words).some((run) => run.stage.listId === list.id && hasBegun(run))
  const [sample] = list.entries
  return (
    <>
      <b title={list.name}>
        <bdi>{list.name}</bdi>
      </b>
      {sample && (
        <small class="book-sample">
          <Side side={sample[0]} among={list.entries} /> · <Side side={sample[1]} among={list.entries} />
        </small>
      )}
      {isUnderWay && <small class="under-way">{t(UNDER_WAY)}</small>}
      <span class="book-progress" style={{ '--learned': tally.learned / (tally.total || 1) }}>
        <span class="unseen">{t(progressText(tally))}</span>
      </span>
    </>
  )
}

export function Shelf({ list }: { readonly list: WordList }): JSX.Element {
  const { store } = useGames()
  const settings = useSettings(wordsSettings)
  const ids = allLists(store).map(({ id }) => id)
  // Settled once, so that no list moves as another is chosen.
  const [first] = useState(list.id)
  const [showsAll, setShowsAll] = useState(false)
  const ref = useRef<HTMLDivElement>(null)
  // The button that had the focus has gone.
  useLayoutEffect(() => {
    if (showsAll) ref.current!.querySelector<HTMLElement>(':checked')?.focus()
  }, [showsAll])
  const few = [...new Set([list.id, first, ...ids])].slice(0, LISTS_IN_VIEW)
  const shown = showsAll ? ids : ids.filter((id) => few.includes(id))
  return (
    <div ref={ref} class="word-lists">
      <Choice
        bare
        label={lettering.list}
        options={shown}
        value={list.id}
        show={(id) => <Book list={listById(store, id)!} />}
        onChange={(id) => settings.change({ wordList: id })}
      />
      <div class="row">
        {/* A list with lessons has its progress in their menu. */}
        <span class="note" aria-hidden="true">
          {lessonsIn(list).length === 0 && t(progressText(tallyFor(store, list)))}
        </span>
        {shown.length < ids.length && (
          <Button
            look="quiet"
            label={text.moreLists(ids.length)}
            action="all-lists"
            onClick={() => setShowsAll(true)}
          />
        )}
      </div>
    </div>
  )
}
