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

/** Keeps the site for offline play, and offers each newer release once all of it has arrived. */
export async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register(WORKER_NAME)
  function offer(): void {
    const { active, waiting } = registration
    if (active && waiting) acceptUpdate.value = (): void => switchTo(waiting)
  }
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', offer)
  registration.addEventListener('updatefound', watchInstall)
  watchInstall()
  offer()
  // An installed game may stay open for weeks without the navigation that makes a browser look.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {})
  })
}
