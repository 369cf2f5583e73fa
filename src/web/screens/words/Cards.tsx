import './words.css'
import type { JSX } from 'preact'
import type { WordsStage } from '../../../game/modes/words.ts'
import type { Entry } from '../../../game/words/list.ts'
import { t } from '../../i18n/translate.ts'
import { useMark } from '../../ui/use-mark.ts'
import type { PartProps } from '../play/mode-parts.ts'
import { speak, spokenLanguage } from './speech.ts'
import { text } from './text.ts'

/** Both sides of each word. Pressing a card speaks it, where there is a voice. */
export function Cards({ entries }: { readonly entries: readonly Entry[] }): JSX.Element {
  const ref = useMark<HTMLUListElement>('.dialog', entries.length > 12 && 'data-many-cards')
  return (
    <ul ref={ref} class="word-cards">
      {entries.map(([front, back]) => (
        <li key={front}>
          <button
            type="button"
            data-long={front.length + back.length > 24 || undefined}
            onClick={() => speak(spokenLanguage(front) ? front : back)}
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
