import { computed, signal } from '@preact/signals'
import { createStore, delMany, getMany, keys, setMany } from 'idb-keyval'
import { isPhotoUrl, type Photos, photosIn } from '../../formats/photos.ts'
import type { Device } from './store.ts'

/** A database of photos by source. Any of it may throw. */
export interface PhotoBackend {
  sources(): Promise<readonly string[]>
  read(sources: string[]): Promise<readonly unknown[]>
  write(photos: [source: string, url: string][]): Promise<void>
  remove(sources: string[]): Promise<void>
}

/** Apart from the texts, all of which are read at the start. */
function browserPhotos(): PhotoBackend {
  const database = createStore('lianliankan-photos', 'photos')
  return {
    sources: async () => keys<string>(database),
    read: async (sources) => getMany(sources, database),
    write: async (photos) => setMany(photos, database),
    remove: async (sources) => delMany(sources, database),
  }
}

/** How long anything waits for a database that does not answer. */
const PATIENCE_MS = 10_000

function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const patience = setTimeout(reject, PATIENCE_MS)
    work.then(resolve, reject).finally(() => clearTimeout(patience))
  })
}

/** The photos of a device's lists. Each is read when it is first shown. */
export class PhotoStore {
  /** Counts the times that photos have come, so that what was missing can be looked for again. */
  readonly arrivals = signal(0)
  readonly #backend: PhotoBackend
  /** All that this page has seen, so that they outlast a failing database, and a removal can be undone. */
  readonly #held = new Map<string, string>()
  readonly #followed = new WeakSet<Device>()
  #settling: Promise<unknown> = Promise.resolve()

  constructor(backend: PhotoBackend) {
    this.#backend = backend
  }

  /** The photo, if it is at hand without reading. */
  peek(source: string): string | undefined {
    return this.#held.get(source)
  }

  /** Those of these photos that the device has. */
  async find(sources: Iterable<string>): Promise<Photos> {
    const wanted = [...sources]
    await this.#fetch(wanted).catch(() => {})
    return Object.fromEntries(
      wanted.flatMap((source) => (this.#held.has(source) ? [[source, this.#held.get(source)!]] : [])),
    )
  }

  /** Those of these photos that would not be here after a reload. */
  async unstored(sources: Iterable<string>): Promise<string[]> {
    const stored = new Set(await inTime(this.#backend.sources()).catch(() => []))
    return [...sources].filter((source) => !stored.has(source))
  }

  /** Takes photos for as long as the page is open. `settle` stores them, once a list shows them. */
  hold(photos: Photos): void {
    for (const [source, url] of Object.entries(photos)) this.#held.set(source, url)
    this.arrivals.value++
  }

  /** Settles now, and whenever the lists change. */
  follow(device: Device): void {
    if (this.#followed.has(device)) return
    this.#followed.add(device)
    computed(() => device.lists.value).subscribe(() => void this.settle(device))
  }

  /** Stores the held photos that lists show, and removes those that none does. False if some could not be stored. */
  settle(device: Device): Promise<boolean> {
    const settled = this.#settling.then(() => this.#settle(device))
    this.#settling = settled
    return settled
  }

  async #settle({ lists, texts }: Device): Promise<boolean> {
    const shown = (): Map<string, string> => photosIn(lists.latest())
    const toStore = (stored: readonly string[]): [string, string][] => {
      const used = shown()
      return [...this.#held].filter(([source]) => used.has(source) && !stored.includes(source))
    }
    let stored: readonly string[] = []
    try {
      // A list is saved before its photos, so one that another tab has just stored is in use by the time it is seen.
      stored = await inTime(this.#backend.sources())
      const used = shown()
      const unused = stored.filter((source) => !used.has(source))
      // Lists that could not be read may need them yet.
      if (unused.length > 0 && texts.troubles.peek().length === 0 && texts.unseen.peek().size === 0) {
        await this.#fetch(unused)
        await inTime(this.#backend.remove(unused))
        stored = stored.filter((source) => used.has(source))
      }
      const news = toStore(stored)
      if (news.length > 0) await inTime(this.#backend.write(news))
      return true
    } catch {
      return toStore(stored).length === 0
    }
  }

  async #fetch(sources: readonly string[]): Promise<void> {
    const absent = sources.filter((source) => !this.#held.has(source))
    if (absent.length === 0) return
    for (const [at, url] of (await inTime(this.#backend.read(absent))).entries())
      if (isPhotoUrl(url)) this.#held.set(absent[at]!, url)
  }
}

/** One for the page: a photo is named by its content, so it is the same whoever asks. */
export const photoStore = new PhotoStore(browserPhotos())
