import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { guessLanguages, SIDE_LANGUAGES } from '../../../../../formats/words/language.ts'
import { t } from '../../../../i18n/translate.ts'
import { text as lists } from '../text.ts'
import { text } from './text.ts'
import type { Editing } from './use-editing.ts'

const SHORT_LIST = 200

/** The table's headings, each with its side's language: the guess, until one is chosen. */
export function Sides({ editing: { draft, words, change } }: { readonly editing: Editing }): JSX.Element {
  const { entries } = words
  // One cell cannot sway the guess for a long list, so it is not made again at every key.
  const cause = entries.length > SHORT_LIST ? `${entries.length} ${entries[0]}` : entries
  const guess = useMemo(() => guessLanguages(entries), [cause])
  const languages = draft.languages ?? guess

  function choose(column: number, tag: string): void {
    change({ ...draft, languages: column === 0 ? [tag, languages[1]] : [languages[0], tag] })
  }

  return (
    <div class="table-sides">
      {languages.map((chosen, column) => (
        <label key={column}>
          <span>{t(column === 0 ? lists.frontColumn : lists.backColumn)}</span>
          <select
            aria-label={t(column === 0 ? text.frontLanguage : text.backLanguage)}
            value={chosen}
            onChange={(event) => choose(column, event.currentTarget.value)}
          >
            {!SIDE_LANGUAGES.has(chosen) && <option value={chosen}>{chosen}</option>}
            {[...SIDE_LANGUAGES].map(([tag, name]) => (
              <option key={tag} value={tag}>
                {t(name)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  )
}
