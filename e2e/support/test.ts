import { test as base, expect } from '@playwright/test'
import { GamePage } from './game-page.ts'
import { answerLate } from './init-scripts.ts'

export { expect }

const LOCAL = /^(file:.*\/lianliankan\.html(#|$)|data:|blob:)/
const LATE_MS = Number(process.env.LIANLIANKAN_LATE_MS)

interface Fixtures {
  /** The built single file, not yet opened. */
  readonly game: GamePage
  /** Page errors, console errors and requests. The test fails unless this is empty when it ends. */
  readonly faults: string[]
}

export const test = base.extend<Fixtures>({
  faults: [
    async ({ context }, use): Promise<void> => {
      const faults: string[] = []
      context.on('weberror', (error) => faults.push(`Page error: ${error.error().stack}`))
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(`Console error: ${message.text()}`)
      })
      context.on('request', (request) => {
        if (!LOCAL.test(request.url())) faults.push(`Request: ${request.url()}`)
      })
      if (LATE_MS) await context.addInitScript(answerLate, LATE_MS)
      await context.setOffline(true)
      await use(faults)
      expect(faults).toEqual([])
    },
    { auto: true },
  ],
  game: async ({ page }, use, info): Promise<void> => {
    await use(new GamePage(page))
    // Playwright's `only-on-failure` photographs every page, and then throws most pictures away.
    if (info.status !== info.expectedStatus && !page.isClosed())
      await page.screenshot({ path: info.outputPath('failed.png') })
  },
})
