import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** Draws an integer from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number

/** Arbitrary and different, so that each quarter of the state is its own hash of the seed. */
const STATE_SALTS = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98]

/** Integer arithmetic only, so a seed gives the same draws on every platform. */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plusFromState(STATE_SALTS.map((salt) => hash(seed, salt)))
  return (bound) => uniformInt(generator, 0, bound - 1)
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const chosen = random(last + 1)
    const item = result[chosen]!
    result[chosen] = result[last]!
    result[last] = item
  }
  return result
}

/** One of `items`, which must not be empty. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)]!
}

/** Runs MurmurHash3's finaliser on each code unit, so that similar seeds start far apart. */
function hash(text: string, salt: number): number {
  let state = salt
  for (let at = 0; at < text.length; at++) {
    state = (state + salt) ^ text.charCodeAt(at)
    state = Math.imul(state ^ (state >>> 16), 0x85ebca6b)
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35)
    state ^= state >>> 16
  }
  return state
}

/** A short name for a text. Stored data is keyed by it, so it must never change. */
export function hashOf(text: string): string {
  let [high, low] = [0x811c9dc5, 0x1b873593]
  for (const character of text) {
    high = Math.imul(high ^ character.codePointAt(0)!, 0x01000193)
    low = Math.imul(low ^ (high >>> 13), 0x85ebca6b)
  }
  return (high >>> 0).toString(36) + (low >>> 22).toString(36)
}
