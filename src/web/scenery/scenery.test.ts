import { expect, test, vi } from 'vitest'
import { DAY, type Drawing, NIGHT } from './brush.ts'
import { paint } from './canvas.ts'
import { landscape } from './landscape.ts'
import { scrollSheet } from './seasons/handscroll.ts'
import { SEASONS, season } from './seasons/seasons.ts'

/** Everything that a drawing asks of its canvases, a line for each request. */
async function requests(drawing: Drawing) {
  const log: string[] = []
  // Points are too many to log, unless they are bad.
  const point = (x: number, y: number) => void (Number.isFinite(x + y) || log.push(`point ${x} ${y}`))
  const canvas = { width: 2000, height: 1000, remove: () => {} }
  const answers = { canvas, moveTo: point, lineTo: point, a: 1, d: 1, e: 0, f: 0, data: [] }
  const pen = new Proxy({} as CanvasRenderingContext2D, {
    get: (_, name: keyof typeof answers) =>
      answers[name] ??
      ((...values: unknown[]) => {
        log.push(`${name} ${values.filter((value) => value !== pen)}`)
        return /^(get|create)/.test(name) ? pen : undefined
      }),
    set: (_, name: string, value) => log.push(`${name} ${typeof value === 'object' ? '' : value}`) > 0,
  })
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => pen }) })
  vi.stubGlobal('Path2D', String)
  await paint(drawing, pen, () => true)
  return log.join('\n')
}

// A canvas ignores a bad number without a word, and the stroke is simply missing.
async function expectSound(drawing: Drawing) {
  const log = await requests(drawing)
  expect(log.match(/(NaN|Infinity|undefined|#(?!([\da-f]{2}){3,4}\b)).*/)?.[0]).toBeUndefined()
  expect(log.match(/^restore/gm)).toHaveLength(log.match(/^save/gm)!.length)
}

test.each(['1366×768', '3840×2160', '390×844', '844×390', '1×1'])('the landscape is sound at %s', (size) =>
  expectSound(landscape(...(size.split('×').map(Number) as [number, number]), DAY)),
)

test.each([...SEASONS.keys()])('so is term %i', (term) => expectSound(season(390, 844, term, term % 2 === 1)))

test.each([0, 1, 2, 3, 4, 5, 6, 7])('so is sheet %i of the handscroll', (sheet) =>
  expectSound(scrollSheet(sheet, 400, sheet % 2 === 1)),
)

test('the same window gives the same picture, all in the colours of its palette', async () => {
  const night = () => requests(landscape(800, 600, NIGHT))
  expect(new Set((await night()).match(/#[\da-f]{6}/g))).toEqual(new Set(Object.values(NIGHT)))
  expect(new Set([await night(), await night()]).size).toBe(1)
})

test('each of the 24 terms has pigments of its own', () => {
  expect(new Set(SEASONS.map(([pigments]) => pigments)).size).toBe(24)
})
