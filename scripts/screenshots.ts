import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test'
import { GamePage } from '../e2e/support/game-page.ts'
import { reach, TOURS } from '../e2e/support/screens.ts'
import { LANGUAGES } from '../src/formats/phrase.ts'
import { FILMS, sceneryShown, shoot } from './film-strips.ts'
import { findBrowser, QUIET_BROWSER_FLAGS } from './find-browser.ts'
import { ROOT } from './paths.ts'

const THEMES = ['light', 'dark'] as const
const PHONE_SIDE = 500

const USAGE = `Usage: npm run screenshots -- [options]
  --language ${LANGUAGES.join('|')}
  --theme ${THEMES.join('|')}
  --only PATTERN   screens whose name matches this regular expression; "film" for the film strips
  --size WxH       may be repeated; 1366x768 and 390x844 unless given
  --forced-colors  as in Windows high-contrast mode
  --out FOLDER     screenshots/ unless given`

function oneOf<T extends string>(allowed: readonly T[], given: string): T {
  const found = allowed.find((each) => each === given)
  if (!found) throw new Error(`"${given}" is not one of ${allowed.join(', ')}.\n${USAGE}`)
  return found
}

function deviceOf(size: string): BrowserContextOptions {
  const [width, height] = /^(\d+)x(\d+)$/.exec(size)?.slice(1).map(Number) ?? []
  if (!width || !height) throw new Error(`"${size}" is not a size such as 1366x768.\n${USAGE}`)
  const phone = Math.min(width, height) < PHONE_SIDE
  return { viewport: { width, height }, isMobile: phone, hasTouch: phone, deviceScaleFactor: phone ? 2 : 1 }
}

async function photograph(page: Page, path: string): Promise<void> {
  await page.mouse.move(0, 0)
  await sceneryShown(page)
  await page.screenshot({ path, animations: 'disabled' })
  console.log(path)
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      language: { type: 'string', default: 'en' },
      theme: { type: 'string', default: 'light' },
      only: { type: 'string', default: '' },
      size: { type: 'string', multiple: true, default: ['1366x768', '390x844'] },
      'forced-colors': { type: 'boolean', default: false },
      out: { type: 'string', default: join(ROOT, 'screenshots') },
    },
  })
  const locale = oneOf(LANGUAGES, values.language)
  const colorScheme = oneOf(THEMES, values.theme)
  const forcedColors = values['forced-colors'] ? 'active' : 'none'
  const look = `${locale}-${colorScheme}${values['forced-colors'] ? '-forced' : ''}`
  const devices = values.size.map((size) => ({ size, device: deviceOf(size) }))
  const wanted = new RegExp(values.only)
  const tours = Object.values(TOURS).flatMap(({ visit, screens }) => {
    const all = Object.entries(screens)
    const last = all.findLastIndex(([name]) => wanted.test(name))
    return last < 0 ? [] : [{ visit, steps: all.slice(0, last + 1) }]
  })
  const films = Object.entries(FILMS).filter(([name]) => wanted.test(name))
  if (tours.length + films.length === 0) throw new Error(`No screen's name matches "${values.only}".`)

  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER_FLAGS })
  try {
    for (const { size, device } of devices) {
      const newGame = async (): Promise<GamePage> =>
        new GamePage(await browser.newPage({ ...device, locale, colorScheme, forcedColors }))
      const pathOf = (name: string): string => join(values.out, `${name}-${size}-${look}.png`)
      for (const { visit, steps } of tours) {
        const game = await newGame()
        await game.open(visit)
        for (const [name, step] of steps) {
          await reach(game, step)
          if (wanted.test(name)) await photograph(game.page, pathOf(name))
        }
        await game.page.close()
      }
      for (const [name, film] of films) {
        const game = await newGame()
        await shoot(game, film, pathOf(name))
        console.log(pathOf(name))
        await game.page.close()
      }
    }
  } finally {
    await browser.close()
  }
}

try {
  await main()
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
