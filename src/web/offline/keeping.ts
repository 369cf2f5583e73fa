import { effect, signal } from '@preact/signals'
import * as v from 'valibot'
import { checked, type Format } from '../../formats/versioned.ts'
import { route } from '../router.ts'
import { statistics } from '../storage/statistics.ts'
import { Stored } from '../storage/store.ts'
import { wordLists } from '../storage/words.ts'

/** When each thing that should not be repeated was last done, in milliseconds since 1970. */
type Reminders = Readonly<Record<string, number>>

const remindersFormat: Format<Reminders> = {
  name: 'lianliankan-reminders',
  version: 1,
  write: (done) => ({ done }),
  read: (data) => checked(v.object({ done: v.record(v.string(), v.number()) }), data).done,
}

/** It is about this browser, so it is in no backup. */
const reminders = new Stored('reminders', remindersFormat)

function markDone(what: string): void {
  reminders.update((done) => ({ ...done, [what]: Date.now() }))
}

/** Chromium refuses in silence until a site has been used a good deal, so a refusal is not for ever. */
const ASK_AGAIN_MS = 30 * 86_400_000

function hasProgress(): boolean {
  const hasPlayed = Object.values(statistics.value ?? {}).some(({ modes }) => Object.keys(modes).length > 0)
  return hasPlayed || Boolean(wordLists.value?.length)
}

/** Asks the browser not to clear our storage. Firefox asks the player in turn, so this waits for a quiet screen. */
export function persistProgress(): void {
  if (!navigator.storage?.persist) return
  effect(() => {
    if (!['', 'list'].includes(route.value.screen)) return
    const asked = reminders.value?.persist
    if ((asked !== undefined && Date.now() - asked < ASK_AGAIN_MS) || !hasProgress()) return
    markDone('persist')
    navigator.storage.persist().catch(() => {})
  })
}

/** True for one stay on the home screen, the first after the whole site has been kept. */
export const isNewlyOffline = signal(false)

let stopTelling: (() => void) | undefined

/** Copies of the game on one origin share their storage, so each is known by its `scope`. */
export function tellOfflineReady(scope: string): void {
  stopTelling?.()
  stopTelling = effect(() => {
    if (route.value.screen !== '') isNewlyOffline.value = false
    else if (reminders.value?.[scope] === undefined) {
      isNewlyOffline.value = true
      markDone(scope)
    }
  })
}
