import './words.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Phrase } from '../../../formats/phrase.ts'
import { type ListPart, tallyOf } from '../../../game/lessons.ts'
import { hasBegun } from '../../../game/run.ts'
import type { WordList } from '../../../game/word-list.ts'
import { roundKey, words } from '../../../modes/words/words.ts'
import { go } from '../../browser/router.ts'
import { daysSince1970 } from '../../browser/system.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { StartButtons, UNDER_WAY } from '../../play/buttons.tsx'
import { type Games, useGames, useSettings } from '../../play/games.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/cards.tsx'
import { Choice, Toggle } from '../../ui/fields.tsx'
import { Page } from '../../ui/Page.tsx'
import { LessonMenu, progressText } from '../LessonMenu.tsx'
import { Side } from '../Side.tsx'
import { allLists, chosenLesson, listById } from '../word-lists.ts'
import { Deck } from './Deck.tsx'
import { HandIn } from './homework/HandIn.tsx'
import { ListLanguages } from './Languages.tsx'
import { lettering } from './names.ts'
import { playList, wordsSettings } from './rounds.ts'
import { languagesOf } from './speech.ts'
import { text } from './text.ts'

const ROUND_SIZES = [4, 6, 8, 12, 16, 24]

/** The rest wait behind a button, so that Start stays in view. */
const LISTS_IN_VIEW = 6

function ListSummary({ list }: { readonly list: WordList }): JSX.Element {
  const games = useGames()
  const tally = tallyOf(list.entries, games.store.learning.value[list.id], daysSince1970())
  const isUnderWay = games.unfinished(words).some((run) => run.stage.listId === list.id && hasBegun(run))
  const [sample] = list.entries
  return (
    <>
      <b>
        <bdi>{list.name}</bdi>
      </b>
      {sample && (
        <small class="list-sample">
          <Side side={sample[0]} among={list.entries} /> · <Side side={sample[1]} among={list.entries} />
        </small>
      )}
      {isUnderWay && <small class="under-way">{t(UNDER_WAY)}</small>}
      <small>{t(progressText(tally))}</small>
    </>
  )
}

function ListChoice({ list }: { readonly list: WordList }): JSX.Element {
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
        label={text.about}
        options={shown}
        value={list.id}
        show={(id) => <ListSummary list={listById(store, id)!} />}
        onChange={(id) => settings.change({ wordList: id })}
      />
      {shown.length < ids.length && (
        <Button
          look="quiet"
          label={text.moreLists(ids.length)}
          action="all-lists"
          onClick={() => setShowsAll(true)}
        />
      )}
    </div>
  )
}

interface LessonProps {
  readonly list: WordList
  readonly lesson: ListPart | undefined
}

/** A lesson's cards with no round behind them, so that showing them changes nobody's progress. */
function CardsButton({ list, lesson }: LessonProps): JSX.Element {
  const games = useGames()
  const [isOpen, setOpen] = useState(false)
  const { entries } = lesson ?? list
  return (
    <>
      <Button
        label={text.showCards}
        action="cards"
        disabled={entries.length === 0}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog name="cards" title={lettering.title}>
          <p class="soft">{lesson ? `${list.name} · ${lesson.name}` : list.name}</p>
          <Deck entries={entries} languages={languagesOf(games.store, list)} />
          <Button
            main
            look="primary"
            label={common.start}
            action="resume"
            onClick={() => playAtOnce(games, list)}
          />
          <Button
            look="quiet"
            icon="back"
            label={common.back}
            keys="Escape"
            action="back"
            onClick={() => setOpen(false)}
          />
        </Dialog>
      )}
    </>
  )
}

/** For a player who has just seen the cards. */
function playAtOnce(games: Games, list: WordList): void {
  playList(games, list)
  games.session.peek()?.playOn()
}

export function WordsPage(): JSX.Element {
  const games = useGames()
  const { store } = games
  const settings = useSettings(wordsSettings)
  const { wordList, wordPairs, wordsSpaced, wordsTimed, wordsSpoken } = settings.value
  const list = listById(store, wordList) ?? allLists(store)[0]!
  const lesson = chosenLesson(store, list)
  return (
    <Page title={lettering.title}>
      <ListChoice list={list} />
      <LessonMenu
        list={list}
        isUnderWay={(each) => games.underWay(words, roundKey(list.id, each)) !== undefined}
      />
      <StartButtons mode={words} at={roundKey(list.id, lesson)} onStart={() => playList(games, list)} />
      <CardsButton list={list} lesson={lesson} />
      <HandIn list={list} lesson={lesson} />
      <div class="button-pair">
        <Button icon="open" label={text.addList} action="add-list" onClick={() => go('list/new')} />
        <Button
          label={text.manage}
          action="manage-list"
          onClick={() => go(`list/${encodeURIComponent(list.id)}`)}
        />
        <Button label={text.classResults} action="class" onClick={() => go('class')} />
      </div>
      <Choice
        label={text.pairs}
        options={ROUND_SIZES}
        value={wordPairs}
        show={String}
        onChange={(count) => settings.change({ wordPairs: count })}
      />
      <div>
        <Toggle
          label={text.packed}
          note={text.packedNote}
          value={!wordsSpaced}
          onChange={(on) => settings.change({ wordsSpaced: !on })}
        />
        <Toggle
          label={text.timed}
          value={wordsTimed}
          onChange={(on) => settings.change({ wordsTimed: on })}
        />
        <Toggle
          label={text.spoken}
          value={wordsSpoken}
          onChange={(on) => settings.change({ wordsSpoken: on })}
        />
      </div>
      {wordsSpoken && <ListLanguages list={list} />}
    </Page>
  )
}

const HELP: Phrase = [
  'A pair is the two sides of a word. A wrong match shows the right answer, and that word comes back sooner. Add your own list from a spreadsheet, and hand it to a class.',
  '一个词的两面是一对。连错了会显示正确答案，这个词也会更快再出现。可以从表格导入自己的词表，再发给全班。',
  '一個詞的兩面是一對。連錯了會顯示正確答案，這個詞也會更快再出現。可以從試算表匯入自己的詞表，再發給全班。',
]

export function Help(): JSX.Element {
  return <p>{t(HELP)}</p>
}
