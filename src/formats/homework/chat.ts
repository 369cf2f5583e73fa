import type { WordList } from '../../game/word-list.ts'
import { LianliankanError } from '../../rules/error.ts'
import { codesIn, lettersOf } from '../code.ts'
import { listFormat } from '../words/list-code.ts'
import { marksOfList, type Result, resultFormat } from './result.ts'

/** A code that could not be read. */
export interface Unread {
  /** Counted from 1. */
  readonly line: number
  /** What stands before it, which usually says whose it is. */
  readonly text: string
  readonly reason: 'cut-short' | 'altered' | 'newer-version'
}

/** The code of a word list, which the teacher may have sent to the same chat. */
export interface ListInChat extends Pick<Result, 'list' | 'words'> {
  readonly code: string
}

/** All the homework in a text. */
export interface Chat {
  /** Each once, however often it was quoted or forwarded. */
  readonly results: readonly Result[]
  readonly unread: readonly Unread[]
  /** The last first. */
  readonly lists: readonly ListInChat[]
}

export const MOST_CODES = 10_000
const MOST_LISTS = 8

/** Letters that only happen to spell the opening are not followed by a version and a length. */
const LIKE_A_CODE = /^LLKHW(?:\d0|.{0,3}\d.*KLL)/
/** What is left of a code that has lost its opening. */
const TAIL = /^\W*[\dA-Z]{50,400}KLL\W*$/
const RUNS_ON = /[\dA-Z]{20}\W{0,9}$/
const LONGEST_QUOTE = 120

function quote(lines: readonly string[], at: number): string {
  const before = lines.slice(Math.max(0, at - 1), at + 1).map((line) => line.slice(0, 1000))
  const text = before.join(' ').replace(/([\dA-Z]{12})[\dA-Z]+/g, '$1…')
  const characters = [...text.replace(/[\s\p{C}]+/gu, ' ').trim()]
  return characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : '')
}

function reasonOf({ code }: LianliankanError, letters: string): Unread['reason'] {
  if (code === 'newer-version') return code
  // The closing that was found may be that of a later code of another kind.
  return code === 'code-cut-short' || /^.+LLK/.test(letters.split('KLL')[0]!) ? 'cut-short' : 'altered'
}

function tailsIn(lines: readonly string[]): number[] {
  const isTail = (line: string, at: number): boolean =>
    line.includes('KLL') &&
    TAIL.test(line) &&
    !line.includes('LLK') &&
    !RUNS_ON.test(lines[at - 1]?.slice(-30) ?? '')
  const tails: number[] = []
  for (let at = 0; at < lines.length; at++) if (isTail(lines[at]!, at)) tails.push(at)
  return tails
}

function listsIn(text: string): ListInChat[] {
  const lists: ListInChat[] = []
  let tries = 0
  for (const { letters, value } of codesIn(listFormat, text)) {
    if (!(value instanceof LianliankanError))
      lists.unshift({
        ...marksOfList({ ...value, id: '' } as WordList),
        code: letters.replace(/KLL.*/, 'KLL'),
      })
    if (++tries === MOST_LISTS) break
  }
  return lists
}

/** `null` if the text holds no result, whole or broken. */
export function findHomework(text: string): Chat | null {
  const all = lettersOf(text)
  if (!all.includes('LLKHW')) return null
  const lines = text.split(/\r\n?|\n/)
  const results = new Map<string, Result>()
  /** By what there is of the code on its first line. */
  const broken = new Map<string, readonly [at: number, reason: Unread['reason']]>()
  let count = 0
  for (const { line, letters, start, value } of codesIn(resultFormat, text)) {
    if (++count > MOST_CODES) {
      const message = `The text holds more than ${MOST_CODES} results. Open it in parts.`
      throw new LianliankanError('too-many-results', message, { limit: MOST_CODES })
    }
    if (!(value instanceof LianliankanError)) results.set(letters.replace(/KLL.*/, 'KLL'), value)
    else if (LIKE_A_CODE.test(letters.slice(0, 2000))) {
      const own = start.replace(/KLL.*/, '')
      if (!broken.has(own)) broken.set(own, [line, reasonOf(value, letters)])
    }
  }
  if (results.size + broken.size === 0) return null
  // A reply quotes only the start of a message, and a pupil may have sent the code again, whole.
  const whole = [...results.keys()].join(' ')
  const lost = [...broken].filter(([start, [, reason]]) => reason !== 'cut-short' || !whole.includes(start))
  const unread = [
    ...lost.map(([, where]) => where),
    ...tailsIn(lines).map((at) => [at, 'cut-short'] as const),
  ]
  return {
    results: [...results.values()],
    lists: all.includes('LLKWORDS') ? listsIn(text) : [],
    unread: unread
      .sort(([a], [b]) => a - b)
      .map(([at, reason]) => ({ line: at + 1, text: quote(lines, at), reason })),
  }
}
