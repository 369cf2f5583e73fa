import { batch, signal } from '@preact/signals'
import { MEGABYTE } from '../../formats/decode-text.ts'
import {
  MAX_PHOTOS_MEGABYTES,
  MOST_PHOTOS_IN_LIST,
  photoSource,
  photosIn,
  roomTakenBy,
} from '../../formats/photos.ts'
import { wordOfFile } from '../../formats/words/photo-files.ts'
import { MAX_LIST_ROWS, type WordList } from '../../game/word-list.ts'
import type { Refusal, Shrunk } from './shrink.ts'

export interface NewPhoto {
  readonly source: string
  readonly url: string
  readonly fileName: string
  /** As it is typed. Empty while the photo has none. */
  readonly word: string
}

export type Reason = Refusal | 'twice' | 'too-many' | 'no-room'

export interface LeftOut {
  readonly fileName: string
  readonly reason: Reason
}

interface Surroundings {
  /** The list that the photos will join, if it is not a new one. */
  readonly list: WordList | undefined
  readonly allLists: readonly WordList[]
  readonly shrink: (file: File) => Promise<Shrunk>
  /** Is handed a photo that the list names already, which a list that came as a code may lack. */
  readonly restore: (source: string, url: string) => void
}

const inOrder = new Intl.Collator(undefined, { numeric: true }).compare

/** Photos on their way into a list. They are shrunk one at a time, since each takes much memory until then. */
export class Intake {
  readonly photos = signal<readonly NewPhoto[]>([])
  readonly leftOut = signal<readonly LeftOut[]>([])
  /** How many files are yet to be read. */
  readonly waiting = signal(0)
  readonly #around: Surroundings
  readonly #inList: ReadonlyMap<string, string>
  readonly #onDevice: readonly string[]
  #queue: Promise<void> = Promise.resolve()
  #isStopped = false

  constructor(around: Surroundings) {
    this.#around = around
    this.#inList = photosIn(around.list ? [around.list] : [])
    this.#onDevice = [...photosIn(around.allLists).keys()]
  }

  /** Resolves when these files have been read. */
  add(files: readonly File[]): Promise<void> {
    this.waiting.value += files.length
    for (const file of files.toSorted((a, b) => inOrder(a.name, b.name)))
      this.#queue = this.#queue.then(() => (this.#isStopped ? undefined : this.#take(file)))
    return this.#queue
  }

  stop(): void {
    this.#isStopped = true
  }

  reword(source: string, word: string): void {
    this.photos.value = this.photos
      .peek()
      .map((photo) => (photo.source === source ? { ...photo, word } : photo))
  }

  remove(source: string): void {
    this.photos.value = this.photos.peek().filter((photo) => photo.source !== source)
  }

  async #take(file: File): Promise<void> {
    const fileName = file.name
    const shrunk = this.#isFull() ? ({ refusal: 'too-many' } as const) : await this.#around.shrink(file)
    batch(() => {
      const reason = 'url' in shrunk ? this.#admit(fileName, shrunk.url) : shrunk.refusal
      if (reason) this.leftOut.value = [...this.leftOut.peek(), { fileName, reason }]
      this.waiting.value--
    })
  }

  #isFull(): boolean {
    const count = this.photos.peek().length
    const rows = this.#around.list?.entries.length ?? 0
    return this.#inList.size + count >= MOST_PHOTOS_IN_LIST || rows + count >= MAX_LIST_ROWS
  }

  #admit(fileName: string, url: string): Reason | null {
    const source = photoSource(url)
    const taken = this.photos.peek().map((photo) => photo.source)
    if (this.#inList.has(source)) this.#around.restore(source, url)
    if (this.#inList.has(source) || taken.includes(source)) return 'twice'
    if (roomTakenBy([...this.#onDevice, ...taken, source]) > MAX_PHOTOS_MEGABYTES * MEGABYTE) return 'no-room'
    this.photos.value = [...this.photos.peek(), { source, url, fileName, word: wordOfFile(fileName) }]
    return null
  }
}
