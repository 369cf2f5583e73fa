import { signal } from '@preact/signals'
import { createStore, entries, set, type UseStore } from 'idb-keyval'
import { afterPaint } from '../listen.ts'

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

interface Copy {
  readonly revision: number
  /** `null` where the value was removed. */
  readonly text: string | null
}

export type StorageTrouble = 'cannot-save' | 'damaged' | 'newer-version'

export const storageTroubles = signal<readonly StorageTrouble[]>([])

export function reportTrouble(trouble: StorageTrouble): void {
  const known = storageTroubles.peek()
  if (!known.includes(trouble)) storageTroubles.value = [...known, trouble]
}

/** What IndexedDB holds, or would hold if it worked. */
const copies = new Map<string, Copy>()
const watchers = new Set<() => void>()
/** Set only once it has been read, so that nothing in it is overwritten unseen. */
let database: UseStore | null = null
let otherTabs: BroadcastChannel | null = null

function tellWatchers(): void {
  for (const watcher of watchers) watcher()
}

/** A copy that is not in our shape is kept as text, for its reader to find damaged. */
function asCopy(stored: unknown): Copy {
  const { revision, text } = Object(stored)
  const sound = Number.isSafeInteger(revision) && (text === null || typeof text === 'string')
  return sound ? { revision, text } : { revision: 0, text: JSON.stringify(stored) ?? '' }
}

function adopt(key: string, copy: Copy): void {
  if (copy.revision >= (copies.get(key)?.revision ?? 0)) copies.set(key, copy)
}

async function readDatabase(): Promise<void> {
  const store = createStore('lianliankan', 'texts')
  for (const [key, stored] of await entries<string>(store)) adopt(key, asCopy(stored))
  database = store
  tellWatchers()
}

/** Call once, before anything is read. It resolves whatever the browser allows. */
export async function openShelf(): Promise<void> {
  addEventListener('storage', tellWatchers)
  try {
    otherTabs = new BroadcastChannel('lianliankan')
    otherTabs.onmessage = ({ data: [key, copy] }: MessageEvent<[string, Copy]>): void => {
      adopt(key, copy)
      tellWatchers()
    }
  } catch {
    // Storage events still tell of all but the longest texts.
  }
  let timer: number | undefined
  const patience = new Promise((resolve) => {
    timer = window.setTimeout(resolve, PATIENCE_MS)
  })
  await Promise.race([readDatabase().catch(() => {}), patience])
  clearTimeout(timer)
}

/** Calls back when another tab may have changed something. */
export function watchShelf(watcher: () => void): void {
  watchers.add(watcher)
}

function readLocal(key: string): Copy | null {
  try {
    const text = localStorage.getItem(PREFIX + key)
    const revision = Number.parseInt(localStorage.getItem(`${PREFIX}${key}@`) ?? '', 10)
    if (Number.isSafeInteger(revision)) return { revision, text }
    // Text that was put there without a revision is taken to be meant.
    return text === null ? null : { revision: copies.get(key)?.revision ?? 0, text }
  } catch {
    return null
  }
}

/** Whether the copy is now in localStorage. */
function writeLocal(key: string, { revision, text }: Copy): boolean {
  try {
    const fits = !database || (text?.length ?? 0) <= MOST_LOCAL_CHARACTERS
    if (text === null || !fits) localStorage.removeItem(PREFIX + key)
    else localStorage.setItem(PREFIX + key, text)
    if (fits) localStorage.setItem(`${PREFIX}${key}@`, String(revision))
    else localStorage.removeItem(`${PREFIX}${key}@`)
    return fits
  } catch {
    return false
  }
}

async function writeDatabase(key: string, copy: Copy): Promise<boolean> {
  try {
    if (database) await set(key, copy, database)
    return database !== null
  } catch {
    return false
  }
}

function copiesOf(key: string): Copy[] {
  return [readLocal(key), copies.get(key)]
    .flatMap((copy) => copy ?? [])
    .sort((a, b) => b.revision - a.revision)
}

/** The latest text and then, if it differs, the other copy's, to fall back on. */
export function readTexts(key: string): (string | null)[] {
  return [...new Set(copiesOf(key).map(({ text }) => text))]
}

/** Resolves to whether the text is stored anywhere but in memory. A slight change is not worth waking the database. */
export async function writeText(key: string, text: string | null, isSlight = false): Promise<boolean> {
  const copy: Copy = { revision: (copiesOf(key)[0]?.revision ?? 0) + 1, text }
  copies.set(key, copy)
  const isLocal = writeLocal(key, copy)
  if (isLocal) await new Promise<void>(afterPaint)
  else otherTabs?.postMessage([key, copy])
  if (isLocal && (isSlight || copies.get(key) !== copy)) return true
  const isDurable = await writeDatabase(key, copy)
  if (!isLocal && !isDurable) reportTrouble('cannot-save')
  return isLocal || isDurable
}
