import { signal } from '@preact/signals'
import { listen } from './listen.ts'

/** `#/play/classic?x=1` is screen `play`, part `classic`, and the query. */
export interface Route {
  readonly screen: string
  readonly part: string
  readonly query: URLSearchParams
}

function readRoute(): Route {
  const [, screen = '', part = '', query = ''] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? []
  return { screen, part, query: new URLSearchParams(query) }
}

export const route = signal<Route>({ screen: '', part: '', query: new URLSearchParams() })

export function followRoute(): () => void {
  route.value = readRoute()
  return listen(window, 'hashchange', () => {
    route.value = readRoute()
  })
}

/** Whether the entry before this one in the browser's history is our home screen. */
function cameFromHome(): boolean {
  return history.state?.cameFromHome === true
}

/** History is never deeper than home and one screen, so Back leads to the menu and never to an old result. */
export function go(path: string): void {
  if (route.peek().screen === '') history.pushState({ cameFromHome: true }, '', `#/${path}`)
  else history.replaceState({ cameFromHome: cameFromHome() }, '', `#/${path}`)
  route.value = readRoute()
}

/** The screen from which Back has been asked for. It takes a moment, and asking twice would leave the site. */
let leaving: Route | null = null

export function goHome(): void {
  if (leaving === route.peek()) return
  leaving = route.peek()
  if (cameFromHome()) history.back()
  else go('')
}
