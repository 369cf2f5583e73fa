import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Phrase } from '../../../formats/phrase.ts'
import type { ListPart } from '../../../game/lessons.ts'
import type { WordList } from '../../../game/word-list.ts'
import { roundKey, words } from '../../../modes/words/words.ts'
import { go } from '../../browser/router.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { StartButtons } from '../../play/buttons.tsx'
import { type Games, useGames, useSettings } from '../../play/games.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/cards.tsx'
import { DoorPage, More } from '../../ui/DoorPage.tsx'
import { Menu, Toggle } from '../../ui/fields.tsx'
import { LessonMenu } from '../LessonMenu.tsx'
import { allLists, chosenLesson, listById } from '../word-lists.ts'
import { Deck } from './Deck.tsx'
import { HandIn } from './homework/HandIn.tsx'
import { ListLanguages } from './Languages.tsx'
import { lettering } from './names.ts'
import { playList, wordsSettings } from './rounds.ts'
import { Shelf } from './Shelf.tsx'
import { languagesOf } from './speech.ts'
import { text } from './text.ts'

const ROUND_SIZES = [4, 6, 8, 12, 16, 24]

interface LessonProps {
  readonly list: WordList
  readonly lesson: ListPart | undefined
}

/** A lesson's cards with no round behind them, so that showing them changes nobody's progress. */
function CardsButton({ list, lesson }: LessonProps): JSX.Element {
  const games = useGames()
  const [isOpen, setOpen] = useState(false)
  const close = (): void => setOpen(false)
  const { entries } = lesson ?? list
  return (
    <>
      <Button
        look="quiet"
        icon="copy"
        label={text.showCards}
        action="cards"
        disabled={entries.length === 0}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog name="cards" title={lettering.title} onClose={close}>
          <p class="soft">{lesson ? `${list.name} · ${lesson.name}` : list.name}</p>
          <Deck entries={entries} languages={languagesOf(games.store, list)} />
          <Button
            main
            look="primary"
            label={common.start}
            action="resume"
            onClick={() => playAtOnce(games, list)}
          />
          <Button look="quiet" icon="back" label={common.back} keys="Escape" action="back" onClick={close} />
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
    <DoorPage title={lettering.title} about={text.about} silk="indigo">
      <Shelf list={list} />
      <LessonMenu
        list={list}
        isUnderWay={(each) => games.underWay(words, roundKey(list.id, each)) !== undefined}
      />
      <StartButtons mode={words} at={roundKey(list.id, lesson)} onStart={() => playList(games, list)} />
      <HandIn list={list} lesson={lesson} />
      <div class="word-tools">
        <CardsButton list={list} lesson={lesson} />
        <Button
          look="quiet"
          icon="brush"
          label={text.addList}
          action="add-list"
          onClick={() => go('list/new')}
        />
        <Button
          look="quiet"
          icon="send"
          label={text.manage}
          action="manage-list"
          onClick={() => go(`list/${encodeURIComponent(list.id)}`)}
        />
        <Button
          look="quiet"
          icon="save"
          label={text.classResults}
          action="class"
          onClick={() => go('class')}
        />
      </div>
      <More holds={text.settings}>
        <Menu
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
      </More>
    </DoorPage>
  )
}

const HELP: Phrase = [
  'Link a word to its meaning, or a sum to its answer. Miss one and you see the answer, and meet it again soon. You can add a list of your own, and hand it to a class.',
  '字连拼音，词连意思，算式连得数。连错了会告诉你答案，过一会儿再考你。还可以添加自己的词表，发给全班。',
  '字連拼音，詞連意思，算式連答案。連錯了會告訴你答案，過一會兒再考你。還可以新增自己的詞表，發給全班。',
]

export function Help(): JSX.Element {
  return <p>{t(HELP)}</p>
}
