import type { Locator, Page } from '@playwright/test'
import { wordListsFormat } from '../src/formats/stored.ts'
import { encode } from '../src/formats/versioned.ts'
import { openPairs } from '../src/rules/link.ts'
import { text as words } from '../src/web/modes/words/text.ts'
import { expect, test } from './support/test.ts'
import { en, SAID } from './support/wording.ts'

const word = (page: Page, text: string): Locator =>
  page.locator('[data-kind]').getByText(text, { exact: true }).locator('xpath=ancestor::*[@data-kind]')

async function press(page: Page, ...texts: readonly string[]): Promise<void> {
  for (const text of texts) await word(page, text).click()
}

test('a round teaches, corrects, reports, and brings a missed word back the next day', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const voices = [
      { lang: 'zh-CN', localService: true },
      { lang: 'en-US', localService: false },
    ]
    const speak = ({ text }: { text: string }) => document.documentElement.setAttribute('data-said', text)
    Object.defineProperty(window, 'speechSynthesis', {
      value: { getVoices: () => voices, speak, cancel() {} },
    })
    Object.assign(window, {
      SpeechSynthesisUtterance: class {
        constructor(readonly text: string) {}
      },
    })
    navigator.clipboard.writeText = async (text) => document.documentElement.setAttribute('data-copied', text)
  })
  await game.open({ settings: { wordPairs: 4, jumpKey: true } })
  await game.click('words', 'start')
  await expect(page.locator('.word-cards li')).toHaveText(['一one', '二two', '三three', '四four'])
  const card = page.locator('.large-card')
  await page.keyboard.press('PageDown')
  await card.click()
  await expect(card).toHaveText('三three')
  await page.keyboard.press('ArrowLeft')
  await expect(page.locator('html')).toHaveAttribute('data-said', '二')
  await expect(game.action('hear')).toHaveCount(1)
  await expect(game.dialog('intro')).toContainText(en(words.noVoice(['English'])))
  await game.click('resume')

  await word(page, '一').click({ button: 'right' })
  await expect(page.locator('[data-same-kind]')).toHaveCount(0)
  await press(page, '一', '三', 'two')
  await expect(page.locator('.right-answer')).toHaveText('三 → three')
  await expect(page.locator('[data-same-kind]')).toHaveCount(2)
  await expect(word(page, 'three')).toHaveAttribute('data-same-kind')
  await expect(page.locator('html')).toHaveAttribute('data-said', '三')
  await press(page, '三', 'three', 'one', '一', '二', 'two', '四', 'four')
  await expect(game.dialog('cleared')).toContainText(en(words.rightCount(3, 4)))
  await expect(game.action('challenge')).toHaveCount(0)

  await game.click('home')
  await game.wait(86_400)
  await page.reload()
  await game.click('words', 'start')
  await expect(page.locator('.word-cards li')).toHaveText(['五five', '六six', '七seven'])
  await game.click('resume')
  await expect(word(page, '三')).toBeVisible()
})

test('a right pair whose path is blocked is not a wrong answer', async ({ game, page }) => {
  await game.open({ settings: { wordPairs: 24, wordsSpaced: false } })
  await game.click('words', 'start', 'resume')
  await expect(game.board.tiles).toHaveCount(48)
  const board = await game.board.read()
  const open = new Set(openPairs(board).map(([place]) => board.cells[place]))
  const blocked = board.words.find((_, index) => !open.has(index + 1))
  for (const tile of await page.locator(`[data-kind="${blocked}"]`).all()) await tile.click()
  await expect(page.locator('.toast')).toContainText(SAID.rightButBlocked)
  expect((await game.savedRun()).game.state.missed).toEqual([])
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 } })

  test('long words are set readably inside their tiles, and markup stays text', async ({ game, page }) => {
    const entries = [
      ['<script>', '</script>'],
      ['=1+1', 'internationalisation'],
      ['千里之行始于足下'.repeat(7), 'A journey of a thousand miles begins with a single step'],
      ...Array.from({ length: 20 }, (_, index) => [`词${index}`, `word ${index}`]),
    ] as [string, string][]
    await page.addInitScript(
      (text) => localStorage.setItem('lianliankan.lists', text),
      encode(wordListsFormat, [{ id: 'own', name: 'Long', entries }]),
    )
    await game.open({ settings: { wordPairs: 24 } })
    await game.click('words', 'start', 'resume')
    for (const side of entries.slice(0, 3).flat()) await expect(word(page, side)).toBeVisible()
    const fits = await page.locator('[data-kind] > span').evaluateAll((labels) =>
      labels.map((label) => {
        const range = document.createRange()
        range.selectNodeContents(label)
        const [text, room] = [range.getBoundingClientRect(), label.getBoundingClientRect()]
        const size = Number.parseFloat(getComputedStyle(label).fontSize)
        return {
          text: label.textContent,
          readable: size >= 11,
          inside: text.height <= room.height && text.width <= room.width + 1,
        }
      }),
    )
    expect(fits.filter(({ readable, inside }) => !readable || !inside)).toEqual([])
  })
})
