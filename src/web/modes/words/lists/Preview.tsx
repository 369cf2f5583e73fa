import './lists.css'
import type { ComponentChildren, JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { ENCODINGS } from '../../../../formats/decode-text.ts'
import type { SharedList } from '../../../../formats/words/list-code.ts'
import { type Reading, requireEntries } from '../../../../formats/words/reading.ts'
import { requireSheet, type WordSource } from '../../../../formats/words/source.ts'
import { pickRound } from '../../../../game/word-choice.ts'
import { FEWEST_PAIRS } from '../../../../modes/words/round.ts'
import { LianliankanError } from '../../../../rules/error.ts'
import { ENCODING_NAMES } from '../../../i18n/encodings.ts'
import { t } from '../../../i18n/translate.ts'
import { Page } from '../../../ui/Page.tsx'
import { Problem } from '../../../ui/Problem.tsx'
import type { WordOptions } from '../../read.ts'
import { lettering } from '../names.ts'
import { NameField, PairsTable, Select, tidyListName } from './controls.tsx'
import { usePinyinOffer } from './PinyinOffer.tsx'
import { Doubts, LinesTable, ReadingChoices, SheetChoice, SkippedTable } from './reading-parts.tsx'
import type { Content, Words } from './table/draft.ts'
import { text } from './text.ts'
import { useWords } from './use-words.ts'

function refusalOf(source: WordSource, reading: Reading): unknown {
  try {
    requireSheet(source, reading.sheet)
    requireEntries(reading)
    return null
  } catch (error) {
    return error
  }
}

function wordsOf({ entries, lessons = [], languages }: Words): Words {
  return { entries, ...(lessons.length > 0 && { lessons }), ...(languages && { languages }) }
}

interface PreviewProps {
  readonly input: File | string
  /** Without it, the name is taken from the words' title or their file. */
  readonly name?: string | undefined
  /** Without it, no name is asked for. */
  readonly onRename?: (name: string) => void
  /** The buttons that take the words. */
  readonly children: (content: Content) => ComponentChildren
  /** The page to show instead, if the input is a list that was handed out. */
  readonly ifShared?: (list: SharedList) => JSX.Element
  readonly onBack: () => void
}

/** Shows what will be saved and what will not, and lets the player correct every guess. */
export function Preview({
  input,
  onRename,
  onBack,
  children,
  ifShared,
  ...given
}: PreviewProps): JSX.Element {
  const [options, setOptions] = useState<WordOptions>({})
  const { words: read, error, isBusy, encodings } = useWords(input, options)
  const pinyin = usePinyinOffer(read)
  const source = read?.source
  const reading = pinyin.isOn ? pinyin.reading : read?.reading
  const shared = source?.shared
  const words = useMemo(() => wordsOf(shared ?? reading ?? { entries: [] }), [shared, reading])
  const roundSize = useMemo(
    () => pickRound(words.entries, ({ length }) => length <= FEWEST_PAIRS).length,
    [words],
  )
  if (shared && ifShared) return ifShared(shared)

  const fileName = typeof input === 'string' ? '' : input.name.replace(/\.[^.]*$/, '')
  const name = given.name ?? tidyListName(reading?.title ?? fileName)
  const encoding = options.encoding ?? source?.encoding
  const isUndecoded = error instanceof LianliankanError && error.code === 'unknown-encoding'
  const choices = read && !shared && { ...read, options, onChange: setOptions }
  const isMostlySkipped = reading?.doubts.some(({ kind }) => kind === 'left-out')

  return (
    <Page wide={read !== null} fromTop={read !== null} title={lettering.list} onBack={onBack}>
      <div class={read ? 'list-halves' : 'stack'} aria-busy={isBusy || undefined}>
        <div class="stack">
          {!read && isBusy && <p class="soft centred">{t(text.reading)}</p>}
          {pinyin.offer}
          {choices && !pinyin.isOn && <Doubts {...choices} encodings={encodings} />}
          {read && onRename && <NameField value={name} onInput={onRename} />}
          {choices && <SheetChoice {...choices} />}
          {choices && !pinyin.isOn && <ReadingChoices {...choices} />}
          <Problem error={source && reading ? refusalOf(source, reading) : error} />
          {isUndecoded && <p class="note">{t(text.tryEncoding)}</p>}
          {(encoding || isUndecoded) && !shared && (
            <Select
              key="encoding"
              label={text.encoding}
              options={ENCODINGS.map((each) => ENCODING_NAMES[each])}
              value={encoding ? ENCODINGS.indexOf(encoding) : -1}
              onChange={(index) => setOptions({ encoding: ENCODINGS[index] })}
            />
          )}
          {roundSize > 0 && roundSize < FEWEST_PAIRS && onRename && (
            <p class="note caution">{t(text.tooFew(FEWEST_PAIRS))}</p>
          )}
          {reading && reading.skipped.length > 0 && !isMostlySkipped && (
            <p class="note caution">{t(text.seeSkipped(reading.skipped.length))}</p>
          )}
          {/* Nothing is taken of a reading that is about to be replaced. */}
          <fieldset class="stack list-actions" disabled={isBusy}>
            {children({ name: tidyListName(name), ...words })}
          </fieldset>
        </div>
        {reading && (
          <div class="stack">
            {pinyin.table}
            {!shared && <LinesTable name="doubtful" reading={reading} />}
            {isMostlySkipped && <SkippedTable reading={reading} />}
            <LinesTable name="shortened" reading={reading} />
            {words.entries.length > 0 && <PairsTable {...words} />}
            {!isMostlySkipped && <SkippedTable reading={reading} />}
          </div>
        )}
      </div>
    </Page>
  )
}
