import './words.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Phrase } from '../../../formats/phrase.ts'
import type { Entry } from '../../../game/word-list.ts'
import { answersOf, sideShown, type WordsStage } from '../../../modes/words/words.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDate, formatDuration, t } from '../../i18n/translate.ts'
import { useGames, useStore } from '../../play/games.ts'
import type { PartProps } from '../../play/mode-view.ts'
import { NextButton } from '../../play/results.tsx'
import { useTable } from '../../play/table.ts'
import type { Store } from '../../storage/store.ts'
import { Button } from '../../ui/Button.tsx'
import { useMark } from '../../ui/cards.tsx'
import { CopyButton } from '../../ui/transfer.tsx'
import { listById } from '../word-lists.ts'
import { nextRound, wordsSettings } from './rounds.ts'
import { text } from './text.ts'

/** The language to say a text in, or `null` for pinyin, sums and anything else that a voice would garble. */
function spokenLanguage(text: string): string | null {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return 'ja'
  if (/\p{sc=Han}/u.test(text)) return 'zh'
  return /^[a-z][a-z\d ,.'’!?;/()-]*$/i.test(text) ? 'en' : null
}

/** Only voices on the device: the others send the text to a server. Cantonese would teach the wrong sound. */
function voiceFor(text: string): SpeechSynthesisVoice | undefined {
  const language = spokenLanguage(text)
  const voices = globalThis.speechSynthesis?.getVoices() ?? []
  return voices.find(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language && !/HK|yue/i.test(lang),
  )
}

function speak(store: Store, text: string): void {
  const voice = store.settingsOf(wordsSettings).value.wordsSpoken && voiceFor(text)
  if (!voice) return
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 })
  speechSynthesis.cancel()
  speechSynthesis.speak(utterance)
}

/** Both sides of each word. Pressing a card speaks it, where there is a voice. */
function Cards({ entries }: { readonly entries: readonly Entry[] }): JSX.Element {
  const store = useStore()
  const ref = useMark<HTMLUListElement>('.dialog', entries.length > 12 && 'data-many-cards')
  return (
    <ul ref={ref} class="word-cards">
      {entries.map(([front, back]) => (
        <li key={front}>
          <button
            type="button"
            data-long={front.length + back.length > 24 || undefined}
            onClick={() => speak(store, spokenLanguage(front) ? front : back)}
          >
            <bdi>{front}</bdi>
            <bdi>{back}</bdi>
          </button>
        </li>
      ))}
    </ul>
  )
}

export function NewWords({ stage }: PartProps<WordsStage>): JSX.Element {
  return (
    <>
      <h3>{t(text.newWords(stage.fresh.length))}</h3>
      <Cards entries={stage.fresh.map((kind) => stage.entries[kind - 1]!)} />
    </>
  )
}

/** Speaks the word that is chosen, and after a mismatch shows the right answer until the next pair is made. */
export function Tutor({ run, stage }: PartProps<WordsStage>): JSX.Element {
  const store = useStore()
  const { session } = useTable()
  const answer = useSignal<Entry | null>(null)

  useLayoutEffect(() => {
    answer.value = null
    return session.on((event) => {
      const { board, tiles } = session.position.peek()
      if (event.type === 'select' || event.type === 'different') {
        const place = 'place' in event ? event.place : event.pair[1]
        speak(store, sideShown(stage, board.cells[place]!, tiles[place]!))
      }
      if (event.type === 'mismatch') answer.value = stage.entries[board.cells[event.pair[0]]! - 1]!
      if (event.type === 'match') answer.value = null
    })
  }, [run.id])

  return (
    <div class="right-answer" role="status">
      {answer.value && (
        <p>
          <bdi>{answer.value[0]}</bdi> → <bdi>{answer.value[1]}</bdi>
        </p>
      )}
    </div>
  )
}

function section(heading: Phrase, entries: readonly Entry[]): string[] {
  return entries.length > 0 ? [t(heading), ...entries.map(([front, back]) => `· ${front} → ${back}`)] : []
}

export function RoundResult({ run, stage }: PartProps<WordsStage>): JSX.Element {
  const { state } = run.game
  const { missed, right, unanswered } = answersOf(stage, state)
  const score = t(text.rightCount(right.length, stage.entries.length))
  const report = [
    `${t(titles.game)} · ${stage.listName} · ${formatDate(Date.now())}`,
    `${score} · ${formatDuration(state.elapsed / 1000)}`,
    ...section(text.missedLine, missed),
    ...section(text.unansweredLine, unanswered),
  ]
  return (
    <>
      <h3>{score}</h3>
      {missed.length > 0 && <p class="note">{t(text.missed)}</p>}
      {missed.length > 0 && <Cards entries={missed} />}
      {unanswered.length > 0 && <p class="note">{t(text.unansweredLine)}</p>}
      {unanswered.length > 0 && <Cards entries={unanswered} />}
      <CopyButton label={text.copy} text={report.join('\n')} />
    </>
  )
}

export function RoundOutcome({ run, stage }: PartProps<WordsStage>): JSX.Element {
  const games = useGames()
  const { store } = games
  const list = listById(store, stage.listId)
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
          onClick={() => games.start(nextRound(store, list))}
        />
      ) : (
        <NextButton run={run} />
      )}
    </>
  )
}
