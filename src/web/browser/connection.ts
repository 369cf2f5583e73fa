import { effect, signal } from '@preact/signals'
import type { Phrase } from '../../formats/phrase.ts'
import { listen } from './listen.ts'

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
 * Follows every dynamic import, whoever asked for it. Chromium remembers a failed one until the page is loaded
 * again, so once the site is back the page reloads, at the first moment that `canReload`.
 */
export function recoverFromFailedImports(canReload: () => boolean, onFailure: () => void): void {
  const isBack = signal(false)
  let hasFailed = false
  /** Without this, a file that is missing for good would cause endless reloads. */
  let wasAway = false
  let timer: ReturnType<typeof setTimeout> | undefined
  async function look(): Promise<void> {
    // Set before asking, as the request may hang.
    clearTimeout(timer)
    timer = setTimeout(look, LOOK_AGAIN_MS)
    if (await canReachSite()) {
      clearTimeout(timer)
      isBack.value = wasAway
    } else wasAway = true
  }
  listen(window, 'online', () => {
    wasAway = true
    if (hasFailed) void look()
  })
  listen<Event & { payload: unknown }>(window, 'vite:preloadError', ({ payload }) => {
    if (!isFetchFailure(payload)) return
    hasFailed = true
    void look()
    onFailure()
  })
  async function reload(): Promise<void> {
    // The connection may have gone again, and a reload would then leave only the browser's error page.
    if (!(await canReachSite())) {
      isBack.value = false
      void look()
    } else if (canReload()) location.reload()
  }
  effect(() => {
    if (isBack.value && canReload()) void reload()
  })
}
