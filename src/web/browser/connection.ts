import { effect, signal } from '@preact/signals'
import type { Phrase } from '../../formats/phrase.ts'
import { listen, together } from './listen.ts'

export const NO_CONNECTION: Phrase = [
  'Part of the game could not be fetched. Check your connection.',
  '游戏有一部分没能下载，请检查网络。',
  '遊戲有一部分未能下載，請檢查網路。',
]

/** How Chromium and Firefox, Safari, and `fetchPart` each say that a file did not come. */
const NOT_FETCHED = /dynamically imported module|Importing a module script failed|Unable to preload CSS/

/** As opposed to a fault in the code that came. */
export function isFetchFailure(error: unknown): boolean {
  return error instanceof Error && NOT_FETCHED.test(error.message)
}

/** How many parts that the screen needs have failed to come, or are long overdue. */
export const missingParts = signal(0)

export async function canReachSite(): Promise<boolean> {
  try {
    // Once the service worker has the whole site, its answer is as good as the host's.
    return (await fetch(location.pathname, { cache: 'no-store' })).ok
  } catch {
    return false
  }
}

const LOOK_AGAIN_MS = 5000

/**
 * Watches the site for as long as it is out of reach, and gives what stops the watch. `onReturn` is not called
 * for a site that answered from the first, so a file that is missing for good cannot cause endless reloads.
 */
function watchForReturn(onReturn: () => void): () => void {
  let wasAway = false
  async function look(): Promise<void> {
    const isThere = await canReachSite()
    if (isThere && wasAway) onReturn()
    if (isThere) clearInterval(timer)
    wasAway = !isThere
  }
  const timer = setInterval(look, LOOK_AGAIN_MS)
  void look()
  return together(
    () => clearInterval(timer),
    listen(window, 'online', () => {
      wasAway = true
      void look()
    }),
  )
}

/**
 * Follows every dynamic import, whoever asked for it. Chromium remembers a failed one until the page is loaded
 * again, so once the site is back the page reloads, at the first moment that `canReload`.
 */
export function recoverFromFailedImports(canReload: () => boolean, onFailure: () => void): void {
  const isBack = signal(false)
  let stopWatching: (() => void) | undefined
  function watch(): void {
    isBack.value = false
    stopWatching?.()
    stopWatching = watchForReturn(() => {
      isBack.value = true
    })
  }
  listen<Event & { payload: unknown }>(window, 'vite:preloadError', ({ payload }) => {
    if (!isFetchFailure(payload)) return
    watch()
    onFailure()
  })
  async function reload(): Promise<void> {
    // The connection may have gone again, and a reload would then leave only the browser's error page.
    if (!(await canReachSite())) watch()
    else if (canReload()) location.reload()
  }
  effect(() => {
    if (isBack.value && canReload()) void reload()
  })
}
