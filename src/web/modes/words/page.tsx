import './words.css'
import type { JSX } from 'preact'
import type { Phrase } from '../../../formats/phrase.ts'
import { entryKey, isDue, LEARNED_BOX, type WordList } from '../../../game/word-list.ts'
import { words } from '../../../modes/words/words.ts'
import { go } from '../../browser/router.ts'
import { daysSince1970 } from '../../browser/system.ts'
import { t } from '../../i18n/translate.ts'
import { StartButtons, UNDER_WAY } from '../../play/buttons.tsx'
import { useGames, useSettings } from '../../play/games.ts'
import { Button } from '../../ui/Button.tsx'
import { Page } from '../../ui/cards.tsx'
import { Choice, Toggle } from '../../ui/fields.tsx'
import { allLists, listById } from '../word-lists.ts'
import { lettering } from './names.ts'
import { playList, wordsSettings } from './rounds.ts'
import { text } from './text.ts'

const ROUND_SIZES = [4, 6, 8, 12, 16, 24]

function ListSummary({ list }: { readonly list: WordList }): JSX.Element {
  const games = useGames()
  const progress = games.store.learning.value[list.id]
  const today = daysSince1970()
  const standings = progress ? list.entries.map((entry) => progress[entryKey(entry)]) : []
  const learned = standings.filter((standing) => standing && standing[0] >= LEARNED_BOX).length
  const due = standings.filter((standing) => isDue(standing, today)).length
  return (
    <>
      <b>
        <bdi>{list.name}</bdi>
      </b>
      <small class="list-sample">{list.entries[0]?.join(' · ')}</small>
      {games.underWay(words, list.id) && <small class="under-way">{t(UNDER_WAY)}</small>}
      <small>{t(text.progress(learned, list.entries.length, due))}</small>
    </>
  )
}

export function WordsPage(): JSX.Element {
  const games = useGames()
  const { store } = games
  const settings = useSettings(wordsSettings)
  const { wordList, wordPairs, wordsSpaced, wordsTimed, wordsSpoken } = settings.value
  const list = listById(store, wordList) ?? allLists(store)[0]!
  return (
    <Page title={lettering.title}>
      <div class="word-lists">
        <Choice
          label={text.about}
          options={allLists(store).map(({ id }) => id)}
          value={list.id}
          show={(id) => <ListSummary list={listById(store, id)!} />}
          onChange={(id) => settings.change({ wordList: id })}
        />
      </div>
      <StartButtons mode={words} at={list.id} onStart={() => playList(games, list)} />
      <div class="button-pair">
        <Button icon="open" label={text.addList} action="add-list" onClick={() => go('list/new')} />
        <Button
          label={text.manage}
          action="manage-list"
          onClick={() => go(`list/${encodeURIComponent(list.id)}`)}
        />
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
          label={text.spaced}
          note={text.spacedNote}
          value={wordsSpaced}
          onChange={(on) => settings.change({ wordsSpaced: on })}
        />
        <Toggle
          label={text.timed}
          value={wordsTimed}
          onChange={(on) => settings.change({ wordsTimed: on })}
        />
        <Toggle
          label={text.spoken}
          note={text.spokenNote}
          value={wordsSpoken}
          onChange={(on) => settings.change({ wordsSpoken: on })}
        />
      </div>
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
