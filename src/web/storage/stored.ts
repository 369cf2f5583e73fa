import { type Signal, signal, untracked } from '@preact/signals'
import { decode, encode, type Format } from '../../formats/versioned.ts'
import { LianliankanError } from '../../rules/error.ts'
import type { Texts } from './texts.ts'

/** A value that outlives the page. It is read when first wanted, so a long history does not slow the start. */
export class Stored<T> {
  readonly #texts: Texts
  readonly #key: string
  readonly #format: Format<NonNullable<T>>
  readonly #empty: T
  readonly #current: Signal<T>
  /** The text last read or written, to notice another tab's changes; `undefined` before the first read. */
  #seen: string | null | undefined
  /** The stored text must stay as it is, and changes live in memory only. */
  #untouchable = false

  /** `empty` stands in while nothing is stored. */
  constructor(texts: Texts, key: string, format: Format<NonNullable<T>>, empty: T) {
    this.#texts = texts
    this.#key = key
    this.#format = format
    this.#empty = empty
    this.#current = signal(empty)
    texts.watch(() => this.#seen === undefined || this.latest())
  }

  /** As a signal: whoever reads it follows its changes, from this tab or another. */
  get value(): T {
    if (this.#seen === undefined) untracked(() => this.latest())
    return this.#current.value
  }

  get isWritable(): boolean {
    return !this.#untouchable
  }

  /** What is stored at this instant, even if word of another tab's change has not come yet. */
  latest(): T {
    const texts = this.#texts.read(this.#key)
    const [text = null] = texts
    if (text !== this.#seen) {
      this.#seen = text
      this.#untouchable = false
      this.#current.value = this.#firstReadable(texts)
    }
    return this.#current.peek()
  }

  /** Changes the latest stored value, not this tab's memory of it. `null` removes it. */
  update(change: (value: T) => T, isSlight = false): void {
    const before = this.latest()
    const value = change(before)
    if (value === before) return
    this.#write(value, isSlight)
    this.#current.value = value
  }

  #write(value: T | null, isSlight = false): void {
    const text = value === null ? null : encode(this.#format, value!)
    if (this.#untouchable || text === this.#seen) return
    this.#seen = text
    void this.#texts.write(this.#key, text, isSlight)
  }

  #firstReadable([text = null, ...older]: readonly (string | null)[]): T {
    if (text === null) return this.#empty
    try {
      return decode(this.#format, text)
    } catch (error) {
      const newer = error instanceof LianliankanError && error.code === 'newer-version'
      this.#texts.report(newer ? 'newer-version' : 'damaged')
      this.#untouchable = true
      if (newer) return this.#empty
      void this.#setAside(text)
      return this.#firstReadable(older)
    }
  }

  /** Damaged text gives up its place only once it is safe under another key. */
  async #setAside(text: string): Promise<void> {
    const isSafe = await this.#texts.write(`damaged.${this.#key}.${Date.now()}.${text.length}`, text)
    if (!isSafe || text !== this.#seen) return
    this.#untouchable = false
    const value = this.#current.peek()
    this.#write(value === this.#empty ? null : value)
  }
}
