import './words.css'
import type { JSX } from 'preact'
import { entryKey, type WordList } from '../../../game/words/list.ts'
import { isDue, LEARNED_BOX } from '../../../game/words/progress.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { start } from '../../play/runs.ts'
import { go } from '../../router.ts'
import { changeSettings, settings } from '../../storage/settings.ts'
import { learning } from '../../storage/words.ts'
import { daysSince1970 } from '../../today.ts'
import { Button } from '../../ui/Button.tsx'
import { Choice } from '../../ui/Choice.tsx'
import { Toggle } from '../../ui/fields.tsx'
import { Page } from '../../ui/Page.tsx'
import { ContinueButton } from '../ContinueButton.tsx'
import { allLists, listById } from './lists.ts'
import { nextRound } from './next-round.ts'
import { text } from './text.ts'

const ROUND_SIZES = [4, 6, 8, 12, 16, 24]

function ListSummary({ list }: { readonly list: WordList }): JSX.Element {
  const progress = learning.value?.[list.id]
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
      <small>{t(text.progress(learned, list.entries.length, due))}</small>
    </>
  )
}

export function WordsPage(): JSX.Element {
  const { wordList, wordPairs, wordsSpaced, wordsTimed, wordsSpoken } = settings.value
  const list = listById(wordList) ?? allLists.value[0]!
  return (
    <Page title={titles.words}>
      <div class="word-lists">
        <Choice
          label={text.about}
          options={allLists.value.map(({ id }) => id)}
          value={list.id}
          show={(id) => <ListSummary list={listById(id)!} />}
          onChange={(id) => changeSettings({ wordList: id })}
        />
      </div>
      <Button look="primary" label={common.start} action="start" onClick={() => start(nextRound(list))} />
      <ContinueButton mode="words" />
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
        onChange={(count) => changeSettings({ wordPairs: count })}
      />
      <div>
        <Toggle
          label={text.spaced}
          note={text.spacedNote}
          value={wordsSpaced}
          onChange={(on) => changeSettings({ wordsSpaced: on })}
        />
        <Toggle label={text.timed} value={wordsTimed} onChange={(on) => changeSettings({ wordsTimed: on })} />
        <Toggle
          label={text.spoken}
          note={text.spokenNote}
          value={wordsSpoken}
          onChange={(on) => changeSettings({ wordsSpoken: on })}
        />
      </div>
    </Page>
  )
}
