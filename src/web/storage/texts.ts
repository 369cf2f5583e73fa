import { signal } from '@preact/signals'
import { createStore, entries, set, type UseStore } from 'idb-keyval'
import { afterPaint } from '../browser/listen.ts'

/*
 * Text by key, kept twice. localStorage is read and written at once, so it survives a closing tab, but it
 * is small and browsers write it to disk only now and then. IndexedDB is large and survives a killed
 * browser, but a closing tab may cut a write short. Each copy has a revision, and the higher one wins,
 * unless it was written while the other could not be read: then both are kept until they have been merged.
 */

const PREFIX = 'lianliankan.'
/** Longer texts go to IndexedDB alone, leaving localStorage to the saved games. */
const MOST_LOCAL_CHARACTERS = 400_000
/** Set while the database holds something that localStorage does not. */
const MORE_IN_DATABASE = `${PREFIX}@`
/** How long the start waits for a database that does not answer. */
const PATIENCE_MS = 3000

export interface Copy {
  readonly revision: number
  /** `null` where the value was removed. */
  readonly text: string | null
  /** On a copy written without sight of the database: the last revision that it is known to follow from. */
  readonly base?: number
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

export type StorageTrouble = 'cannot-save' | 'cannot-read' | 'damaged' | 'newer-version'

/** A copy that is not in our shape is kept as text, for its reader to find damaged. */
function asCopy(stored: unknown): Copy {
  const { revision, text } = Object(stored)
  const sound = Number.isSafeInteger(revision) && (text === null || typeof text === 'string')
  return sound ? { revision, text } : { revision: 0, text: JSON.stringify(stored) ?? '' }
}

const writes = new WeakMap<Copy, Promise<boolean>>()

export class Texts {
  readonly troubles = signal<readonly StorageTrouble[]>([])
  /** The database's copies that were written past unseen. They stay in it until they are `settled`. */
  readonly unseen = signal<ReadonlyMap<string, Copy>>(new Map())
  readonly #backend: Backend
  /** What the database holds, or would hold if it worked. */
  readonly #copies = new Map<string, Copy>()
  /** Keys whose latest text is so far in memory only. */
  readonly #unkept = new Set<string>()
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
    if (!texts.#hasDatabase && texts.#locally((local) => local.getItem(MORE_IN_DATABASE)))
      texts.report('cannot-read')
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
  write(key: string, text: string | null, isSlight = false): Promise<boolean> {
    const { revision = 0, base = revision } = this.#copiesOf(key)[0] ?? {}
    const isBlind = !this.#hasDatabase || this.unseen.peek().has(key)
    return this.#keep(key, { revision: revision + 1, text, ...(isBlind && { base }) }, isSlight)
  }

  /** Whether the key's latest text, or that of every key, would outlive the page if it closed now. */
  isKept(key?: string): boolean {
    return key === undefined ? this.#unkept.size === 0 : !this.#unkept.has(key)
  }

  /** Writes again whatever is in memory only, and resolves to whether all is now stored. */
  async flush(): Promise<boolean> {
    await Promise.all([...this.#unkept].map((key) => this.write(key, this.#copies.get(key)!.text)))
    if (this.isKept())
      this.troubles.value = this.troubles.peek().filter((trouble) => trouble !== 'cannot-save')
    return this.isKept()
  }

  /** For when all that was in these unseen copies has been taken into the latest texts. */
  settle(merged: ReadonlyMap<string, Copy>): void {
    this.unseen.value = new Map([...this.unseen.peek()].filter(([key]) => !merged.has(key)))
    for (const [key, passed] of merged) {
      const { revision, text } = this.#copiesOf(key)[0]!
      void this.#keep(key, { revision: Math.max(revision, passed.revision) + 1, text }, false)
    }
  }

  async #keep(key: string, copy: Copy, isSlight: boolean): Promise<boolean> {
    this.#copies.set(key, copy)
    const fits = copy.base !== undefined || (copy.text?.length ?? 0) <= MOST_LOCAL_CHARACTERS
    if (fits && this.#writeLocal(key, copy)) {
      if (!isSlight) await this.#backend.idle().then(() => this.#writeDatabase(key))
      return true
    }
    this.#unkept.add(key)
    this.#backend.broadcast(key, copy)
    const isStored = await this.#writeDatabase(key)
    if (this.#copies.get(key) !== copy) return isStored
    if (isStored) this.#leaveToDatabase(key, copy, fits)
    else if (fits || !this.#writeLocal(key, copy)) this.report('cannot-save')
    return this.isKept(key)
  }

  /** An outdated local copy is better than none, unless it is large or would be taken for unmerged work. */
  #leaveToDatabase(key: string, { revision }: Copy, fits: boolean): void {
    this.#unkept.delete(key)
    const old = this.#readLocal(key)
    this.#locally((local) => {
      if (old && old.revision < revision && (!fits || old.base !== undefined))
        for (const end of ['', '@']) local.removeItem(PREFIX + key + end)
      local.setItem(MORE_IN_DATABASE, '1')
    })
  }

  async #readDatabase(): Promise<void> {
    try {
      const stored = (await this.#backend.readDatabase()).map(([key, value]) => [key, asCopy(value)] as const)
      this.#hasDatabase = true
      this.#adopt(stored)
      const hasMore = stored.some(([key, { text }]) => text !== null && !this.#readLocal(key))
      this.#locally((local) =>
        hasMore ? local.setItem(MORE_IN_DATABASE, '1') : local.removeItem(MORE_IN_DATABASE),
      )
    } catch {
      // The other copy will have to do.
    }
  }

  /** Writes the latest copy, once however many writes have waited for it. */
  async #writeDatabase(key: string): Promise<boolean> {
    const copy = this.#copies.get(key)!
    if (copy.base !== undefined) return false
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
    for (const [key, copy] of [...this.#copies, ...news]) {
      const blind = this.#copiesOf(key).find(({ base }) => base !== undefined)
      if (blind && copy.base === undefined && copy.revision > blind.base! && copy.text !== blind.text) {
        this.#copies.set(key, blind)
        this.unseen.value = new Map([...this.unseen.peek(), [key, copy]])
      } else if (copy.revision >= (this.#copies.get(key)?.revision ?? 0)) this.#copies.set(key, copy)
    }
    for (const watcher of this.#watchers) watcher()
  }

  #copiesOf(key: string): Copy[] {
    return [this.#readLocal(key), this.#copies.get(key)]
      .flatMap((copy) => copy ?? [])
      .sort((a, b) => b.revision - a.revision)
  }

  /** `null` where localStorage is blocked or full. */
  #locally<T>(work: (local: Backend['local']) => T): T | null {
    try {
      return work(this.#backend.local)
    } catch {
      return null
    }
  }

  #readLocal(key: string): Copy | null {
    return this.#locally((local) => {
      const text = local.getItem(PREFIX + key)
      const [, revision, base] =
        /^(\d{1,15})(?: from (\d+))?/.exec(local.getItem(`${PREFIX}${key}@`) ?? '') ?? []
      if (revision) return { revision: Number(revision), text, ...(base && { base: Number(base) }) }
      // Text that was put there without a revision is taken to be meant.
      return text === null ? null : { revision: this.#copies.get(key)?.revision ?? 0, text }
    })
  }

  /** Whether the copy is now in localStorage: its text and its revision, or neither. */
  #writeLocal(key: string, { revision, text, base }: Copy): boolean {
    const put = (end: string, value: string | null): boolean =>
      this.#locally((local) =>
        value === null ? local.removeItem(PREFIX + key + end) : local.setItem(PREFIX + key + end, value),
      ) !== null
    const before = this.#locally((local) => local.getItem(`${PREFIX}${key}@`))
    const isWritten =
      put('@', base === undefined ? `${revision}` : `${revision} from ${base}`) && put('', text)
    if (isWritten) this.#unkept.delete(key)
    else put('@', before)
    return isWritten
  }
}
