import type { Budget } from './budget.ts'

const FIRST_SLOTS = 64
const GROWTH = 2
const MOST_BYTES = 32 << 20
/** How many slots, from its own onwards, a position may be stored in. */
const WINDOW = 8
/** A tag is a hash with the number of tiles in its low bits. An unused slot has tag 0. */
const TILE_BITS = 10
const TILE_MASK = (1 << TILE_BITS) - 1

/**
 * Positions proved lost. Whole keys are compared, so it may forget a position but never invents one.
 * It starts small, and once at its limit it forgets those with the fewest tiles, which are cheapest to prove again.
 */
export class LostTable {
  private tags = new Int32Array(FIRST_SLOTS)
  private keys: Int32Array
  private used = 0
  private readonly width: number
  private readonly budget: Budget

  constructor(width: number, budget: Budget) {
    this.width = width
    this.budget = budget
    this.keys = new Int32Array(FIRST_SLOTS * width)
  }

  has(key: Int32Array, tiles: number): boolean {
    const { tags } = this
    const tag = tagOf(key, tiles)
    for (let probe = 0; probe < WINDOW; probe++) {
      const slot = ((tag >>> TILE_BITS) + probe) & (tags.length - 1)
      if (tags[slot] === 0) return false
      if (tags[slot] === tag && this.holds(slot, key)) return true
    }
    return false
  }

  add(key: Int32Array, tiles: number): void {
    const isCrowded = 2 * this.used > this.tags.length
    if (isCrowded && (this.tags.byteLength + this.keys.byteLength) * GROWTH <= MOST_BYTES) this.grow()
    this.store(tagOf(key, tiles), key, 0)
  }

  private holds(slot: number, key: Int32Array): boolean {
    const { keys, width } = this
    for (let word = 0; word < width; word++) if (keys[slot * width + word] !== key[word]) return false
    return true
  }

  private store(tag: number, source: Int32Array, start: number): void {
    const { tags, keys, width } = this
    let chosen = (tag >>> TILE_BITS) & (tags.length - 1)
    for (let probe = 1; probe < WINDOW && tags[chosen] !== 0; probe++) {
      const slot = ((tag >>> TILE_BITS) + probe) & (tags.length - 1)
      if ((tags[slot]! & TILE_MASK) < (tags[chosen]! & TILE_MASK)) chosen = slot
    }
    if (tags[chosen] === 0) this.used++
    tags[chosen] = tag
    for (let word = 0; word < width; word++) keys[chosen * width + word] = source[start + word]!
  }

  private grow(): void {
    const { tags, keys, width, budget } = this
    this.tags = new Int32Array(tags.length * GROWTH)
    this.keys = new Int32Array(keys.length * GROWTH)
    this.used = 0
    for (let slot = 0; slot < tags.length && !budget.stopped; slot++) {
      if (tags[slot] !== 0) this.store(tags[slot]!, keys, slot * width)
      budget.spend(width)
    }
  }
}

function tagOf(key: Int32Array, tiles: number): number {
  let hash = 0
  for (let word = 0; word < key.length; word++) {
    hash = Math.imul(hash ^ key[word]!, 0x9e3779b1)
    hash ^= hash >>> 15
  }
  return (Math.imul(hash, 0x85ebca6b) & ~TILE_MASK) | tiles
}
