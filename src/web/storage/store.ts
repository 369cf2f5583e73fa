import { batch, computed } from '@preact/signals'
import * as v from 'valibot'
import type { BackupData } from '../../formats/backup/backup.ts'
import { LANGUAGES } from '../../formats/phrase.ts'
import type { Save } from '../../formats/save.ts'
import {
  type Learning,
  learningFormat,
  recordsFormat,
  type StoredSettings,
  settingsFormat,
  statisticsFormat,
  wordListsFormat,
} from '../../formats/stored.ts'
import { checked, type Format, shortText } from '../../formats/versioned.ts'
import type { Modes } from '../../game/mode.ts'
import { NO_RECORDS, type Records } from '../../game/records.ts'
import type { Run } from '../../game/run.ts'
import type { Statistics } from '../../game/statistics.ts'
import type { WordList } from '../../game/word-list.ts'
import { TRACK_IDS } from '../audio/tracks.ts'
import { TILE_SET_IDS } from '../board/face.ts'
import { SaveSlot } from './saves.ts'
import { Stored } from './stored.ts'
import { type Backend, Texts } from './texts.ts'

export const THEMES = ['system', 'light', 'dark'] as const

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1))

const settingsSchema = v.object({
  language: v.fallback(v.picklist(['system', ...LANGUAGES]), 'system'),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  music: v.fallback(v.picklist(['all', ...TRACK_IDS, 'off']), 'all'),
  musicVolume: v.fallback(volume, 0.7),
  effectsVolume: v.fallback(volume, 0.8),
  tileSet: v.fallback(v.picklist(TILE_SET_IDS), 'animals'),
  numerals: v.fallback(v.boolean(), false),
  jumpKey: v.fallback(v.boolean(), false),
  /** The first game's lesson has been seen. */
  taught: v.fallback(v.boolean(), false),
  light: v.fallback(v.boolean(), false),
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

/** What belongs to the browser, whoever is playing. */
class Device {
  readonly lists: Stored<readonly WordList[]>
  /** Names this browser's ledger of statistics. It is in no backup, or two browsers would come to share it. */
  readonly id: Stored<string>
  /** When each thing that should not be repeated was last done, in milliseconds since 1970. */
  readonly reminders: Stored<Readonly<Record<string, number>>>

  constructor(texts: Texts) {
    this.lists = new Stored<readonly WordList[]>(texts, 'lists', wordListsFormat, [])
    this.id = new Stored(texts, 'browser', browserFormat, '')
    this.reminders = new Stored(texts, 'reminders', remindersFormat, {})
  }
}

/** All that is kept for one player, and the device that they play on. */
export class Store {
  readonly texts: Texts
  readonly modes: Modes
  readonly device: Device
  readonly records: Stored<Records>
  readonly statistics: Stored<Statistics>
  readonly learning: Stored<Learning>
  readonly settings: Settings<GeneralSettings>
  readonly #settings: Stored<StoredSettings>
  /** One saved game for each mode, so that trying another mode costs nothing. */
  readonly #slots: ReadonlyMap<string, SaveSlot>

  /** The first player's id is empty, and their keys have no prefix. */
  constructor(texts: Texts, modes: Modes, player = '') {
    const own = (key: string): string => (player ? `player.${player}.${key}` : key)
    this.texts = texts
    this.modes = modes
    this.device = new Device(texts)
    this.records = new Stored(texts, own('records'), recordsFormat, NO_RECORDS)
    this.statistics = new Stored(texts, own('statistics'), statisticsFormat, {})
    this.learning = new Stored(texts, own('learning'), learningFormat, {})
    this.#settings = new Stored(texts, own('settings'), settingsFormat, {})
    this.settings = this.settingsOf(settingsSchema)
    this.#slots = new Map([...modes].map(([id, mode]) => [id, new SaveSlot(texts, own(`game.${id}`), mode)]))
  }

  settingsOf<Values>(schema: v.GenericSchema<unknown, Values>): Settings<Values> {
    const values = computed(() => v.parse(schema, this.#settings.value))
    return {
      get value() {
        return values.value
      },
      change: (change) => this.#settings.update((stored) => ({ ...stored, ...change })),
    }
  }

  get saves(): Save[] {
    return [...this.#slots.values()].flatMap((slot) => slot.value ?? [])
  }

  savedRun(mode: string): Run | null {
    return this.#slots.get(mode)?.value?.run ?? null
  }

  save(run: Run, savedAt: number = Date.now()): void {
    this.#slots.get(run.mode.id)!.write({ run, savedAt })
  }

  /** False once another tab has saved over, or discarded, the run that this one saved last. */
  holds(run: Run): boolean {
    return this.#slots.get(run.mode.id)!.holds(run)
  }

  discard({ mode }: Run): void {
    this.#slots.get(mode.id)!.write(null)
  }

  /** Taken from memory, so it is complete even where nothing can be stored. */
  get data(): BackupData {
    return {
      records: this.records.value,
      settings: this.#settings.value,
      statistics: this.statistics.value,
      lists: this.device.lists.value,
      learning: this.learning.value,
      games: this.saves,
    }
  }

  /** Takes the outcome of a merge with `data`. */
  replace({ records, settings, statistics, lists, learning, games }: BackupData): void {
    const before = this.saves
    batch(() => {
      this.records.update(() => records)
      this.#settings.update(() => settings)
      this.statistics.update(() => statistics)
      this.device.lists.update(() => lists)
      this.learning.update(() => learning)
      for (const { run, savedAt } of games.filter((save) => !before.includes(save))) this.save(run, savedAt)
    })
  }
}

export async function openStore(backend: Backend, modes: Modes, player?: string): Promise<Store> {
  return new Store(await Texts.open(backend), modes, player)
}
