import { signal } from '@preact/signals'
import { createStore, entries, set, type UseStore } from 'idb-keyval'
import { afterPaint } from '../browser/listen.ts'

/*
 * Text by key, kept twice. localStorage is read and written at once, so it survives a closing tab, but it
 * is small and browsers write it to disk only now and then. IndexedDB is large and survives a killed
 * browser, but a closing tab may cut a write short. Each copy has a revision, and the higher one wins.
 */

const PREFIX = 'lianliankan.'
/** Longer texts go to IndexedDB alone, leaving localStorage to the saved games. */
const MOST_LOCAL_CHARACTERS = 400_000
/** How long the start waits for a database that does not answer. */
const PATIENCE_MS = 3000

export interface Copy {
  readonly revision: number
  /** `null` where the value was removed. */
  readonly text: string | null
}

/** What a browser offers for keeping things. Any of it may throw. */
export interface Backend {
  readonly local: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>
  readDatabase(): Promise<readonly (readonly [key: string, stored: unknown])[]>
  writeDatabase(key: string, copy: Copy): Promise<void>
  /** Hands other tabs a copy that is not in `local`. */
  broadcast(key: string, copy: Copy): void
  /** Calls back when another tab has written something, with what it broadcast, if anything. */
  listen(listener: (news?: readonly [string, Copy]) => void): void
  /** Resolves when work that can wait a moment would be in nobody's way. */
  idle(): Promise<void>
}

export function browserBackend(): Backend {
  let database: UseStore
  let otherTabs: BroadcastChannel | undefined
  return {
    get local() {
      return localStorage
    },
    readDatabase() {
      database = createStore('lianliankan', 'texts')
      return entries<string>(database)
    },
    writeDatabase: (key, copy) => set(key, copy, database),
    broadcast: (key, copy) => otherTabs?.postMessage([key, copy]),
    listen(listener) {
      addEventListener('storage', () => listener())
      try {
        otherTabs = new BroadcastChannel('lianliankan')
        otherTabs.onmessage = ({ data }): void => listener(data)
      } catch {
        // Storage events still tell of all but the longest texts.
      }
    },
    idle: () => new Promise(afterPaint),
  }
}

export type StorageTrouble = 'cannot-save' | 'damaged' | 'newer-version'

/** A copy that is not in our shape is kept as text, for its reader to find damaged. */
function asCopy(stored: unknown): Copy {
  const { revision, text } = Object(stored)
  const sound = Number.isSafeInteger(revision) && (text === null || typeof text === 'string')
  return sound ? { revision, text } : { revision: 0, text: JSON.stringify(stored) ?? '' }
}

const writes = new WeakMap<Copy, Promise<boolean>>()

export class Texts {
  readonly troubles = signal<readonly StorageTrouble[]>([])
  readonly #backend: Backend
  /** What the database holds, or would hold if it worked. */
  readonly #copies = new Map<string, Copy>()
  readonly #watchers = new Set<() => void>()
  /** Only once it has been read, so that nothing in it is overwritten unseen. */
  #hasDatabase = false

  private constructor(backend: Backend) {
    this.#backend = backend
  }

  /** It resolves whatever the browser allows. */
  static async open(backend: Backend): Promise<Texts> {
    const texts = new Texts(backend)
    backend.listen((news) => texts.#adopt(news ? [news] : []))
    await new Promise<void>((resolve) => {
      const patience = setTimeout(resolve, PATIENCE_MS)
      void texts.#readDatabase().then(() => resolve(clearTimeout(patience)))
    })
    return texts
  }

  report(trouble: StorageTrouble): void {
    const known = this.troubles.peek()
    if (!known.includes(trouble)) this.troubles.value = [...known, trouble]
  }

  /** Calls back when another tab may have changed something, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  /** The latest text and then, if it differs, the other copy's, to fall back on. */
  read(key: string): (string | null)[] {
    return [...new Set(this.#copiesOf(key).map(({ text }) => text))]
  }

  /** Resolves to whether the text is stored anywhere but in memory. A slight change does not wake the database. */
  async write(key: string, text: string | null, isSlight = false): Promise<boolean> {
    const copy: Copy = { revision: (this.#copiesOf(key)[0]?.revision ?? 0) + 1, text }
    this.#copies.set(key, copy)
    const isLocal = this.#writeLocal(key, copy)
    if (isLocal && isSlight) return true
    if (isLocal) await this.#backend.idle()
    else this.#backend.broadcast(key, copy)
    const isKept = (await this.#writeDatabase(key)) || isLocal
    if (!isKept) this.report('cannot-save')
    return isKept
  }

  async #readDatabase(): Promise<void> {
    try {
      const stored = await this.#backend.readDatabase()
      this.#hasDatabase = true
      this.#adopt(stored.map(([key, value]) => [key, asCopy(value)]))
    } catch {
      // The other copy will have to do.
    }
  }

  /** Writes the latest copy, once however many writes have waited for it. */
  async #writeDatabase(key: string): Promise<boolean> {
    const copy = this.#copies.get(key)!
    if (!this.#hasDatabase) return false
    const attempt = async (): Promise<void> => this.#backend.writeDatabase(key, copy)
    if (!writes.has(copy))
      writes.set(
        copy,
        attempt().then(
          () => true,
          () => false,
        ),
      )
    return writes.get(copy)!
  }

  #adopt(news: readonly (readonly [string, Copy])[]): void {
    for (const [key, copy] of news)
      if (copy.revision >= (this.#copies.get(key)?.revision ?? 0)) this.#copies.set(key, copy)
    for (const watcher of this.#watchers) watcher()
  }

  #copiesOf(key: string): Copy[] {
    return [this.#readLocal(key), this.#copies.get(key)]
      .flatMap((copy) => copy ?? [])
      .sort((a, b) => b.revision - a.revision)
  }

  #readLocal(key: string): Copy | null {
    try {
      const { local } = this.#backend
      const text = local.getItem(PREFIX + key)
      const revision = Number.parseInt(local.getItem(`${PREFIX}${key}@`) ?? '', 10)
      if (Number.isSafeInteger(revision)) return { revision, text }
      // Text that was put there without a revision is taken to be meant.
      return text === null ? null : { revision: this.#copies.get(key)?.revision ?? 0, text }
    } catch {
      return null
    }
  }

  /** Whether the copy is now in localStorage. */
  #writeLocal(key: string, { revision, text }: Copy): boolean {
    try {
      const { local } = this.#backend
      const fits = !this.#hasDatabase || (text?.length ?? 0) <= MOST_LOCAL_CHARACTERS
      if (text === null || !fits) local.removeItem(PREFIX + key)
      else local.setItem(PREFIX + key, text)
      if (fits) local.setItem(`${PREFIX}${key}@`, String(revision))
      else local.removeItem(`${PREFIX}${key}@`)
      return fits
    } catch {
      return false
    }
  }
}
