import { effect, signal } from '@preact/signals'
import { missingParts, NO_CONNECTION, recoverFromFailedImports } from '../../browser/connection.ts'
import { listen } from '../../browser/listen.ts'
import { route } from '../../browser/router.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import type { Games } from '../../play/games.ts'
import type { Store } from '../../storage/store.ts'
import { partsLoading } from '../../ui/lazy.tsx'
import { toast } from '../../ui/Notices.tsx'
import { isAllSaved, isWaitingForConnection } from './ConnectionDialog.tsx'
import { MANIFEST_NAME, TOUCH_ICON, WORKER_NAME } from './release.ts'

/** While a newer release is ready: what switches this page to it. */
export const acceptUpdate = signal<(() => void) | null>(null)

function markDone({ device }: Store, what: string): void {
  device.reminders.update((done) => ({ ...done, [what]: Date.now() }))
}

/** Chromium refuses in silence until a site has been used a good deal, so a refusal is not for ever. */
const ASK_AGAIN_MS = 30 * 86_400_000

function hasProgress({ statistics, device }: Store): boolean {
  const hasPlayed = Object.values(statistics.value).some(({ modes }) => Object.keys(modes).length > 0)
  return hasPlayed || device.lists.value.length > 0
}

/** Asks the browser not to clear our storage. Firefox asks the player in turn, so this waits for a quiet screen. */
function persistProgress(games: Games): void {
  if (!navigator.storage?.persist) return
  effect(() => {
    if (!['', 'list'].includes(route.value.screen)) return
    const { store } = games
    const asked = store.device.reminders.value.persist
    if ((asked !== undefined && Date.now() - asked < ASK_AGAIN_MS) || !hasProgress(store)) return
    markDone(store, 'persist')
    navigator.storage.persist().catch(() => {})
  })
}

/** True for one stay on the home screen, the first after the whole site has been kept. */
export const isNewlyOffline = signal(false)

let stopTelling: (() => void) | undefined

/** Copies of the game on one origin share their storage, so each is known by its `scope`. */
function tellOfflineReady(store: Store, scope: string): void {
  stopTelling?.()
  stopTelling = effect(() => {
    if (route.value.screen !== '') isNewlyOffline.value = false
    else if (store.device.reminders.value[scope] === undefined) {
      isNewlyOffline.value = true
      markDone(store, scope)
    }
  })
}

function switchTo(worker: ServiceWorker): void {
  // Another tab may have let it in already.
  if (worker.state !== 'installed') location.reload()
  else {
    worker.addEventListener('statechange', () => location.reload(), { once: true })
    worker.postMessage(null)
  }
}

/** Offers each newer release once all of it has arrived. */
async function register(store: Store): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(WORKER_NAME)
  function offer(): void {
    const { active, waiting } = registration
    // A worker becomes active only when it has kept every file.
    if (active) tellOfflineReady(store, registration.scope)
    if (active && waiting) acceptUpdate.value = (): void => switchTo(waiting)
  }
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', offer)
  registration.addEventListener('updatefound', watchInstall)
  watchInstall()
  offer()
  return registration
}

/** Keeps the site for offline play. Plain HTTP and some private windows have no service workers, and do without. */
function keepOffline(store: Store): void {
  if (!navigator.serviceWorker) return
  let registration: ServiceWorkerRegistration | undefined
  async function look(): Promise<void> {
    try {
      // A first install that was cut short leaves nothing to update.
      if (registration?.active) await registration.update()
      else registration = await register(store)
    } catch {
      // The next look may find the connection back.
    }
  }
  void look()
  listen(window, 'online', look)
  // An installed game may stay open for weeks without the navigation that makes a browser look.
  listen(document, 'visibilitychange', () => document.hidden || look())
}

/** Time for the first screen, and a quick player's first board, to have the connection to themselves. */
const HEAD_START_MS = 2500

async function loadBrushFont(): Promise<void> {
  const family = getComputedStyle(document.documentElement).getPropertyValue('--font-brush')
  await document.fonts.load(`1em ${family}`, t(titles.paused) + t(titles.seals.end))
}

/** Not in the index, since a browser that sees these may fetch their large icons at once. */
function offerInstall(): void {
  for (const [rel, href] of Object.entries({ manifest: MANIFEST_NAME, 'apple-touch-icon': TOUCH_ICON }))
    document.head.append(Object.assign(document.createElement('link'), { rel, href }))
}

/** Resolves once the first board is drawn, or the player has stayed a while on some other screen. */
function headStart({ session }: Games): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      const finish = (): void => {
        stop()
        resolve()
      }
      if (partsLoading.value > 0) return
      const timer = setTimeout(finish, session.value ? 0 : HEAD_START_MS)
      return () => clearTimeout(timer)
    })
  })
}

/** Only the home screen and a screen that is missing have nothing typed or chosen that a reload would lose. */
function canReload(games: Games): boolean {
  return isAllSaved(games) && (route.value.screen === '' || isWaitingForConnection(games))
}

/** Play goes on without sound or a tile set and says nothing; a menu says why a choice had no effect. */
function tellFailure(): void {
  setTimeout(() => {
    if (route.value.screen !== 'play' && missingParts.value === 0) toast(t(NO_CONNECTION))
  })
}

/** Keeps the player's progress and, on the site, fetches what the first board can do without. */
export function loadTheRest(games: Games): void {
  persistProgress(games)
  if (import.meta.env.MODE !== 'production') return
  recoverFromFailedImports(() => canReload(games), tellFailure)
  void headStart(games).then(() => {
    // The service worker fetches every file and runs none. Where there is no worker, these few let play go on.
    keepOffline(games.store)
    offerInstall()
    void Promise.allSettled([
      import('../../play/dialogs.tsx'),
      import('../../play/commentary.ts'),
      loadBrushFont(),
    ])
  })
}
