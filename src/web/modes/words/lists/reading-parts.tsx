import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Encoding } from '../../../../formats/decode-text.ts'
import type { Reading, SkipReason } from '../../../../formats/words/reading.ts'
import { t } from '../../../i18n/translate.ts'
import { Button } from '../../../ui/Button.tsx'
import { Toggle } from '../../../ui/fields.tsx'
import type { WordOptions, Words } from '../../read.ts'
import { Side } from '../../Side.tsx'
import { excerpt, PagedTable, Select } from './controls.tsx'
import { text } from './text.ts'

interface ChoiceProps extends Words {
  readonly options: WordOptions
  readonly onChange: (options: WordOptions) => void
}

/** Which cells are the words. */
export function ReadingChoices({ reading, options, onChange }: ChoiceProps): JSX.Element {
  const { sheet, columns, columnNames, unusedColumns, skipped, shortened } = reading
  const [front, back] = columns
  const names = columnNames.map((name, index) => `${index + 1} · ${excerpt(name)}`)
  const count = (wanted: SkipReason): number => skipped.filter(({ reason }) => reason === wanted).length
  const [long, hidden] = [count('too-long'), count('hidden')]
  const change = (changes: WordOptions): void => onChange({ ...options, sheet, ...changes })
  return (
    <>
      {names.length > 1 && (
        // Choosing the other side's column swaps the two.
        <div class="fields">
          <Select
            label={text.frontColumn}
            options={names}
            value={front}
            onChange={(index) => change({ columns: [index, index === back ? front : back] })}
          />
          <Select
            label={text.backColumn}
            options={names}
            value={back}
            onChange={(index) => change({ columns: [index === front ? back : front, index] })}
          />
        </div>
      )}
      {unusedColumns.length > 0 && (
        <p class="note list-question">{t(text.unused(unusedColumns.map((index) => names[index]!)))}</p>
      )}
      {(long > 0 || options.shorten) && (
        <Toggle
          label={text.shorten}
          note={options.shorten ? text.shortened(shortened.length) : text.tooLong(long)}
          value={options.shorten === true}
          onChange={(shorten) => change({ shorten })}
        />
      )}
      {(hidden > 0 || options.includeHidden) && (
        <Toggle
          label={text.includeHidden}
          {...(hidden > 0 && { note: text.hiddenRows(hidden) })}
          value={options.includeHidden === true}
          onChange={(includeHidden) => change({ includeHidden })}
        />
      )}
      {(count('title') + count('header') > 0 || options.keepFirstRows) && (
        <Toggle
          label={text.keepFirstRows}
          value={options.keepFirstRows === true}
          onChange={(keepFirstRows) => change({ keepFirstRows })}
        />
      )}
    </>
  )
}

/** Says why the reading may be wrong, and leads round the others. It stays once used, as the way back. */
export function Doubts(props: ChoiceProps & { readonly encodings: readonly Encoding[] }): JSX.Element | null {
  const { source, reading, options, encodings, onChange } = props
  const [hasTried, setTried] = useState(false)
  const doubts = reading.doubts.filter(({ kind }) => kind !== 'encoding')
  const offersNext =
    hasTried || (reading.next !== null && (doubts.length > 0 || reading.entries.length === 0))
  if (doubts.length === 0 && encodings.length === 0 && !offersNext) return null

  function readAgain(): void {
    const { encoding, shorten = false, includeHidden = false } = options
    setTried(true)
    onChange({ encoding, ...(reading.next ?? { sheet: reading.sheet, shorten, includeHidden }) })
  }

  const nextEncoding = encodings[(encodings.indexOf(source.encoding!) + 1) % encodings.length]
  return (
    <div class="list-notice" data-doubts>
      <p role="status">
        <b>{t(doubts.length > 0 ? text.doubtful : text.looksRight)}</b>
        {doubts.map(({ kind }) => (
          <span key={kind}>{t(text.doubts[kind])}</span>
        ))}
        {nextEncoding && <span>{t(text.doubts.encoding)}</span>}
      </p>
      {nextEncoding && (
        <Button
          label={text.nextEncoding}
          action="next-encoding"
          onClick={() => onChange({ encoding: nextEncoding })}
        />
      )}
      {offersNext && (
        <Button
          label={reading.next ? text.nextReading : text.firstReading}
          action="next-reading"
          onClick={readAgain}
        />
      )}
    </div>
  )
}

/** The pairs that were read from these lines. */
export function LinesTable({
  reading,
  name,
}: {
  readonly reading: Reading
  readonly name: 'doubtful' | 'shortened'
}): JSX.Element | null {
  const { entries, lines, doubts, shortened } = reading
  const wanted = new Set(
    name === 'shortened'
      ? shortened
      : doubts.flatMap((doubt) => (doubt.kind === 'left-out' ? [] : doubt.lines)),
  )
  const rows = wanted.size > 0 ? [...entries.keys()].filter((at) => wanted.has(lines[at]!)) : []
  if (rows.length === 0) return null
  return (
    <PagedTable
      name={name}
      caption={name === 'shortened' ? text.shortened(rows.length) : text.toCheck(rows.length)}
      headings={[text.line, text.frontColumn, text.backColumn]}
      rows={rows}
      rowsPerPage={5}
      cells={(at) => [
        lines[at]!,
        ...entries[at]!.map((side, column) => <Side key={column} side={side} among={entries} />),
      ]}
    />
  )
}

export function SkippedTable({ reading: { skipped } }: { readonly reading: Reading }): JSX.Element | null {
  if (skipped.length === 0) return null
  return (
    <PagedTable
      name="skipped"
      caption={text.skipped(skipped.length)}
      headings={[text.line, text.content, text.reason]}
      rows={skipped}
      cells={(row) => [row.line, excerpt(row.text), t(text.reasons[row.reason])]}
    />
  )
}

export function SheetChoice({ source, reading, onChange }: ChoiceProps): JSX.Element | null {
  if (source.sheets.length < 2) return null
  return (
    <Select
      label={text.sheet}
      options={source.sheets.map(({ name }) => name)}
      value={reading.sheet}
      onChange={(sheet) => onChange({ sheet })}
    />
  )
}
