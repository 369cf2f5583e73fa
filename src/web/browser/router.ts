import { signal } from '@preact/signals'
import { listen } from './listen.ts'

/** `#/play/classic?x=1` is screen `play`, part `classic`, and the query. */
export interface Route {
  readonly screen: string
  readonly part: string
  readonly query: URLSearchParams
}

function readRoute(hash: string): Route {
  const [, screen = '', part = '', query = ''] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? []
  return { screen, part, query: new URLSearchParams(query) }
}

export const route = signal(readRoute(''))

/** What `route` was read from. */
let shownHash = ''

function show(hash: string): void {
  shownHash = hash
  route.value = readRoute(hash)
}

/** Whether the entry before this screen's in the browser's history is our home screen. */
function cameFromHome(): boolean {
  return history.state?.cameFromHome === true
}

/** How many entries for dialogs lie on top of this screen's, up to the present one. */
function dialogEntries(): number {
  // Safari keeps an entry's state when another address replaces it.
  return history.state?.hash === location.hash ? history.state.dialogs : 0
}

/** What closes each dialog that has an entry, the topmost last. */
let closers: (() => void)[] = []

/** The browser takes a moment to step back over the entries of closed dialogs, and until then none may be written. */
let isSteppingBack = false
let nextMove: (() => void) | null = null

/** Brings the history to one entry for each open dialog, making any move that has waited for that. */
function settle(): void {
  if (isSteppingBack) return
  const surplus = dialogEntries() - (nextMove ? 0 : closers.length)
  isSteppingBack = surplus > 0
  if (isSteppingBack) {
    history.go(-surplus)
    return
  }
  const move = nextMove
  nextMove = null
  move?.()
  for (let dialogs = dialogEntries() + 1; dialogs <= closers.length; dialogs++)
    history.pushState({ dialogs, hash: location.hash }, '')
}

function leaveScreen(move: () => void): void {
  closers = []
  nextMove = move
  settle()
}

export function followRoute(): () => void {
  show(location.hash)
  // A reload keeps the entries of dialogs, but not the dialogs.
  settle()
  return listen(window, 'popstate', () => {
    if (!isSteppingBack) for (const close of closers.splice(dialogEntries())) close()
    isSteppingBack = false
    settle()
    if (!isSteppingBack && location.hash !== shownHash) show(location.hash)
  })
}

/** Until the returned function is called, the browser's Back calls `close` and stays on the screen. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close)
  settle()
  return () => {
    closers = closers.filter((other) => other !== close)
    settle()
  }
}

/** History never holds more than home and one screen, so Back leads to the menu and never to an old result. */
export function go(path: string): void {
  const hash = `#/${path}`
  leaveScreen(() => {
    if (readRoute(location.hash).screen === '') history.pushState({ cameFromHome: true }, '', hash)
    else history.replaceState({ cameFromHome: cameFromHome() }, '', hash)
  })
  show(hash)
}

/** The screen from which Back has been asked for. It takes a moment, and asking twice would leave the site. */
let leaving: Route | null = null

export function goHome(): void {
  if (leaving === route.peek()) return
  leaving = route.peek()
  leaveScreen(() => (cameFromHome() ? history.back() : go('')))
}
