export const MAX_SIDE_LENGTH = 60
export const MAX_LIST_ROWS = 20_000
export const MAX_LIST_NAME_LENGTH = 60

/** The two sides of a word. Both are always plain text. */
export type Entry = readonly [front: string, back: string]

export interface WordList {
  readonly id: string
  readonly name: string
  readonly entries: readonly Entry[]
}

/** Sides that a player could not tell apart by meaning are one side: `Tea` and `tea`, `１２` and `12`. */
export function sideKey(side: string): string {
  return side.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim()
}

/** Names an entry in a learner's progress by its content, so that editing or reordering its list loses nothing. */
export function entryKey(entry: Entry): string {
  let [high, low] = [0x811c9dc5, 0x1b873593]
  for (const character of entry.join('\t')) {
    high = Math.imul(high ^ character.codePointAt(0)!, 0x01000193)
    low = Math.imul(low ^ (high >>> 13), 0x85ebca6b)
  }
  return (high >>> 0).toString(36) + (low >>> 22).toString(36)
}
