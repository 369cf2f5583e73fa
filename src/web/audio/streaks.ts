/** The pairs in a row at which a streak gains a voice, and its line and petals grow richer. */
const RANKS = [3, 5, 10]

/** From 0, for an ordinary pair, to 3. */
export function streakRank(pairs: number): number {
  return RANKS.filter((least) => pairs >= least).length
}
