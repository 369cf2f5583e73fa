import type { Release } from './release.ts'

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void
}

interface FetchEvent {
  readonly request: Request
  respondWith(response: Promise<Response>): void
}

/** Declared here because TypeScript's worker library cannot share a project with the DOM's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<readonly unknown[]> }
  skipWaiting(): Promise<void>
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: WorkerEvent) => void): void
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void
}
/** Filled in by the build. */
declare const RELEASE: Release

const { version, files, entry } = RELEASE
const { scope } = self.registration
/** Caches belong to the origin, which other copies of the game may share. */
const CACHE_PREFIX = `lianliankan ${scope} `
const CACHE = CACHE_PREFIX + version
const INDEX = 'index.html'

/** An asset is named after its content, so a copy kept by any release will do. */
function isAsset(name: string): boolean {
  return name.startsWith('assets/')
}

function kept(name: string): Promise<Response | undefined> {
  return caches.match(scope + name, { ignoreVary: true, ...(!isAsset(name) && { cacheName: CACHE }) })
}

async function download(name: string): Promise<Response> {
  const response = await fetch(scope + name, { cache: isAsset(name) ? 'default' : 'no-cache' })
  // Some hosts answer for a missing file with the index.
  const isStandIn = isAsset(name) && response.headers.get('content-type')?.startsWith('text/html')
  if (!response.ok || isStandIn) throw new Error(`The site has no ${name}.`)
  if (name === INDEX) {
    const html = await response.clone().text()
    if (!entry.every((asset) => html.includes(asset))) throw new Error('The index is of another release.')
  }
  // A copy forgets any redirect, for which a browser would refuse it as a page.
  return new Response(response.body, response)
}

/** If any file fails, so does the install: the old release stays, and the next visit tries again. */
async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE)
  await Promise.all(
    files.map(async (name) => {
      const response = (isAsset(name) && (await kept(name))) || (await download(name))
      await cache.put(scope + name, response)
    }),
  )
}

async function dropOlderReleases(): Promise<void> {
  // The page that accepted the update reloads, but any other still needs its own release's assets.
  if ((await self.clients.matchAll()).length > 1) return
  // Caches are listed oldest first, and a later one may be installing.
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX))
  await Promise.all(ours.slice(0, Math.max(0, ours.indexOf(CACHE))).map((name) => caches.delete(name)))
}

async function answer(name: string, request: Request): Promise<Response> {
  return (await kept(name).catch(() => undefined)) ?? fetch(request)
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()))
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim().then(dropOlderReleases)))
// The only message is the player's acceptance of the update.
self.addEventListener('message', (event) => event.waitUntil(self.skipWaiting()))
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request
  if (method !== 'GET' || !url.startsWith(scope)) return
  const name = url.slice(scope.length).replace(/[?#].*/, '') || INDEX
  if (isAsset(name) || files.includes(name)) event.respondWith(answer(name, event.request))
})
