import { batch, computed } from '@preact/signals'
import * as v from 'valibot'
import { LANGUAGES } from '../../formats/phrase.ts'
import {
  historyFormat,
  type Learning,
  LONE_PLAYER,
  learningFormat,
  listDetailsFormat,
  type Player,
  type Roster,
  recordsFormat,
  rosterFormat,
  type StoredSettings,
  settingsFormat,
  statisticsFormat,
  wordListsFormat,
} from '../../formats/stored.ts'
import { checked, type Format, shortText } from '../../formats/versioned.ts'
import { type History, NO_HISTORY } from '../../game/history.ts'
import type { Modes } from '../../game/mode.ts'
import { NO_RECORDS, type Records, withHeroesOf } from '../../game/records.ts'
import type { Statistics } from '../../game/statistics.ts'
import type { ListDetails, WordList } from '../../game/word-list.ts'
import { TRACK_IDS } from '../audio/tracks.ts'
import { TILE_SET_IDS } from '../board/face.ts'
import { Saves } from './saves.ts'
import { Stored } from './stored.ts'
import { type Backend, Texts } from './texts.ts'

export const THEMES = ['system', 'light', 'dark'] as const

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1))

const settingsSchema = v.object({
  language: v.fallback(v.picklist(['system', ...LANGUAGES]), 'system'),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  music: v.fallback(v.picklist(['all', ...TRACK_IDS, 'off']), 'all'),
  /** What was playing when the music was turned off. */
  mutedMusic: v.fallback(v.picklist(['all', ...TRACK_IDS]), 'all'),
  musicVolume: v.fallback(volume, 0.7),
  effectsVolume: v.fallback(volume, 0.8),
  tileSet: v.fallback(v.picklist(TILE_SET_IDS), 'seasons'),
  /** The id of a list whose photos stand in for the tile set. */
  photoTiles: v.fallback(v.string(), ''),
  numerals: v.fallback(v.boolean(), false),
  jumpKey: v.fallback(v.boolean(), false),
  /** The first game's lesson has been seen. */
  taught: v.fallback(v.boolean(), false),
  light: v.fallback(v.boolean(), false),
  noClocks: v.fallback(v.boolean(), false),
  large: v.fallback(v.boolean(), false),
})

/** Some of the settings, each with its default where the stored one is missing or of no use. */
export interface Settings<Values> {
  readonly value: Values
  change(change: Partial<Values> & StoredSettings): void
}

export type GeneralSettings = v.InferOutput<typeof settingsSchema>

const browserFormat: Format<string> = {
  name: 'lianliankan-browser',
  version: 1,
  write: (id) => ({ id }),
  read: (data) => checked(v.object({ id: shortText(100) }), data).id,
}

const remindersFormat: Format<Readonly<Record<string, number>>> = {
  name: 'lianliankan-reminders',
  version: 1,
  write: (done) => ({ done }),
  read: (data) => checked(v.object({ done: v.record(v.string(), v.number()) }), data).done,
}

/** What a player's keys begin with. */
function prefixOf({ id, isFirst }: Pick<Player, 'id' | 'isFirst'>): string {
  return isFirst ? '' : `player.${id}.`
}

/** What belongs to the browser, whoever is playing. */
export class Device {
  readonly texts: Texts
  readonly modes: Modes
  readonly roster: Stored<Roster>
  /** The hero boards, and with them the first player's own records. */
  readonly records: Stored<Records>
  readonly lists: Changeable<readonly WordList[]> & Pick<Stored<readonly WordList[]>, 'latest'>
  /** Names this browser's ledger of statistics. It is in no backup, or two browsers would come to share it. */
  readonly id: Stored<string>
  /** When each thing that should not be repeated was last done, in milliseconds since 1970. */
  readonly reminders: Stored<Readonly<Record<string, number>>>
  readonly #stores = new Map<string, Store>()

  constructor(texts: Texts, modes: Modes) {
    this.texts = texts
    this.modes = modes
    this.roster = new Stored<Roster>(texts, 'players', rosterFormat, { players: [], current: '' })
    this.records = new Stored(texts, 'records', recordsFormat, NO_RECORDS)
    this.lists = listsOn(texts)
    this.id = new Stored(texts, 'browser', browserFormat, '')
    this.reminders = new Stored(texts, 'reminders', remindersFormat, {})
  }

