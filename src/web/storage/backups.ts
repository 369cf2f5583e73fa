import { batch } from '@preact/signals'
import type { Backup, PlayerBackup, PlayerData } from '../../formats/backup/backup.ts'
import { merge } from '../../formats/backup/merge.ts'
import type { Player } from '../../formats/stored.ts'
import { followCorrections } from './corrections.ts'
import { classBookOn, practiceIn } from './homework.ts'
import { addPlayer, changePlayer } from './players.ts'
import { type Device, openDevice, type Store } from './store.ts'
import type { Backend, Copy } from './texts.ts'

/** Taken from memory, so it is complete even where nothing can be stored. */
export function dataOf(store: Store): PlayerData {
  return {
    records: store.records.value,
    settings: store.storedSettings.value,
    statistics: store.statistics.value,
    lists: store.device.lists.value,
    learning: store.learning.value,
    practice: practiceIn(store).value,
    classBook: classBookOn(store.device).value,
    history: store.history.value,
    games: store.saves.all,
  }
}

export function everyoneOn(device: Device): PlayerBackup[] {
  return device.players.map((player) => ({ ...dataOf(device.storeOf(player)), player }))
}

/** False if some part could be changed only in memory, because a later release has written it. */
function mergeInto(store: Store, theirs: PlayerData): boolean {
  const { records, storedSettings, statistics, learning, history, saves, device } = store
  const [practice, classBook] = [practiceIn(store), classBookOn(device)]
  const ours = dataOf(store)
  const merged = merge(store.modes, ours, theirs)
  records.update(() => merged.records)
  storedSettings.update(() => merged.settings)
  statistics.update(() => merged.statistics)
  learning.update(() => merged.learning)
  practice.update(() => merged.practice)
  classBook.update(() => merged.classBook)
  history.update(() => merged.history)
  for (const { run } of ours.games)
    if (!merged.games.some((save) => save.run.id === run.id)) saves.discard(run)
  for (const save of merged.games) if (!ours.games.includes(save)) saves.save(save.run, save.savedAt)
  device.lists.update(() => merged.lists)
  for (const { id, entries } of ours.lists) {
    const now = merged.lists.find((list) => list.id === id)!
    if (now.entries !== entries) followCorrections(device, id, entries, now.entries)
  }
  return [records, storedSettings, statistics, learning, practice, classBook, history, device.lists].every(
    (part) => part.isWritable,
  )
}

/** Enters a backup's player here, as `known` or as someone new, so that the next backup finds them by id. */
function welcome(device: Device, theirs: Player, known: Player | null): Player {
  const isTaken = device.players.some(({ id }) => id === theirs.id)
  if (!known) return addPlayer(device, { ...theirs, id: isTaken ? '' : theirs.id })
  if (!theirs.id || isTaken || known.aliases.includes(theirs.id)) return known
  // The one who played here alone may have been given an id a moment ago, for another's sake.
  const here = device.storeOf(known).player!
  const { id, name, tile, aliases } = theirs
  changePlayer(device, here, known.id ? { aliases: [...here.aliases, id] } : { id, name, tile, aliases })
  return known
}

export interface Imported {
  /** Who each of the backup's players now is here. */
  readonly players: readonly Player[]
  /** Whether all of it will outlive the page. */
  readonly isStored: boolean
}

/** `targets` says who each of the backup's players is here: `null` is someone new. */
export async function importBackup(
  device: Device,
  backup: Backup,
  targets: readonly (Player | null)[],
): Promise<Imported> {
  let isWritable = true
  const stores = batch(() =>
    backup.players.map((theirs, at) => {
      const store = device.storeOf(welcome(device, theirs.player, targets[at]!))
      isWritable = mergeInto(store, theirs) && isWritable
      return store
    }),
  )
  const isStored = (await device.texts.flush()) && isWritable && device.roster.isWritable
  return { players: stores.map(({ player }) => player!), isStored }
}

/** Shows some copies as if they were all that a browser holds. Damaged ones are set aside on the real device. */
function backendOf(copies: ReadonlyMap<string, Copy>, { texts }: Device): Backend {
  return {
    local: { getItem: () => null, setItem() {}, removeItem() {} },
    readDatabase: async () => [...copies],
    async writeDatabase(key, { text }) {
      if (key.startsWith('damaged.')) await texts.write(key, text)
    },
    broadcast() {},
    listen() {},
    idle: async () => {},
  }
}

/** Merges what lay unseen in the database, while it could not be read, with what was stored meanwhile. */
export async function mergeUnseen(device: Device): Promise<void> {
  const copies = device.texts.unseen.peek()
  const unseen = await openDevice(backendOf(copies, device), device.modes)
  const isMerged = batch(() => {
    for (const player of unseen.roster.value.players)
      welcome(
        device,
        player,
        device.players.find(({ id, isFirst }) => id === player.id || (isFirst && player.isFirst)) ?? null,
      )
    return device.players.map((player) => mergeInto(device.storeOf(player), dataOf(unseen.storeOf(player))))
  }).every(Boolean)
  const troubles = unseen.texts.troubles.peek()
  for (const trouble of troubles) device.texts.report(trouble)
  if (isMerged && !troubles.includes('newer-version') && (await unseen.texts.flush()))
    device.texts.settle(copies)
}
