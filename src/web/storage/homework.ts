import {
  type ClassBook,
  classBookFormat,
  EMPTY_BOOK,
  practiceFormat,
} from '../../formats/homework/class-book.ts'
import type { ListChanges } from '../../game/list-changes.ts'
import { carryPractice, type Practices } from '../../game/practice.ts'
import type { Device, Store } from './store.ts'
import { Stored } from './stored.ts'

// These are not members of `Store` and `Device`, which come with the first download.

function oneFor<Owner extends object, T>(make: (owner: Owner) => T): (owner: Owner) => T {
  const made = new WeakMap<Owner, T>()
  return (owner) => made.get(owner) ?? made.set(owner, make(owner)).get(owner)!
}

/** Apart from `learning`, which a page of the first release rewrites with only what it knows. */
export const practiceIn: (store: Store) => Stored<Practices> = oneFor(
  ({ texts, prefix }) => new Stored<Practices>(texts, `${prefix}practice`, practiceFormat, {}),
)

export const classBookOn: (device: Device) => Stored<ClassBook> = oneFor(
  ({ texts }) => new Stored(texts, 'class', classBookFormat, EMPTY_BOOK),
)

function changePractice(device: Device, listId: string, change: (all: Practices) => Practices): void {
  for (const player of device.players)
    practiceIn(device.storeOf(player)).update((all) => (Object.hasOwn(all, listId) ? change(all) : all))
}

export function correctPractice(device: Device, listId: string, changes: ListChanges): void {
  changePractice(device, listId, (all) => ({ ...all, [listId]: carryPractice(all[listId]!, changes) }))
}

export function forgetPractice(device: Device, listId: string): void {
  changePractice(device, listId, ({ [listId]: _, ...others }) => others)
}
