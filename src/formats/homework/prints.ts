import { type Entry, entryKey, pictureOf } from '../../game/word-list.ts'
import { widthFor } from '../code.ts'

/** A few bits of the hash of each side. Either finds the word again once it has moved or its other side is corrected. */
export type Print = readonly [front: number, back: number]

interface Hashing {
  /** The bits of a side. */
  readonly width: number
  /** Chooses one of the hashes of that width. */
  readonly salt: number
}

/** Some words of a list, named in far less room than their text takes. */
export interface Prints extends Hashing {
  /** In order of their fronts. */
  readonly words: readonly Print[]
}

export const SALT_BITS = 4
export const WIDEST = 31
/** Beyond what tells a list's words apart. They make it rare that a word added later is taken for an old one. */
const SPARE_BITS = 4

/** 32 bits. */
export function numberOf(text: string): number {
  return Number.parseInt(entryKey([text, '']), 36) % 0xfffffffb
}

function hashesOf(entry: Entry): Print {
  const [front, back] = entry.map((side) => numberOf(pictureOf(side)?.source ?? side))
  return [front!, back!]
}

function cut(hash: number, { width, salt }: Hashing): number {
  const mixed = Math.imul(hash ^ Math.imul(salt, 0x9e3779b9), 0x85ebca6b)
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - width)
}

function printOf([front, back]: Print, hashing: Hashing): Print {
  return [cut(front, hashing), cut(back, hashing)]
}

function tellsApart(chosen: readonly Print[], all: readonly Print[], hashing: Hashing): boolean {
  return ([0, 1] as const).every((side) => {
    const owners = new Map(chosen.map((word) => [cut(word[side], hashing), word[side]]))
    return all.every((word) => (owners.get(cut(word[side], hashing)) ?? word[side]) === word[side])
  })
}

/** The shortest prints by which no side of `chosen` can be taken for another of the list. */
export function printsOf(chosen: readonly Entry[], list: readonly Entry[]): Prints {
  const [some, all] = [chosen.map(hashesOf), list.map(hashesOf)]
  let hashing = { width: widthFor(list.length) + SPARE_BITS, salt: 0 }
  while (hashing.width < WIDEST && !tellsApart(some, all, hashing)) {
    const salt = (hashing.salt + 1) % 2 ** SALT_BITS
    hashing = { width: hashing.width + Number(salt === 0), salt }
  }
  return { ...hashing, words: some.map((word) => printOf(word, hashing)).sort((a, b) => a[0] - b[0]) }
}

/** Finds words in the list as it is now. One that has gone, or could be either of two, is left out. */
export function finderIn(list: readonly Entry[]): (prints: Prints) => Entry[] {
  const hashes = list.map(hashesOf)
  return (prints) => {
    const wanted = new Set(prints.words.flat())
    const near = hashes
      .map((word, at) => ({ entry: list[at]!, print: printOf(word, prints) }))
      .filter(({ print }) => wanted.has(print[0]) || wanted.has(print[1]))
    const whole = (front: number, back: number): (typeof near)[number] | undefined =>
      near.find(({ print }) => print[0] === front && print[1] === back)
    // The teacher may have swapped the columns.
    const unchanged = prints.words.map(([front, back]) => whole(front, back) ?? whole(back, front))
    const others = near.filter((word) => !unchanged.includes(word))
    const found = prints.words.flatMap(([front, back], at) => {
      const same = unchanged[at]
      const fits = same ? [same] : others.filter(({ print }) => print[0] === front || print[1] === back)
      return fits.length === 1 ? [fits[0]!.entry] : []
    })
    return [...new Set(found)]
  }
}
