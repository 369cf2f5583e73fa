import { dueDay, type Entry, entryKey, isDue, LAST_BOX, type Progress } from './word-list.ts'

/** Sides that a player could not tell apart by meaning are one side: `Tea` and `tea`, `１２` and `12`. */
export function sideKey(side: string): string {
  return side.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim()
}

/** Due words, the weakest first; then new ones, in the list's order; then the rest, the soonest due first. */
export function inOrderOfNeed(entries: readonly Entry[], progress: Progress, today: number): Entry[] {
  const ranked = entries.map((entry) => {
    const standing = progress[entryKey(entry)]
    const need = !standing
      ? LAST_BOX + 1
      : isDue(standing, today)
        ? standing[0]
        : LAST_BOX + 1 + dueDay(standing) - today
    return { entry, need }
  })
  return ranked.sort((a, b) => a.need - b.need).map(({ entry }) => entry)
}

/** Takes entries in order for as long as `fits` allows, passing over any that shares a side with one taken. */
export function pickRound(candidates: readonly Entry[], fits: (round: readonly Entry[]) => boolean): Entry[] {
  const round: Entry[] = []
  const sides = new Set<string>()
  for (const entry of candidates) {
    const keys = entry.map(sideKey)
    if (keys.some((key) => sides.has(key))) continue
    if (!fits([...round, entry])) break
    round.push(entry)
    for (const key of keys) sides.add(key)
  }
  return round
}
