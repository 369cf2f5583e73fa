import { computed } from '@preact/signals'
import * as v from 'valibot'
import { settingsFormat } from '../../formats/settings.ts'
import { whole } from '../../formats/versioned.ts'
import { ARCADE_SIZES } from '../../game/modes/arcade.ts'
import { DIFFICULTIES } from '../../game/modes/classic.ts'
import { SLIDES } from '../../rules/slide.ts'
import { TRACK_IDS } from '../audio/tracks.ts'
import { LANGUAGES } from '../i18n/phrase.ts'
import { TILE_SET_IDS } from '../tiles/sets.ts'
import { Stored } from './store.ts'

export const THEMES = ['system', 'light', 'dark'] as const

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1))

const settingsSchema = v.object({
  language: v.fallback(v.picklist(['system', ...LANGUAGES]), 'system'),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  music: v.fallback(v.picklist(['all', ...TRACK_IDS, 'off']), 'all'),
  musicVolume: v.fallback(volume, 0.7),
  effectsVolume: v.fallback(volume, 0.8),
  difficulty: v.fallback(v.picklist(DIFFICULTIES), 'normal'),
  arcadeSize: v.fallback(v.picklist(ARCADE_SIZES), '12x7'),
  wordList: v.fallback(v.string(), ''),
  wordPairs: v.fallback(whole(4, 24), 8),
  wordsSpaced: v.fallback(v.boolean(), false),
  wordsTimed: v.fallback(v.boolean(), false),
  wordsSpoken: v.fallback(v.boolean(), true),
  tileSet: v.fallback(v.picklist(TILE_SET_IDS), 'animals'),
  numerals: v.fallback(v.boolean(), false),
  jumpKey: v.fallback(v.boolean(), false),
  /** The first game's lesson has been seen. */
  taught: v.fallback(v.boolean(), false),
  light: v.fallback(v.boolean(), false),
  freeSize: v.fallback(v.string(), '12×7'),
  freeSlide: v.fallback(v.picklist(SLIDES), 'none'),
  /** 0 is the size's usual number. */
  freeKinds: v.fallback(whole(0), 0),
})

export type Settings = v.InferOutput<typeof settingsSchema>

export const storedSettings = new Stored('settings', settingsFormat)

export const settings = computed((): Settings => v.parse(settingsSchema, storedSettings.value ?? {}))

export function changeSettings(change: Partial<Settings>): void {
  storedSettings.update((stored) => ({ ...stored, ...change }))
}
