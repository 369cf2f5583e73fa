import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'

/** Time for the home screen, and a quick player's first board, to have the connection to themselves. */
const HEAD_START_MS = 2500

async function loadBrushFont(): Promise<void> {
  const family = getComputedStyle(document.documentElement).getPropertyValue('--font-brush')
  await document.fonts.load(`1em ${family}`, t(titles.over) + t(titles.seals.end))
}

/** On the site, fetches what the first board can do without. Whatever fails is asked for again when needed. */
export function loadTheRest(): void {
  if (import.meta.env.MODE !== 'production') return
  setTimeout(async () => {
    await Promise.allSettled([
      import('../screens/play/after-the-board.ts'),
      import('../play/commentary.ts'),
      import('../audio/engine.ts'),
      import('../screens/OtherScreen.tsx'),
      loadBrushFont(),
    ])
    // Plain HTTP and some private windows have no service workers; the game then simply needs its connection.
    await import('./register.ts').then(({ keepOffline }) => keepOffline()).catch(() => {})
  }, HEAD_START_MS)
}
