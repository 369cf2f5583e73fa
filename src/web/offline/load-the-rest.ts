import { computed, effect } from '@preact/signals'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { current } from '../play/session.ts'
import { route } from '../router.ts'
import { partsLoading } from '../ui/lazy.tsx'
import { toast } from '../ui/Notices.tsx'
import { isAllSaved, isWaitingForConnection } from './ConnectionDialog.tsx'
import { missingParts, NO_CONNECTION, recoverFromFailedImports } from './connection.ts'
import { persistProgress } from './keeping.ts'
import { keepOffline } from './register.ts'
import { MANIFEST_NAME, TOUCH_ICON } from './release.ts'

/** Time for the first screen, and a quick player's first board, to have the connection to themselves. */
const HEAD_START_MS = 2500

async function loadBrushFont(): Promise<void> {
  const family = getComputedStyle(document.documentElement).getPropertyValue('--font-brush')
  await document.fonts.load(`1em ${family}`, t(titles.over) + t(titles.seals.end))
}

/** Not in the index, since a browser that sees these may fetch their large icons at once. */
function offerInstall(): void {
  for (const [rel, href] of Object.entries({ manifest: MANIFEST_NAME, 'apple-touch-icon': TOUCH_ICON }))
    document.head.append(Object.assign(document.createElement('link'), { rel, href }))
}

const hasBoard = computed((): boolean => current.value !== null)

/** Resolves once the first board is drawn, or the player has stayed a while on some other screen. */
function headStart(): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      const finish = (): void => {
        stop()
        resolve()
      }
      if (partsLoading.value > 0) return
      const timer = setTimeout(finish, hasBoard.value ? 0 : HEAD_START_MS)
      return () => clearTimeout(timer)
    })
  })
}

/** Only the home screen and a screen that is missing have nothing typed or chosen that a reload would lose. */
function canReload(): boolean {
  return isAllSaved() && (route.value.screen === '' || isWaitingForConnection.value)
}

/** Play goes on without sound or a tile set and says nothing; a menu says why a choice had no effect. */
function tellFailure(): void {
  setTimeout(() => {
    if (route.value.screen !== 'play' && missingParts.value === 0) toast(t(NO_CONNECTION))
  })
}

/** Keeps the player's progress and, on the site, fetches what the first board can do without. */
export function loadTheRest(): void {
  persistProgress()
  if (import.meta.env.MODE !== 'production') return
  recoverFromFailedImports(canReload, tellFailure)
  void headStart().then(() => {
    // The service worker fetches every file and runs none. Where there is no worker, these few let play go on.
    keepOffline()
    offerInstall()
    void Promise.allSettled([
      import('../screens/play/after-the-board.ts'),
      import('../play/commentary.ts'),
      loadBrushFont(),
    ])
  })
}
