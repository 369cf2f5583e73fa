import { batch } from '@preact/signals'
import { asNewList, findKin, type Kin, withEarlier, withEdition } from '../../../../formats/words/arrival.ts'
import { firstEdition, given, type Issued, stamped } from '../../../../formats/words/giving.ts'
import type { SharedList } from '../../../../formats/words/list-code.ts'
import { nextEdition, withoutEdition } from '../../../../game/list-edition.ts'
import type { WordList } from '../../../../game/word-list.ts'
import { isBuiltIn } from '../../../../modes/words/lists.ts'
import { randomId } from '../../../browser/system.ts'
import { followCorrections } from '../../../storage/corrections.ts'
import type { Device, Store } from '../../../storage/store.ts'
import { allLists } from '../../word-lists.ts'

function seconds(): number {
  return Math.floor(Date.now() / 1000)
}

/** Changes the list as it is stored at this instant, and gives the result. */
function change(device: Device, list: WordList, to: (stored: WordList) => WordList): WordList {
  const stored = device.lists.latest().find(({ id }) => id === list.id)
  const changed = to(stored ?? list)
  if (stored && JSON.stringify(changed) !== JSON.stringify(stored))
    device.lists.update((lists) => lists.map((each) => (each.id === list.id ? changed : each)))
  return changed
}

/** Notes the list's present edition, so that what is handed out now is known again after a correction. */
export function noteEdition(device: Device, list: WordList): void {
  device.id.update((id) => id || randomId())
  if (!isBuiltIn(list)) change(device, list, (stored) => stamped(stored, seconds()))
}

/** The list as it would be handed out now. */
export function toHandOut(device: Device, list: WordList): Issued {
  if (isBuiltIn(list)) return { ...list, edition: firstEdition(list) }
  return given(stamped(list, seconds()), device.id.value)
}

export function noteHandedOut(device: Device, list: WordList): void {
  change(device, list, (stored) => toHandOut(device, stored))
}

/** Makes changes to a received list its next edition, or else a list of its own. */
export function takeOver(device: Device, list: WordList, as: 'correction' | 'new'): void {
  change(device, list, (stored) => {
    const edition =
      as === 'new'
        ? { ...firstEdition(stored), of: randomId(), number: seconds(), firstId: randomId() }
        : nextEdition(stored, stored.edition!, seconds())
    return { ...stored, edition: { ...edition, custody: 'given' } }
  })
}

export function kinHere(store: Store, list: SharedList): Kin | null {
  const builtIn = findKin(allLists(store).filter(isBuiltIn), list)
  return findKin(store.device.lists.latest(), list) ?? (builtIn?.kinship === 'same' ? builtIn : null)
}

export function addArrival({ lists }: Device, list: SharedList, name: string = list.name): WordList {
  const added = { ...asNewList(lists.latest(), list, randomId()), name }
  lists.update((all) => [...all, added])
  return added
}

/** Brings our list up to the arrival, with every player's progress and rounds. */
export function takeEdition(device: Device, own: WordList, list: SharedList): WordList {
  return batch(() =>
    change(device, own, (stored) => {
      const updated = withEdition(stored, list)
      followCorrections(device, own.id, stored.entries, updated.entries)
      return updated
    }),
  )
}

/** Keeps the list as it is now under another name, with every player's progress. */
export function keepCopy(device: Device, own: WordList, name: string): void {
  const id = randomId()
  device.lists.update((lists) => [...lists, { ...withoutEdition(own), id, name }])
  for (const player of device.players)
    device.storeOf(player).learning.update((all) => (all[own.id] ? { ...all, [id]: all[own.id]! } : all))
}

export function declineEdition(device: Device, own: WordList, list: SharedList): WordList {
  return change(device, own, (stored) => withEarlier(stored, list))
}
