import './lists.css'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { ENCODINGS, type Encoding } from '../../../../formats/decode-text.ts'
import {
  type Reading,
  type ReadingOptions,
  readEntries,
  requireEntries,
} from '../../../../formats/words/reading.ts'
import type { WordSource } from '../../../../formats/words/source.ts'
import { pickRound } from '../../../../game/word-choice.ts'
import { FEWEST_PAIRS } from '../../../../modes/words/round.ts'
import { LianliankanError } from '../../../../rules/error.ts'
import { ENCODING_NAMES } from '../../../i18n/encodings.ts'
import { t } from '../../../i18n/translate.ts'
import { Page } from '../../../ui/cards.tsx'
import { Toggle } from '../../../ui/fields.tsx'
import { Problem } from '../../../ui/Problem.tsx'
import { readWords } from '../../read.ts'
import { lettering } from '../names.ts'
import { excerpt, NameField, PagedTable, PairsTable, Select, tidyListName } from './controls.tsx'
import type { Content } from './table/draft.ts'
import { text } from './text.ts'

interface ReadingChoicesProps {
  readonly source: WordSource
  readonly reading: Reading
  readonly choice: ReadingOptions
  readonly onChange: (choice: ReadingOptions) => void
}

/** Which cells are the words. */
function ReadingChoices({ source, reading, choice, onChange }: ReadingChoicesProps): JSX.Element {
  const { sheet, columns, columnNames, unusedColumns, skipped } = reading
  const [front, back] = columns
  const options = columnNames.map((name, index) => `${index + 1} · ${excerpt(name)}`)
  const hasHead = skipped.some(({ reason }) => reason === 'title' || reason === 'header')
  const change = (changes: ReadingOptions): void => onChange({ ...choice, sheet, ...changes })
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

/** Both are `null` until the first answer. */
interface Loaded {
  readonly source: WordSource | null
  readonly error: unknown
}

function useSource(input: File | string, encoding: Encoding | undefined, known?: WordSource): Loaded {
  const [loaded, setLoaded] = useState<Loaded>({ source: known ?? null, error: null })
  useLayoutEffect(() => {
    if (known && !encoding) return
    const wanted = new AbortController()
    readWords(input, { encoding }, wanted.signal).then(
      ({ source }) => setLoaded({ source, error: null }),
      (error: unknown) => setLoaded({ source: null, error }),
    )
    return () => wanted.abort()
  }, [input, encoding, known])
  return loaded
}

function refusalOf(reading: Reading): unknown {
  try {
    requireEntries(reading)
    return null
  } catch (error) {
    return error
  }
}

function Rows({ reading: { entries, skipped } }: { readonly reading: Reading }): JSX.Element {
  return (
    <div class="stack">
      {entries.length > 0 && <PairsTable entries={entries} />}
      {skipped.length > 0 && (
        <PagedTable
          name="skipped"
          caption={text.skipped(skipped.length)}
          headings={[text.line, text.content, text.reason]}
          rows={skipped}
          cells={(row) => [row.line, excerpt(row.text), t(text.reasons[row.reason])]}
        />
      )}
    </div>
  )
}

interface PreviewProps {
  readonly input: File | string
  /** The input, if it has been read already. */
  readonly source?: WordSource
  /** Without it, the name is taken from the words' title or their file. */
  readonly name?: string | undefined
  /** Without it, no name is asked for. */
  readonly onRename?: (name: string) => void
  /** The buttons that take the words. */
  readonly children: (content: Content) => ComponentChildren
  readonly onBack: () => void
}

/** Shows what will be saved and what will not, and lets the player correct every guess. */
export function Preview({ input, onRename, onBack, children, ...given }: PreviewProps): JSX.Element {
  const [encoding, setEncoding] = useState<Encoding>()
  const [choice, setChoice] = useState<ReadingOptions>({})
  const { source, error } = useSource(input, encoding, given.source)
  const reading = useMemo(() => source && readEntries(source, choice), [source, choice])
  const entries = reading?.entries ?? []
  const roundSize = useMemo(
    () => pickRound(entries, ({ length }) => length <= FEWEST_PAIRS).length,
    [entries],
  )

  const fileName = typeof input === 'string' ? '' : input.name.replace(/\.[^.]*$/, '')
  const name = given.name ?? tidyListName(reading?.title ?? fileName)
  const shownEncoding = encoding ?? source?.encoding
  const isUndecoded = error instanceof LianliankanError && error.code === 'unknown-encoding'

  function chooseEncoding(index: number): void {
    setEncoding(ENCODINGS[index])
    setChoice({})
  }

  return (
    <Page wide={reading !== null} fromTop={reading !== null} title={lettering.list} onBack={onBack}>
      <div class={reading ? 'list-halves' : 'stack'}>
        <div class="stack">
          {!reading && error === null && <p class="soft centred">{t(text.reading)}</p>}
          {reading && onRename && <NameField value={name} onInput={onRename} />}
          {source && reading && (
            <ReadingChoices source={source} reading={reading} choice={choice} onChange={setChoice} />
          )}
          <Problem error={reading ? refusalOf(reading) : error} />
          {isUndecoded && <p class="note">{t(text.tryEncoding)}</p>}
          {(shownEncoding || isUndecoded) && (
            <Select
              key="encoding"
              label={text.encoding}
              options={ENCODINGS.map((each) => ENCODING_NAMES[each])}
              value={shownEncoding ? ENCODINGS.indexOf(shownEncoding) : -1}
              onChange={chooseEncoding}
            />
          )}
          {roundSize > 0 && roundSize < FEWEST_PAIRS && (
            <p class="note caution">{t(text.tooFew(FEWEST_PAIRS))}</p>
          )}
          {reading && reading.skipped.length > 0 && (
            <p class="note caution">{t(text.seeSkipped(reading.skipped.length))}</p>
          )}
          {children({ name: tidyListName(name), entries })}
        </div>
        {reading && <Rows reading={reading} />}
      </div>
    </Page>
  )
}
