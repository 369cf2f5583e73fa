import type { JSX } from 'preact'
import type { Choice, Reading } from '../../../formats/words/reading.ts'
import type { WordSource } from '../../../formats/words/source.ts'
import { t } from '../../i18n/translate.ts'
import { Toggle } from '../../ui/fields.tsx'
import { excerpt } from './excerpt.ts'
import { Select } from './Select.tsx'
import { text } from './text.ts'

interface ReadingChoicesProps {
  readonly source: WordSource
  readonly reading: Reading
  readonly choice: Choice
  readonly onChange: (choice: Choice) => void
}

/** Which cells are the words. */
export function ReadingChoices({ source, reading, choice, onChange }: ReadingChoicesProps): JSX.Element {
  const { sheet, columns, columnNames, unusedColumns, skipped } = reading
  const [front, back] = columns
  const options = columnNames.map((name, index) => `${index + 1} · ${excerpt(name)}`)
  const hasHead = skipped.some(({ reason }) => reason === 'title' || reason === 'header')
  const change = (changes: Choice): void => onChange({ ...choice, sheet, ...changes })
  return (
    <>
      {source.sheets.length > 1 && (
        <Select
          label={text.sheet}
          options={source.sheets.map(({ name }) => name)}
          value={sheet}
          onChange={(index) => onChange({ sheet: index })}
        />
      )}
      {options.length > 1 && (
        // Choosing the other side's column swaps the two.
        <div class="fields">
          <Select
            label={text.frontColumn}
            options={options}
            value={front}
            onChange={(index) => change({ columns: [index, index === back ? front : back] })}
          />
          <Select
            label={text.backColumn}
            options={options}
            value={back}
            onChange={(index) => change({ columns: [index === front ? back : front, index] })}
          />
        </div>
      )}
      {unusedColumns.length > 0 && (
        <p class="note list-question">{t(text.unused(unusedColumns.map((index) => options[index]!)))}</p>
      )}
      {(hasHead || choice.keepFirstRows) && (
        <Toggle
          label={text.keepFirstRows}
          value={choice.keepFirstRows === true}
          onChange={(keepFirstRows) => change({ keepFirstRows })}
        />
      )}
    </>
  )
}
