import { afterEach, expect, test, vi } from 'vitest'
import { DAY, type Drawing, NIGHT } from './brush.ts'
import { steps } from './canvas.ts'
import { landscape } from './landscape.ts'
import { scrollSheet } from './seasons/handscroll.ts'
import { SEASONS, season } from './seasons/seasons.ts'

afterEach(() => void vi.unstubAllGlobals())

/** Everything that a drawing asks of its canvases, a line for each request. */
function requests(drawing: Drawing): string {
  const log: string[] = []
  const answers = { canvas: { width: 2000, height: 1000 }, a: 1, d: 1, e: 0, f: 0, data: [] }
  const pen = new Proxy({} as CanvasRenderingContext2D, {
    get: (_, name: keyof typeof answers) =>
      answers[name] ??
      ((...values: unknown[]) => {
        log.push(`${name} ${values.filter((value) => value !== pen)}`)
        return pen
      }),
    set: (_, name: string, value) => log.push(`${name} ${typeof value === 'object' ? '' : value}`) > 0,
  })
  Object.assign(answers.canvas, { remove: () => {} })
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => pen }) })
  vi.stubGlobal('Path2D', String)
  Array.from(steps(drawing, { pen }))
  return log.join('\n')
}

// A canvas ignores a bad number without a word, and the stroke is simply missing.
function expectSound(drawing: Drawing): void {
  const log = requests(drawing)
  expect(log.match(/(NaN|Infinity|undefined|#(?!([\da-f]{2}){3,4}\b)).*/)?.[0]).toBeUndefined()
  expect(log.match(/^restore/gm)).toHaveLength(log.match(/^save/gm)!.length)
}

test.each([
  [1366, 768],
  [3840, 2160],
  [390, 844],
  [844, 390],
  [1, 1],
])('at %i×%i every number and colour of the landscape is real', (width, height) => {
  expectSound(landscape(width, height, DAY))
})

test.each([...SEASONS.keys()])('so are those of term %i', (term) => {
  expectSound(season(390, 844, term, term % 2 === 1))
})

test.each([0, 1, 2, 3, 4, 5, 6, 7])('so are those of sheet %i of the handscroll', (sheet) => {
  expectSound(scrollSheet(sheet, 400, sheet % 2 === 1))
})

test('the same window gives the same picture, all in the colours of its palette', () => {
  const [first, ...later] = [1, 2, 3].map(() => requests(landscape(800, 600, NIGHT)))
  expect(new Set(first!.match(/#[\da-f]{6}/g))).toEqual(new Set(Object.values(NIGHT)))
  // Only the first has gradients to prepare.
  expect(new Set(later).size).toBe(1)
})

test('each of the 24 terms has pigments of its own', () => {
  expect(new Set(SEASONS.map(([pigments]) => pigments)).size).toBe(24)
})
