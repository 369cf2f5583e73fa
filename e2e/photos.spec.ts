import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { fixture } from '../src/formats/backup/testing/data.ts'
import { decodeText } from '../src/formats/decode-text.ts'
import { text } from '../src/web/pictures/text.ts'
import { GamePage } from './support/game-page.ts'
import { expect, test } from './support/test.ts'
import { en } from './support/wording.ts'

const FILES = [
  { name: 'IMG_2041.jpg', mimeType: 'image/jpeg', buffer: fixture('turned.jpg') },
  { name: 'IMG_7.HEIC', mimeType: '', buffer: Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic') },
]

test('a photo becomes a word, and travels in a page and in a backup', async ({
  game,
  page,
  browser,
}, info) => {
  async function saved(action: string, name: string): Promise<string> {
    const [download] = await Promise.all([page.waitForEvent('download'), game.click(action)])
    await download.saveAs(info.outputPath(name))
    return info.outputPath(name)
  }
  await game.open({ route: 'open' })
  await page.locator('input[type=file]').setInputFiles(FILES)
  await expect(page.getByRole('alert')).toContainText(en(text.reasons.heic))
  await game.click('save-photos')
  await page.keyboard.type('flag')
  await game.click('save-photos')
  const photo = page.getByRole('img', { name: 'flag' }).locator('img')
  await expect(photo).toHaveJSProperty('naturalWidth', 280)
  const url = (await photo.getAttribute('src'))!
  expect(Buffer.from(url.split(',')[1]!, 'base64').includes('Exif')).toBe(false)

  const handout = await saved('save-page', 'lianliankan.html')
  // Open must be able to read it as text.
  expect(decodeText(readFileSync(handout)).text.includes(url)).toBe(true)
  await game.goTo('settings')
  const backup = await saved('backup', 'backup.json')
  expect(readFileSync(backup, 'utf8')).toContain(url)

  const pupil = new GamePage(await browser.newPage())
  await pupil.page.goto(pathToFileURL(handout).href)
  await pupil.click('resume')
  await expect(pupil.board.tiles.locator('img')).toHaveAttribute('src', url)
  await pupil.page.close()

  const relative = new GamePage(await browser.newPage())
  await relative.open({ route: 'open' })
  await relative.page.locator('input[type=file]').setInputFiles(backup)
  await relative.click('import')
  await expect(relative.page.locator('[data-import=imported]')).toBeVisible()
  await relative.page.reload()
  await relative.goTo('settings')
  await relative.page.getByRole('radio', { name: en(text.listName) }).check()
  await relative.goTo('free?size=12x7&kinds=21&seed=plum')
  await expect(relative.board.tiles.locator('img')).toHaveCount(4)
  await relative.page.close()
})