  /** Never none. */
  get players(): readonly Player[] {
    const { players } = this.roster.value
    return players.length > 0 ? players : [LONE_PLAYER]
  }

  /** The store of whoever played last. */
  get lastUsed(): Store {
    return this.storeOf(this.players.find(({ id }) => id === this.roster.value.current) ?? this.players[0]!)
  }

  storeOf(player: Pick<Player, 'id' | 'isFirst'>): Store {
    const prefix = prefixOf(player)
    if (!this.#stores.has(prefix)) this.#stores.set(prefix, new Store(this, prefix))
    return this.#stores.get(prefix)!
  }
}

type Changeable<T> = Pick<Stored<T>, 'value' | 'update' | 'isWritable'>

/** A page that was handed out by the first release rewrites `lists` with only what it knows, so details lie apart. */
function listsOn(texts: Texts): Device['lists'] {
  const words = new Stored<readonly WordList[]>(texts, 'lists', wordListsFormat, [])
  const details = new Stored<Readonly<Record<string, ListDetails>>>(
    texts,
    'list-details',
    listDetailsFormat,
    {},
  )
  const joined = computed(() => words.value.map((list) => ({ ...list, ...details.value[list.id] })))
  function latest(): readonly WordList[] {
    words.latest()
    details.latest()
    return joined.peek()
  }
  return {
    get value() {
      return joined.value
    },
    get isWritable() {
      return words.isWritable && details.isWritable
    },
    latest,
    update(change) {
      const before = latest()
      const lists = change(before)
      if (lists === before) return
      const rests = lists.map(({ id, name, entries, ...rest }) => [id, rest] as const)
      batch(() => {
        details.update(() => Object.fromEntries(rests.filter(([, rest]) => Object.keys(rest).length > 0)))
        words.update(() => lists.map(({ id, name, entries }) => ({ id, name, entries })))
      })
    },
  }
}

/** A later player's own records, read and changed as one with the device's hero boards. */
function withSharedHeroes(shared: Stored<Records>, own: Stored<Records>): Changeable<Records> {
  const joined = computed(() => withHeroesOf(shared.value, own.value))
  return {
    get value() {
      return joined.value
    },
    get isWritable() {
      return shared.isWritable && own.isWritable
    },
    update(change) {
      const next = change(withHeroesOf(shared.latest(), own.latest()))
      shared.update((records) => withHeroesOf(next, records))
      own.update(() => withHeroesOf(NO_RECORDS, next))
    },
  }
}

/** All that is kept for one player, and the device that they play on. */
export class Store {
  readonly device: Device
  readonly prefix: string
  readonly texts: Texts
  readonly modes: Modes
  readonly records: Changeable<Records>
  readonly statistics: Stored<Statistics>
  readonly learning: Stored<Learning>
  readonly history: Stored<History>
  readonly saves: Saves
  readonly storedSettings: Stored<StoredSettings>
  readonly settings: Settings<GeneralSettings>

  constructor(device: Device, prefix: string) {
    const { texts, modes, records } = device
    const own = <T extends object>(key: string, format: Format<T>, empty: T): Stored<T> =>
      new Stored(texts, prefix + key, format, empty)
    this.device = device
    this.prefix = prefix
    this.texts = texts
    this.modes = modes
    this.records = prefix ? withSharedHeroes(records, own('records', recordsFormat, NO_RECORDS)) : records
    this.statistics = own('statistics', statisticsFormat, {})
    this.learning = own('learning', learningFormat, {})
    this.history = own('history', historyFormat, NO_HISTORY)
    this.saves = new Saves(texts, modes, prefix)
    this.storedSettings = own('settings', settingsFormat, {})
    this.settings = this.settingsOf(settingsSchema)
  }

  /** `undefined` once they have been deleted. */
  get player(): Player | undefined {
    return this.device.players.find((player) => prefixOf(player) === this.prefix)
  }

  settingsOf<Values>(schema: v.GenericSchema<unknown, Values>): Settings<Values> {
    const values = computed(() => v.parse(schema, this.storedSettings.value))
    return {
      get value() {
        return values.value
      },
      change: (change) => this.storedSettings.update((stored) => ({ ...stored, ...change })),
    }
  }
}

export async function openDevice(backend: Backend, modes: Modes): Promise<Device> {
  return new Device(await Texts.open(backend), modes)
}
