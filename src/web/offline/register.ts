import { listen } from '../listen.ts'
import { tellOfflineReady } from './keeping.ts'
import { WORKER_NAME } from './release.ts'
import { acceptUpdate } from './update.ts'

function switchTo(worker: ServiceWorker): void {
  // Another tab may have let it in already.
  if (worker.state !== 'installed') location.reload()
  else {
    worker.addEventListener('statechange', () => location.reload(), { once: true })
    worker.postMessage(null)
  }
}

/** Offers each newer release once all of it has arrived. */
async function register(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(WORKER_NAME)
  function offer(): void {
    const { active, waiting } = registration
    // A worker becomes active only when it has kept every file.
    if (active) tellOfflineReady(registration.scope)
    if (active && waiting) acceptUpdate.value = (): void => switchTo(waiting)
  }
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', offer)
  registration.addEventListener('updatefound', watchInstall)
  watchInstall()
  offer()
  return registration
}

/** Keeps the site for offline play. Plain HTTP and some private windows have no service workers, and do without. */
export function keepOffline(): void {
  if (!navigator.serviceWorker) return
  let registration: ServiceWorkerRegistration | undefined
  async function look(): Promise<void> {
    try {
      // A first install that was cut short leaves nothing to update.
      if (registration?.active) await registration.update()
      else registration = await register()
    } catch {
      // The next look may find the connection back.
    }
  }
  void look()
  listen(window, 'online', look)
  // An installed game may stay open for weeks without the navigation that makes a browser look.
  listen(document, 'visibilitychange', () => document.hidden || look())
}
