import { MAX_SIDE_LENGTH } from '../../game/word-list.ts'
import { GRAMMAR, isBalanced, maskBrackets } from './writing.ts'

/** What storage allows a side, however few characters it shows. */
const MAX_SIDE_UNITS = MAX_SIDE_LENGTH * 16
/** A flag, or a character with its accents and whatever is joined to it. `Intl.Segmenter` is many times slower. */
const CHARACTER =
  /\p{RI}{2}|.(?:\u200d\p{Extended_Pictographic}|[\u094d\u09cd]\p{L}|[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}\u0e33\u200d])*/suy

/** Where the first `count` characters end, as people count them. */
function endOf(text: string, count: number): number {
  if (/^[ -\u02ff\u3001\u3002\u4e00-\u9fff\uff01-\uff5e]*$/.test(text.slice(0, count + 1)))
    return Math.min(count, text.length)
  let end = 0
  CHARACTER.lastIndex = 0
  for (let left = count; left > 0 && CHARACTER.test(text); left--) end = CHARACTER.lastIndex
  return end
}

export function isTooLong(side: string): boolean {
  return (
    side.length > MAX_SIDE_LENGTH &&
    (side.length > MAX_SIDE_UNITS || endOf(side, MAX_SIDE_LENGTH) < side.length)
  )
}

/** Where a sense may end, from the surest place to the least. */
const SENSE_ENDS = [new RegExp(`[;；。]| (?=${GRAMMAR}|\\d[.)] ?\\D|[②-⑳]|[/|] )`, 'g'), /[,，、/]|\. /g]
const ONLY_LABELS = new RegExp(`^(?:${GRAMMAR}|\\P{L})*$`, 'u')

/** As many of a meaning's first senses as fit on a tile. If not even one does, its first words. */
export function firstSenses(meaning: string): string {
  const room = Math.min(endOf(meaning, MAX_SIDE_LENGTH), MAX_SIDE_UNITS)
  const mask = maskBrackets(meaning.slice(0, room * 3)).slice(0, room + 8)
  const lastBefore = (ends: RegExp, limit: number): string | undefined =>
    Array.from(mask.matchAll(ends), ({ index }) => (index <= limit ? meaning.slice(0, index) : ''))
      .findLast(
        (start) => start !== '' && isBalanced(start) && (start.length > 12 || !ONLY_LABELS.test(start)),
      )
      ?.replace(/[ ,，;；]+$/, '')
  for (const ends of SENSE_ENDS) {
    const senses = lastBefore(ends, room)
    if (senses) return senses
  }
  const most = Math.min(endOf(meaning, MAX_SIDE_LENGTH - 1), MAX_SIDE_UNITS - 1)
  return `${lastBefore(/ /g, most) ?? meaning.slice(0, most)}…`
}
