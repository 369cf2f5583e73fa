import { text as pupil } from '../src/web/modes/words/homework/hand-in-text.ts'
import { text as teacher } from '../src/web/modes/words/lists/class/text.ts'
import { text as words } from '../src/web/modes/words/text.ts'
import { expect, test } from './support/test.ts'
import { en } from './support/wording.ts'

test('a miss outlasts a restart, and reaches the teacher’s table', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => document.documentElement.setAttribute('data-copied', text)
  })
  async function press(...texts: readonly string[]): Promise<void> {
    for (const text of texts)
      await page.locator('[data-kind]', { has: page.getByText(text, { exact: true }) }).click()
  }
  await game.open({ settings: { wordPairs: 4 } })
  await game.click('words', 'start', 'resume')
  await press('三', 'two')
  await game.click('pause', 'restart', 'confirm', 'resume')
  await press('三', 'three', 'one', '一', '二', 'two', '四', 'four')
  await expect(game.dialog('cleared')).toContainText(en(words.rightCount(3, 4)))
  await game.click('copy')
  await page.getByLabel(en(pupil.name)).fill('Bo Lin')
  await game.click('home')

  await page.reload()
  await game.click('words', 'copy')
  await expect(page.locator('html')).toHaveAttribute('data-copied', /^Bo Lin · .* 1 missed: 三\nLLKHW\w+KLL$/)
  const message = await page.locator('html').getAttribute('data-copied')
  await game.goTo('open')
  await page.getByRole('textbox').fill(`Good morning!\n${message}\nThank you`)
  await game.click('open-text', 'edit-roster')
  await page.getByLabel(en(teacher.roster)).fill('1. BO LIN\n2. Amy')
  await game.click('save-roster')
  await page.reload()
  await expect(page.getByRole('row', { name: /Bo Lin/ })).toContainText('1 三')
  await expect(page.locator('[data-part="absent"] > p')).toHaveText('Amy')
  await game.click('make-list')
  await expect(page.getByRole('row', { name: /三/ })).toContainText('three')
  await game.click('class', 'remove-result', 'confirm')
  await expect(page.getByRole('row', { name: /Bo Lin/ })).toHaveCount(0)
})
