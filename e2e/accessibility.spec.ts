import { setTimeout as sleep } from 'node:timers/promises'
import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { reach, TOURS } from './support/screens.ts'
import { expect, test } from './support/test.ts'
import { badlySet } from './support/typesetting.ts'

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice']

/** Between them these cover both themes and both layouts. */
const LOOKS = {
  'light, on a desktop': { colorScheme: 'light' },
  'dark, 320 px wide': { colorScheme: 'dark', viewport: { width: 320, height: 568 }, hasTouch: true },
} as const

async function violations(page: Page): Promise<string[]> {
  // Loading axe takes longer than running it, so a page that has it is sent an empty script.
  const loaded = await page.evaluate(() => 'axe' in window)
  let done = false
  // Legacy mode differs only across frames, of which there are none, and spares opening a second page.
  const analysis = new AxeBuilder({ page, axeSource: loaded ? ';' : undefined })
    .setLegacyMode()
    // One row of a board is like another.
    .exclude('.board-grid > :nth-child(n + 3)')
    .options({ resultTypes: ['violations'] })
    .withTags(RULES)
    .analyze()
    .finally(() => {
      done = true
    })
  // axe waits on timers, and the clock stands.
  while (!done) await sleep(20).then(() => page.clock.runFor(1))
  return (await analysis).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  )
}

/** What scrolls sideways, and the controls that stick out of the window. */
function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const scrolling = [...document.querySelectorAll('html, main, .dialog-body, .scrubber')].filter(
      (element) => element.scrollWidth > element.clientWidth,
    )
    const outside = [...document.querySelectorAll('button, input:not(.handscroll-pane *), select')].filter(
      (element) => {
        const { left, right } = element.getBoundingClientRect()
        return left < 0 || right > innerWidth
      },
    )
    return [...scrolling, ...outside].map((element) => `${element.localName}.${element.className}`)
  })
}

// The tours with the most crowded rows of buttons, and the window with the most crowded status line.
for (const [tour, width, height] of [
  ['players', 320, 568],
  ['classic', 320, 568],
  ['classic', 1024, 600],
] as const) {
  test.describe(`large text, ${width} px wide`, () => {
    test.use({ ...LOOKS['dark, 320 px wide'], viewport: { width, height } })

    test(`${tour}: no screen overflows sideways or cuts a text off`, async ({ game, page }) => {
      const { visit, screens } = TOURS[tour]!
      await game.open({ ...visit, settings: { ...visit.settings, large: true } })
      for (const [name, step] of Object.entries(screens)) {
        await reach(game, step)
        expect.soft([...(await overflowing(page)), ...(await badlySet(page))], name).toEqual([])
      }
    })
  })
}

test.describe('in Chinese, 320 px wide', () => {
  test.use({ ...LOOKS['dark, 320 px wide'], locale: 'zh-CN' })

  for (const [tour, { visit, screens }] of Object.entries(TOURS)) {
    test(`${tour}: no text is cut off or strands its last character`, async ({ game, page }) => {
      await game.open(visit)
      for (const [name, step] of Object.entries(screens)) {
        await reach(game, step)
        expect.soft([...(await overflowing(page)), ...(await badlySet(page))], name).toEqual([])
      }
    })
  }
})

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(look, () => {
    test.use(options)

    for (const [tour, { visit, screens }] of Object.entries(TOURS)) {
      test(`${tour}: no screen breaks an axe rule, overflows sideways or cuts a text off`, async ({
        game,
        page,
      }) => {
        await game.open(visit)
        for (const [name, step] of Object.entries(screens)) {
          await reach(game, step)
          expect.soft(await violations(page), name).toEqual([])
          expect.soft(await overflowing(page), name).toEqual([])
          expect.soft(await badlySet(page), name).toEqual([])
        }
      })
    }
  })
}
