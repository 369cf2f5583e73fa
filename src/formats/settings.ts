import * as v from 'valibot'
import { checked, type Format, shortText } from './versioned.ts'

/** Only what the player has changed. The page knows the names, and takes a default for any it cannot use. */
export type StoredSettings = Readonly<Record<string, string | number | boolean>>

const settingsSchema = v.object({
  settings: v.record(shortText(100), v.union([shortText(200), v.number(), v.boolean()])),
})

export const settingsFormat: Format<StoredSettings> = {
  name: 'lianliankan-settings',
  version: 1,
  write: (settings) => ({ settings }),
  read: (data) => checked(settingsSchema, data).settings,
}
