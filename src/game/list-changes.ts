import { type Entry, entryKey, type Progress, pictureOf, type Standing } from './word-list.ts'

export interface ListChanges {
  readonly corrected: readonly (readonly [before: Entry, after: Entry])[]
  readonly added: readonly Entry[]
  readonly removed: readonly Entry[]
}

/** Case, accents, tones, spaces and punctuation aside. */
function bare(side: string): string {
  return (
    side
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}\p{Z}\p{P}]/gu, '') || side
  )
}

/** What a corrected word may have in common with its earlier self, the surest first. */
const LIKENESSES: readonly ((entry: Entry) => string)[] = [
  (entry) => entry.map(bare).sort().join('\t'),
  ([front]) => pictureOf(front)?.source ?? front,
  ([, back]) => pictureOf(back)?.source ?? back,
  ([front]) => bare(front),
  ([, back]) => bare(back),
]

/** Beyond so many comparisons, a list has been rewritten rather than corrected. */
const MOST_COMPARED = 10_000

/** Whether they differ in one short stretch. Another number is another word. */
function isSlip(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length)
  let [head, tail] = [0, 0]
  while (head < shorter && a[head] === b[head]) head++
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++
  const differing = Math.max(a.length, b.length) - head - tail
  return differing <= 2 && differing <= head + tail && a.replace(/\D/g, '') === b.replace(/\D/g, '')
}

/** Order counts for nothing. A word is corrected if it keeps one side, or has a slip mended on both. */
export function changesBetween(before: readonly Entry[], after: readonly Entry[]): ListChanges {
  const onlyIn = (these: readonly Entry[], those: readonly Entry[]): Set<Entry> => {
    const keys = new Set(those.map(entryKey))
    return new Set(these.filter((entry) => !keys.has(entryKey(entry))))
  }
  const [removed, added] = [onlyIn(before, after), onlyIn(after, before)]
  const corrected: [Entry, Entry][] = []
  function pair(old: Entry, now: Entry | undefined): void {
    if (!now) return
    corrected.push([old, now])
    removed.delete(old)
    added.delete(now)
  }
  for (const likeness of LIKENESSES) {
    const alike = new Map<string, Entry[]>()
    for (const entry of [...added].reverse()) {
      const key = likeness(entry)
      if (!alike.get(key)?.push(entry)) alike.set(key, [entry])
    }
    for (const old of removed) pair(old, alike.get(likeness(old))?.pop())
  }
  if (removed.size * added.size <= MOST_COMPARED) {
    for (const old of removed)
      pair(
        old,
        [...added].find(([front, back]) => isSlip(old[0], front) && isSlip(old[1], back)),
      )
  }
  return { corrected, added: [...added], removed: [...removed] }
}

export function laterStanding(a: Standing, b: Standing): Standing {
  return (b[1] - a[1] || b[0] - a[0]) > 0 ? b : a
}

/** Moves the standing of each corrected word to its new spelling. The same object if there is none to move. */
export function carryProgress(progress: Progress, { corrected }: ListChanges): Progress {
  const moves = corrected.map((pair) => pair.map(entryKey)).filter(([from]) => progress[from!])
  if (moves.length === 0) return progress
  const carried = new Map(Object.entries(progress))
  for (const [from, to] of moves) {
    const standing = progress[from!]!
    carried.set(to!, laterStanding(standing, progress[to!] ?? standing))
    carried.delete(from!)
  }
  return Object.fromEntries(carried)
}

/** What has become of a word: itself, its correction, or `null` if it is gone. */
export function successorIn({ corrected, removed }: ListChanges): (entry: Entry) => Entry | null {
  const successors = new Map<string, Entry | null>([
    ...corrected.map(([old, now]) => [entryKey(old), now] as const),
    ...removed.map((old) => [entryKey(old), null] as const),
  ])
  return (entry) => (successors.has(entryKey(entry)) ? successors.get(entryKey(entry))! : entry)
}

/**
 * A stage that plays words of this list, with their corrections; any other stage as it is. `null` if it cannot go
 * on, because a word is gone or two tiles would now read the same.
 */
export function correctedStage<S extends object>(stage: S, listId: string, changes: ListChanges): S | null {
  const round: { readonly listId?: string; readonly entries?: readonly Entry[] } = stage
  if (round.listId !== listId || !round.entries) return stage
  const entries = round.entries.map(successorIn(changes))
  if (entries.every((entry, at) => entry === round.entries![at])) return stage
  const isClear = new Set(entries.flat()).size >= new Set(round.entries.flat()).size
  return isClear && !entries.includes(null) ? { ...stage, entries } : null
}
