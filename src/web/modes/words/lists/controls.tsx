import type { ComponentChildren, JSX } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { Phrase } from '../../../../formats/phrase.ts'
import { MAX_LIST_NAME_LENGTH, type WordList } from '../../../../game/word-list.ts'
import { t } from '../../../i18n/translate.ts'
import { Button } from '../../../ui/Button.tsx'
import { Field } from '../../../ui/fields.tsx'
import { Side } from '../../Side.tsx'
import { text } from './text.ts'

export function tidyListName(typed: string): string {
  const name = [...typed.replace(/\s+/g, ' ').trim()].slice(0, MAX_LIST_NAME_LENGTH).join('')
  return name || t(text.untitled)
}

interface NameFieldProps {
  readonly value: string
  readonly onInput: (typed: string) => void
}

export function NameField({ value, onInput }: NameFieldProps): JSX.Element {
  return (
    <Field label={text.name}>
      <input
        type="text"
        class="list-name"
        autoComplete="off"
        maxLength={MAX_LIST_NAME_LENGTH}
        placeholder={t(text.untitled)}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </Field>
  )
}

interface SelectProps {
  readonly label: Phrase
  readonly options: readonly string[]
  /** The chosen option's index, or -1 while there is none. */
  readonly value: number
  readonly onChange: (index: number) => void
}

export function Select({ label, options, value, onChange }: SelectProps): JSX.Element {
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {value < 0 && (
          <option key="none" value={-1} disabled>
            {t(text.choose)}
          </option>
        )}
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option}
          </option>
        ))}
      </select>
    </Field>
  )
}

const MOST_SHOWN = 80

/** Enough of a cell or a row to know it by: a refused one may be megabytes long. */
export function excerpt(text: string): string {
  if (text.length <= MOST_SHOWN) return text
  return `${text.slice(0, MOST_SHOWN).replace(/\p{Surrogate}$/u, '')}…`
}

const ROWS_PER_PAGE = 10

interface PagedTableProps<Row> {
  /** The page hook, `data-table`. */
  readonly name: string
  readonly caption: Phrase
  readonly headings: readonly Phrase[]
  readonly rows: readonly Row[]
  readonly cells: (row: Row, index: number) => readonly ComponentChildren[]
  readonly rowsPerPage?: number
  /** The heading that stands above a row, if one does. */
  readonly headingAt?: (index: number, isFirstShown: boolean) => string | undefined
}

/** Draws one page at a time, so that the longest list costs no more than a short one. */
export function PagedTable<Row>(props: PagedTableProps<Row>): JSX.Element {
  const { name, caption, headings, rows, cells, rowsPerPage = ROWS_PER_PAGE, headingAt } = props
  const captionId = useId()
  const [wanted, turnTo] = useState(1)
  const pages = Math.ceil(rows.length / rowsPerPage)
  const page = Math.max(1, Math.min(wanted, pages))
  const first = (page - 1) * rowsPerPage
  return (
    <section class="paged" data-table={name} aria-labelledby={captionId}>
      <header>
        <h2 id={captionId}>{t(caption)}</h2>
        {pages > 1 && (
          <div class="pager">
            <Button look="round" icon="back" label={text.earlier} onClick={() => turnTo(page - 1 || pages)} />
            <input
              type="number"
              min={1}
              max={pages}
              aria-label={t(text.page)}
              value={page}
              onChange={(event) => turnTo(Math.trunc(event.currentTarget.valueAsNumber) || 1)}
            />
            <span class="note">/ {pages}</span>
            <Button look="round" icon="next" label={text.later} onClick={() => turnTo((page % pages) + 1)} />
          </div>
        )}
      </header>
      <table aria-labelledby={captionId}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {t(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(first, first + rowsPerPage).flatMap((row, index) => {
            const heading = headingAt?.(first + index, index === 0)
            return [
              heading && (
                <tr key={`heading ${index}`} class="lesson">
                  <th colSpan={headings.length}>
                    <bdi>{heading}</bdi>
                  </th>
                </tr>
              ),
              <tr key={index}>
                {cells(row, first + index).map((cell, column) => (
                  <td key={column}>{typeof cell === 'string' ? <bdi>{cell}</bdi> : cell}</td>
                ))}
              </tr>,
            ]
          })}
        </tbody>
      </table>
    </section>
  )
}

export function PairsTable({ entries, lessons = [] }: Pick<WordList, 'entries' | 'lessons'>): JSX.Element {
  return (
    <PagedTable
      name="pairs"
      caption={
        lessons.length > 1 ? text.pairsInLessons(entries.length, lessons.length) : text.pairs(entries.length)
      }
      headings={[text.number, text.frontColumn, text.backColumn]}
      rows={entries}
      cells={(entry, index) => [
        index + 1,
        ...entry.map((side, column) => <Side key={column} side={side} among={entries} />),
      ]}
      // A page that begins within a lesson says which.
      headingAt={(index, isFirstShown) =>
        lessons.filter(({ from }) => (isFirstShown ? from <= index : from === index)).at(-1)?.name
      }
    />
  )
}
