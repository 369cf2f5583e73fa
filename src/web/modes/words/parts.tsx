import './words.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { SideLanguages } from '../../../formats/words/language.ts'
import { countResting, tallyOf } from '../../../game/lessons.ts'
import type { Entry, WordList } from '../../../game/word-list.ts'
import type { WordsStage } from '../../../modes/words/words.ts'
import { daysSince1970 } from '../../browser/system.ts'
import { t } from '../../i18n/translate.ts'
import { useGames, useSettings, useStore } from '../../play/games.ts'
import type { PartProps } from '../../play/mode-view.ts'
import { NextButton } from '../../play/results.tsx'
import { useTable } from '../../play/table.ts'
import { Button } from '../../ui/Button.tsx'
import { Side } from '../Side.tsx'
import { chooseLesson, lessonsIn, listById } from '../word-lists.ts'
import { Deck, WordCards } from './Deck.tsx'
import { HandIn } from './homework/HandIn.tsx'
import { answersOverTries } from './homework/tries.ts'
import { nextRound, playList, wordsSettings } from './rounds.ts'
import { guessed, heardAfter, languagesOf, say, sayWord, speechOf } from './speech.ts'
import { text } from './text.ts'

/** Those of the round's list. If that has gone, its own words are all there is to go by. */
function useLanguages({ listId, entries }: WordsStage): SideLanguages {
  const store = useStore()
  const list = listById(store, listId)
  return list ? languagesOf(store, list) : guessed(entries)
}

/** Pressing a card speaks it, where there is a voice. */
function Cards({ entries }: { readonly entries: readonly Entry[] }): JSX.Element {
  const languages = useLanguages(useTable().session.run.value.stage as WordsStage)
  return <WordCards entries={entries} onPress={(entry) => sayWord(entry, languages)} />
}

export function NewWords({ run, stage }: PartProps<WordsStage>): JSX.Element {
  const entries = stage.fresh.map((kind) => stage.entries[kind - 1]!)
  return <Deck key={run.id} entries={entries} languages={useLanguages(stage)} />
}

/** Speaks what is chosen, and after a mismatch shows the right answer until the next pair is made. */
export function Tutor({ run, stage }: PartProps<WordsStage>): JSX.Element {
  const settings = useSettings(wordsSettings)
  const languages = useLanguages(stage)
  const { session } = useTable()
  const answer = useSignal<Entry | null>(null)

  useLayoutEffect(() => {
    answer.value = null
    return session.on((event) => {
      const { position, past } = session.run.peek().game.state
      const heard = heardAfter(event, stage, event.type === 'match' ? past!.position : position)
      if (heard && settings.value.wordsSpoken) say(speechOf(heard.entry, heard.side, languages))
      if (event.type === 'mismatch') answer.value = stage.entries[position.board.cells[event.pair[0]]! - 1]!
      if (event.type === 'match') answer.value = null
    })
  }, [run.id, languages.join()])

  return (
    <div class="right-answer" role="status">
      {answer.value && (
        <p>
          <Side side={answer.value[0]} among={stage.entries} /> →{' '}
          <Side side={answer.value[1]} among={stage.entries} />
        </p>
      )}
    </div>
  )
}

export function RoundResult({ run, stage }: PartProps<WordsStage>): JSX.Element {
  const store = useStore()
  const list = listById(store, stage.listId)
  const { missed, right, unanswered } = answersOverTries(store, stage, run.game.state)
  const resting = countResting(right, store.learning.value[stage.listId], daysSince1970())
  const score = t(text.rightCount(right.length, stage.entries.length))
  return (
    <>
      <h3>{score}</h3>
      {missed.length > 0 && <p class="note">{t(text.missed)}</p>}
      {missed.length > 0 && <Cards entries={missed} />}
      {unanswered.length > 0 && <p class="note">{t(text.unansweredLine)}</p>}
      {unanswered.length > 0 && <Cards entries={unanswered} />}
      {resting > 0 && <p class="note">{t(text.resting(resting))}</p>}
      {list && <HandIn list={list} lesson={lessonsIn(list).find(({ id }) => id === stage.lesson?.id)} />}
    </>
  )
}

/** Offered once every word of the round's lesson is learned, or can get no further today. */
function NextLesson({ list, at }: { readonly list: WordList; readonly at: number }): JSX.Element | null {
  const games = useGames()
  const { store } = games
  const [done, next] = at < 0 ? [] : lessonsIn(list).slice(at)
  if (!done || !next) return null
  const [progress, today] = [store.learning.value[list.id], daysSince1970()]
  const { learned, total } = tallyOf(done.entries, progress, today)
  const play = (): void => {
    chooseLesson(store, list, next.id)
    playList(games, list)
  }
  return learned + countResting(done.entries, progress, today) === total ? (
    <Button label={text.nextLesson(next.name)} action="next-lesson" onClick={play} />
  ) : null
}

export function RoundOutcome({ run, stage }: PartProps<WordsStage>): JSX.Element {
  const games = useGames()
  const { store } = games
  const list = listById(store, stage.listId)
  const lessons = list ? lessonsIn(list) : []
  const at = lessons.findIndex(({ id }) => id === stage.lesson?.id)
  return (
    <>
      <RoundResult run={run} stage={stage} />
      {list ? (
        <Button
          main
          look="primary"
          label={text.nextRound}
          keys="N"
          action="next"
          onClick={() => games.start(nextRound(store, list, lessons[at]))}
        />
      ) : (
        <NextButton run={run} />
      )}
      {list && <NextLesson list={list} at={at} />}
    </>
  )
}
