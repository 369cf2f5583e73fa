import { batch } from '@preact/signals'
import { LONE_PLAYER, type Player } from '../../formats/stored.ts'
import { NO_HISTORY } from '../../game/history.ts'
import { NO_RECORDS, withHeroesOf } from '../../game/records.ts'
import { randomId } from '../browser/system.ts'
import { practiceIn } from './homework.ts'
import type { Device } from './store.ts'

/** Changes the list of players. Someone who has played alone so far gets an id as they enter it. */
function changePlayers(device: Device, change: (players: readonly Player[]) => readonly Player[]): void {
  device.roster.update(({ players, current }) => ({
    players: change(players.length > 0 ? players : [LONE_PLAYER]).map((player) =>
      player.id ? player : { ...player, id: randomId() },
    ),
    current,
  }))
}

export function addPlayer(device: Device, known: Partial<Omit<Player, 'isFirst'>>): Player {
  let tile = known.tile ?? 0
  while (!known.name && device.players.some((other) => other.tile === tile)) tile++
  const player = { ...LONE_PLAYER, ...known, tile, id: known.id || randomId(), isFirst: false }
  changePlayers(device, (players) => [...players, player])
  return player
}

export function changePlayer(device: Device, { id }: Player, change: Partial<Omit<Player, 'isFirst'>>): void {
  changePlayers(device, (players) =>
    players.map((player) => (player.id === id ? { ...player, ...change } : player)),
  )
}

/** Their lines on the hero boards stay, as do the lists. */
export function deletePlayer(device: Device, player: Player): void {
  const store = device.storeOf(player)
  batch(() => {
    for (const { run } of store.saves.all) store.saves.discard(run)
    store.records.update((records) => withHeroesOf(records, NO_RECORDS))
    store.history.update(() => NO_HISTORY)
    for (const part of [store.statistics, store.learning, practiceIn(store), store.storedSettings])
      part.update(() => ({}))
    changePlayers(device, (players) => players.filter(({ id }) => id !== player.id))
  })
}
