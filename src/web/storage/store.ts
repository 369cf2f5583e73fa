import { type Signal, signal } from '@preact/signals'
import { decode, encode, type Format } from '../../formats/versioned.ts'
import { LianliankanError } from '../../rules/error.ts'

const PREFIX = 'lianliankan.'

export type StorageTrouble = 'cannot-save' | 'damaged' | 'newer-version'

export const storageTrouble = signal<StorageTrouble | null>(null)

/** A value that outlives the page. If the browser will not keep it, it lives on in memory. */
export class Stored<T> {
  readonly #key: string
  readonly #format: Format<T>
  readonly #current: Signal<T | null>
  /** The text last read or written, to notice another tab's changes. */
  #seen: string | null = null
  /** The stored text must stay as it is: it is a newer version's, or damaged and not yet set aside. */
  #untouchable = false

  constructor(name: string, format: Format<T>) {
    this.#key = PREFIX + name
    this.#format = format
    this.#current = signal(null)
    this.#refresh()
    addEventListener('storage', () => this.#refresh())
  }

  get value(): T | null {
    return this.#current.value
  }

  /** Changes the latest stored value, not this tab's memory of it. `null` removes it. */
  update(change: (value: T | null) => T | null): void {
    this.#refresh()
    const value = change(this.#current.peek())
    this.#current.value = value
    if (this.#untouchable) return
    const text = value === null ? null : encode(this.#format, value)
    try {
      if (text === null) localStorage.removeItem(this.#key)
      else localStorage.setItem(this.#key, text)
      this.#seen = text
    } catch {
      storageTrouble.value = 'cannot-save'
    }
  }

  #refresh(): void {
    let text: string | null
    try {
      text = localStorage.getItem(this.#key)
    } catch {
      return
    }
    if (text === this.#seen) return
    this.#seen = text
    this.#untouchable = false
    try {
      this.#current.value = text === null ? null : decode(this.#format, text)
    } catch (error) {
      const newer = error instanceof LianliankanError && error.code === 'newer-version'
      storageTrouble.value = newer ? 'newer-version' : 'damaged'
      this.#untouchable = newer || !this.#setAside(text ?? '')
    }
  }

  #setAside(text: string): boolean {
    try {
      localStorage.setItem(`${this.#key}.damaged.${Date.now()}`, text)
      localStorage.removeItem(this.#key)
      this.#seen = null
      return true
    } catch {
      return false
    }
  }
}
