import './pinyin.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import type { Phrase, Phrasebook } from '../../../../formats/phrase.ts'
import type { OpenWord, PinyinOptions, readWithPinyin } from '../../../../formats/words/pinyin-reading.ts'
import { chineseWordsOf } from '../../../../formats/words/pinyin-words.ts'
import type { Reading } from '../../../../formats/words/reading.ts'
import { NO_CONNECTION } from '../../../browser/connection.ts'
import { t } from '../../../i18n/translate.ts'
import { Choice, Toggle } from '../../../ui/fields.tsx'
import type { Words } from '../../read.ts'
import { Side } from '../../Side.tsx'
import { PagedTable } from './controls.tsx'

const text = {
  added: [
    'These are all Chinese, so each has been given its pinyin.',
    '已经给这些字词配好拼音。',
    '已經幫這些字詞配好拼音。',
  ],
  offered: [
    'These are all Chinese. Would you like each with its pinyin?',
    '这些都是汉字，要为它们配上拼音吗？',
    '這些都是漢字，要為它們配上拼音嗎？',
  ],
  fetching: ['Looking up the pinyin…', '正在查拼音…', '正在查拼音…'],
  otherSide: ['The other side', '另一面', '另一面'],
  pinyin: ['Add pinyin', '配上拼音', '配上拼音'],
  pairs: ['Pair as written', '按原样配对', '照原樣配對'],
  byCharacter: ['One character to a tile', '一张牌一个字', '一張牌一個字'],
  several: (count: number): Phrase => [
    `${count} with more than one reading`,
    `${count} 个有多音字`,
    `${count} 個有多音字`,
  ],
  check: [
    'Some can be read in more than one way. Tap the reading that you teach.',
    '有多音字，点一下就能换读音。',
    '有多音字，點一下就能換讀音。',
  ],
  word: ['Word', '字词', '字詞'],
  reading: ['Reading', '读音', '讀音'],
  readingOf: (character: string): Phrase => [
    `Reading of ${character}`,
    `“${character}”的读音`,
    `「${character}」的讀音`,
  ],
} satisfies Phrasebook

const ROWS_PER_PAGE = 5

interface ReadingsProps {
  readonly open: readonly OpenWord[]
  readonly onChoose: (word: string, syllables: readonly string[]) => void
}

function Readings({ open, onChoose }: ReadingsProps): JSX.Element {
  // A word mostly settles its characters' readings, so those that stand alone come first.
  const rows = [...open].sort((a, b) => Number(a.sounds.length > 1) - Number(b.sounds.length > 1))
  const choicesOf = ({ word, sounds }: OpenWord): JSX.Element => (
    <div key={word} class="pinyin-choices">
      {sounds.map(
        ({ written, syllable, choices }, at) =>
          choices.length > 1 && (
            <div key={at}>
              {sounds.length > 1 && <Side side={written} />}
              <Choice
                bare
                label={text.readingOf(written)}
                options={choices}
                value={syllable}
                show={(choice) => <span data-lettering="pinyin">{choice}</span>}
                onChange={(choice) =>
                  onChoose(
                    word,
                    sounds.map((each, index) => (index === at ? choice : each.syllable)),
                  )
                }
              />
            </div>
          ),
      )}
    </div>
  )
  return (
    <PagedTable
      name="readings"
      caption={text.several(open.length)}
      headings={[text.word, text.reading]}
      rows={rows}
      rowsPerPage={ROWS_PER_PAGE}
      cells={(row) => [<Side key="word" side={row.word} />, choicesOf(row)]}
    />
  )
}

interface Fetched {
  readonly read?: typeof readWithPinyin
  readonly hasFailed?: boolean
}

/** The dictionary is large, so it is fetched only once it is wanted. */
function useDictionary(isWanted: boolean): Fetched {
  const [fetched, setFetched] = useState<Fetched>({})
  useLayoutEffect(() => {
    if (!isWanted) return
    import('../../../../formats/words/pinyin-reading.ts').then(
      (module) => setFetched({ read: module.readWithPinyin }),
      () => setFetched({ hasFailed: true }),
    )
  }, [isWanted])
  return fetched
}

export interface PinyinOffer {
  /** The words are to have pinyin, so their reading as pairs does not count. */
  readonly isOn: boolean
  /** Missing until the dictionary has come. */
  readonly reading?: Reading | undefined
  readonly offer?: JSX.Element
  /** The choice among the readings of characters that have several. */
  readonly table?: JSX.Element | undefined
}

/** Offers pinyin as the other side, if what has been read is Chinese words alone. */
export function usePinyinOffer(words: Words | null): PinyinOffer {
  const found = useMemo(() => words && chineseWordsOf(words.source.sheets[words.reading.sheet]), [words])
  const [wish, setWish] = useState<boolean>()
  const [options, setOptions] = useState<PinyinOptions>({})
  const hasPairs = !!words && words.reading.entries.length > 0
  const isOn = !!found && (!hasPairs || (wish ?? !found.mayBePairs))
  const { read, hasFailed } = useDictionary(isOn)
  const reading = useMemo(
    () => (found && isOn ? read?.(found, words!.reading.sheet, options) : undefined),
    [found, isOn, read, options],
  )
  if (!found) return { isOn }

  function choose(word: string, syllables: readonly string[]): void {
    setOptions({ ...options, chosen: new Map(options.chosen).set(word, syllables) })
  }

  const open = reading?.open ?? []
  const state = !isOn ? text.offered : reading ? text.added : hasFailed ? NO_CONNECTION : text.fetching
  const offer = (
    <div class="pinyin-offer" data-pinyin-offer>
      <p role="status">{t(state)}</p>
      {open.length > 0 && <p class="note">{t(text.check)}</p>}
      {hasPairs && (
        <Choice
          bare
          label={text.otherSide}
          options={[true, false]}
          value={isOn}
          show={(each) => t(each ? text.pinyin : text.pairs)}
          onChange={setWish}
        />
      )}
      {isOn && found.words.some((word) => [...word.text].length > 1) && (
        <Toggle
          label={text.byCharacter}
          value={options.byCharacter ?? found.isRunTogether}
          onChange={(byCharacter) => setOptions({ ...options, byCharacter })}
        />
      )}
    </div>
  )
  return {
    isOn,
    reading,
    offer,
    table: open.length > 0 ? <Readings open={open} onChoose={choose} /> : undefined,
  }
}
