import { pathToFileURL } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { FLOOR_TEXT } from '../scripts/floor/floor.ts'
import { PAGE, SITE } from '../scripts/paths.ts'
import { startHost } from './support/host.ts'

const test = base.extend<{ builds: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  builds: async ({}, use): Promise<void> => {
    const host = await startHost()
    host.deploy('/game/', SITE)
    await use([pathToFileURL(PAGE).href, `${host.origin}/game/`])
    host.stop()
  },
})

const BOTH_LANGUAGES = /浏览器.*browser/s

for (const [lack, script] of [
  ['is below the floor', 'delete window.HTMLDialogElement'],
  ['fails before the game starts', 'delete window.URLSearchParams'],
]) {
  test(`a browser that ${lack} is told which ones will do`, async ({ page, builds }) => {
    await page.addInitScript(script!)
    for (const url of builds) {
      await page.goto(url)
      await expect(page.getByRole('alert')).toHaveText(BOTH_LANGUAGES, { useInnerText: true })
      await expect(page.getByText(FLOOR_TEXT)).toBeVisible()
      await expect(page.locator('#no-scripts')).toBeHidden()
      await expect(page.locator('#app')).toBeEmpty()
      expect(await page.locator('style[data-notice]').textContent()).not.toContain('inset')
    }
  })
}

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false })

  test('the page asks for them', async ({ page, builds }) => {
    for (const url of builds) {
      await page.goto(url)
      await expect(page.locator('#no-scripts')).toBeVisible()
      await expect(page.locator('#no-scripts')).toHaveText(BOTH_LANGUAGES)
      await expect(page.getByText(FLOOR_TEXT)).toBeHidden()
    }
  })
})
