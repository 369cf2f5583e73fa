import { signal } from '@preact/signals'
import type { Chat } from '../../../../../formats/homework/chat.ts'
import { joinBooks, latestResults, MOST_RESULTS } from '../../../../../formats/homework/class-book.ts'
import type { Result } from '../../../../../formats/homework/result.ts'
import { classBookOn } from '../../../../storage/homework.ts'
import type { Device } from '../../../../storage/store.ts'

export interface Collected extends Chat {
  /** Those that are new to the table, the latest first. */
  readonly fresh: readonly Result[]
  readonly hasOverflowed: boolean
}

/** What came of the last paste. It outlasts a visit to the list that the chat held, but is not stored. */
export const collected = signal<Collected | null>(null)

export function collect(device: Device, chat: Chat): void {
  const book = classBookOn(device)
  const before = book.latest().results
  book.update((ours) => joinBooks(ours, { results: chat.results, roster: [] }))
  const known = new Set(before)
  collected.value = {
    ...chat,
    fresh: book.value.results.filter((result) => !known.has(result)),
    hasOverflowed: latestResults([...before, ...chat.results]).length > MOST_RESULTS,
  }
}
