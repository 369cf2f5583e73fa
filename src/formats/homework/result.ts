import { identityOf, wordsMark } from '../../game/list-edition.ts'
import type { Tally } from '../../game/practice.ts'
import { MAX_LIST_ROWS, type WordList } from '../../game/word-list.ts'
import { BitReader, BitWriter, type CodeFormat, widthFor } from '../code.ts'
import { damaged } from '../versioned.ts'
import { numberOf, type Prints, printsOf, SALT_BITS, WIDEST } from './prints.ts'

/** What a pupil hands in. */
export interface Result extends Omit<Tally, 'missed'> {
  readonly pupil: string
  /** The `shortMark` of the list's identity. */
  readonly list: number
  /** That of its words, by which a list is known that came to the pupil without its identity. */
  readonly words: number
  /** The list's name, shortened, for a device that does not have the list. */
  readonly title: string
  /** Its `lessonTitle`, or empty for the whole list. */
  readonly lesson: string
  readonly missed: number
  /** Of the first `MOST_NAMED` that were missed. */
  readonly prints: Prints
}

export const LONGEST_NAME = 30
/** It keeps the longest result within the 2,000 characters of a chat message. */
export const MOST_NAMED = 120

/** In bytes, of which a Chinese character takes two. */
const TITLE_ROOM = 14
const LESSON_ROOM = 30
const MARK_BITS = 22
/** Minutes until the year 2225. */
const TIME_BITS = 27
const LONGEST_TEXT = 2 * LONGEST_NAME

export function shortMark(text: string): number {
  return numberOf(text) % 2 ** MARK_BITS
}

/** One line, with nothing that could hide in it or turn the text around it. */
function oneLine(name: string): string {
  const seen = name.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\ufffc]|(?![\u200c\u200d])\p{Cf}/gu, '')
  return seen.normalize('NFC').replace(/ +/g, ' ').trim()
}

export function tidyName(name: string): string {
  return [...oneLine(name)].slice(0, LONGEST_NAME).join('').trim()
}

/** Names that differ only by spaces, width or case are one pupil's. */
export function pupilKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase()
}

function fitting(characters: readonly string[], room: number): string[] {
  let left = room
  return characters.filter((character) => {
    left -= character < '\x80' ? 1 : 2
    return left >= 0
  })
}

/** The middle goes, since the names of a teacher's lists often differ only at their ends. */
function shortened(name: string, room: number): string {
  const characters = [...oneLine(name)]
  if (fitting(characters, room + 2).length === characters.length) return characters.join('')
  const start = fitting(characters, room / 2)
  const end = fitting(characters.reverse(), room / 2 + 1).reverse()
  return `${start.join('').trim()}…${end.join('').trim()}`
}

export function lessonTitle(name: string): string {
  return shortened(name, LESSON_ROOM)
}

export function marksOfList(list: WordList): Pick<Result, 'list' | 'words'> {
  return { list: shortMark(identityOf(list)), words: shortMark(wordsMark(list)) }
}

/** `tally` is of the words of the lesson, or of all if `lesson` is empty. */
export function resultOf(pupil: string, list: WordList, lesson: string, tally: Tally): Result {
  return {
    ...tally,
    at: Math.min(tally.at, 2 ** TIME_BITS - 1),
    pupil: tidyName(pupil),
    ...marksOfList(list),
    title: shortened(list.name, TITLE_ROOM),
    lesson: lessonTitle(lesson),
    missed: tally.missed.length,
    prints: printsOf(tally.missed.slice(0, MOST_NAMED), list.entries),
  }
}

/** Sweden writes its dates as ISO does. */
const CALENDAR = new Intl.DateTimeFormat('sv', { timeZone: 'UTC' })

/** The day on which it was last played, in the pupil's calendar, as 2030-01-31. */
export function dateOf({ at }: Pick<Result, 'at'>): string {
  return CALENDAR.format(at * 60_000)
}

/** A Chinese character takes 17 bits this way, and 23 by `BitWriter.text`. */
function writeText(bits: BitWriter, text: string): void {
  bits.whole(text.length)
  for (const unit of text.split('').map((each) => each.charCodeAt(0))) {
    bits.flag(unit > 0x7f)
    bits.fixed(unit, unit > 0x7f ? 16 : 7)
  }
}

function readText(bits: BitReader): string {
  const units = Array.from({ length: atMost(bits.whole(), LONGEST_TEXT) }, () =>
    bits.fixed(bits.flag() ? 16 : 7),
  )
  return String.fromCharCode(...units)
}

function atMost(count: number, most: number): number {
  if (count > most) throw damaged('a number is too large')
  return count
}

/** Fronts are written as the gaps between them, which are about this many bits long. */
function gapScale(width: number, count: number): number {
  return Math.max(0, width - widthFor(count + 1))
}

function writePrints(bits: BitWriter, { width, salt, words }: Prints): void {
  bits.fixed(width, widthFor(WIDEST + 1))
  bits.fixed(salt, SALT_BITS)
  words.forEach(([front, back], at) => {
    bits.whole(front - (words[at - 1]?.[0] ?? 0), gapScale(width, words.length))
    bits.fixed(back, width)
  })
}

function readPrints(bits: BitReader, count: number): Prints {
  const [width, salt] = [bits.fixed(widthFor(WIDEST + 1)), bits.fixed(SALT_BITS)]
  let front = 0
  const words = Array.from({ length: count }, () => {
    front = atMost(front + bits.whole(gapScale(width, count)), 2 ** width - 1)
    return [front, bits.fixed(width)] as const
  })
  return { width, salt, words }
}

export const resultFormat: CodeFormat<Result> = {
  tag: 'HW',
  version: 1,
  write(result) {
    const bits = new BitWriter()
    for (const text of [result.pupil, result.title, result.lesson]) writeText(bits, text)
    for (const mark of [result.list, result.words]) bits.fixed(mark, MARK_BITS)
    bits.fixed(result.at, TIME_BITS)
    bits.whole(result.total, 5)
    for (const count of [result.practised, result.learned, result.missed])
      bits.fixed(count, widthFor(result.total + 1))
    bits.flag(result.hasGap)
    writePrints(bits, result.prints)
    return bits.bytes()
  },
  read(bytes) {
    const bits = new BitReader(bytes)
    const [pupil, title, lesson] = [tidyName(readText(bits)), readText(bits), readText(bits)]
    if (!pupilKey(pupil)) throw damaged('it has no name')
    if (/\p{Cc}/u.test(title + lesson)) throw damaged('its title is not text')
    const [list, words, at] = [bits.fixed(MARK_BITS), bits.fixed(MARK_BITS), bits.fixed(TIME_BITS)]
    const total = atMost(bits.whole(5), MAX_LIST_ROWS)
    const count = (most: number): number => atMost(bits.fixed(widthFor(total + 1)), most)
    const practised = count(total)
    if (practised === 0) throw damaged('it has no words')
    const [learned, missed, hasGap] = [count(practised), count(practised), bits.flag()]
    const prints = readPrints(bits, Math.min(missed, MOST_NAMED))
    bits.requireEnd()
    return { pupil, title, lesson, list, words, at, total, practised, learned, missed, hasGap, prints }
  },
}
