import { readWithPinyin } from '../formats/words/pinyin-reading.ts'
import { chineseWordsOf } from '../formats/words/pinyin-words.ts'
import type { Reading } from '../formats/words/reading.ts'
import type { WordSource } from '../formats/words/source.ts'
import { CommandError } from './command.ts'

const MOST_LISTED = 200

/** What `--pinyin` reads, the lines that show it, and what it adds to `--json`. */
export function checkPinyin(
  source: WordSource,
  sheet: number,
): { reading: Reading; lines: string[]; facts: object } {
  const found = chineseWordsOf(source.sheets[sheet])
  if (!found) throw new CommandError('--pinyin takes a list of Chinese words alone, such as "天 地 人".')
  const reading = readWithPinyin(found, sheet)
  const others = new Map(
    reading.open.map(({ word, sounds }) => [
      word,
      sounds.flatMap(({ written, syllable, choices }) =>
        choices.filter((choice) => choice !== syllable).map((choice) => [written, choice]),
      ),
    ]),
  )
  const lines = reading.entries.slice(0, MOST_LISTED).map(([word, pinyin]) => {
    const also = others.get(word)?.map((other) => other.join(' '))
    return `${word}\t${pinyin}${also ? `\t(or ${also.join(', ')})` : ''}`
  })
  const more = reading.entries.length - lines.length
  return {
    reading: { ...reading, columnNames: ['Chinese', 'pinyin'] },
    lines: more > 0 ? [...lines, `And ${more} more, which --json lists.`] : lines,
    facts: { otherReadings: Object.fromEntries(others) },
  }
}

const HINT = 'These are Chinese words alone. --pinyin pairs each with its pinyin.'

/** The offer to a list that was checked without `--pinyin`. Where it has no pairs, that is the refusal. */
export function pinyinHint(source: WordSource, { sheet, entries }: Reading): string | null {
  if (!chineseWordsOf(source.sheets[sheet])) return null
  if (entries.length === 0) throw new CommandError(`The list has no word pairs. ${HINT}`)
  return HINT
}
