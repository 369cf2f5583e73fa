import { isPinyin } from '../../../../../formats/words/pinyin.ts'
import { type Entry, pictureOf } from '../../../../../game/word-list.ts'
import { type Draft, isPair, withPairs } from './draft.ts'

const CHINESE = /^\s*\p{sc=Han}[\p{sc=Han}\p{P}\s]*$/u
const BEFORE_MEANING = ' · '

/** Which side of a pair is Chinese and has no pinyin opposite it yet, or -1. */
function sideWanting(pair: Entry): number {
  const column = pair.findIndex((side) => CHINESE.test(side))
  const other = pair[1 - column] ?? ''
  return column < 0 || pictureOf(other) || isPinyin(other.split(BEFORE_MEANING)[0]!) ? -1 : column
}

/** Enough rows to judge by at every key, with the last among them, where words are added. */
const ROWS_SEEN = 50

export function wantsPinyin({ rows }: Draft): boolean {
  const seen = [...rows.slice(0, ROWS_SEEN), ...rows.slice(-ROWS_SEEN)]
  return seen.some((row) => isPair(row) && sideWanting(row) >= 0)
}

/** Fills the empty sides opposite Chinese words. If there are none, it goes before each meaning: `māo · cat`. */
export function withPinyin(draft: Draft, pinyinOf: (word: string) => string): Draft {
  const hasGap = (pair: Entry): boolean => pair.some((side) => side.trim() === '')
  const fillsGaps = draft.rows.some((row) => isPair(row) && hasGap(row) && sideWanting(row) >= 0)
  return withPairs(draft, (pair) => {
    const column = fillsGaps && !hasGap(pair) ? -1 : sideWanting(pair)
    const pinyin = column >= 0 && pinyinOf(pair[column]!)
    const other = pair[1 - column]!
    // Pinyin in the neutral tone has no mark to know it by.
    if (!pinyin || other.split(BEFORE_MEANING)[0] === pinyin) return pair
    const written = fillsGaps ? pinyin : pinyin + BEFORE_MEANING + other
    return column === 0 ? [pair[0], written] : [written, pair[1]]
  })
}
