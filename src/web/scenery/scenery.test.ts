import { describe, expect, test, vi } from 'vitest'
import { JOURNEY } from '../../modes/journey/boards.ts'
import { termOf } from '../../modes/journey/journey.ts'
import { DAY, type Drawing, NIGHT } from './brush.ts'
import { paint } from './canvas.ts'
import { landscape } from './landscape.ts'
import { LAMPLIGHT, linesOf } from './places/ink.ts'
import { PLACES, type PlaceName, scene, viewOf } from './places/places.ts'
import { ORB_TERMS, scrollSheet } from './seasons/handscroll.ts'
import { fullMoon, night as nightfall } from './seasons/light.ts'
import { season } from './seasons/seasons.ts'
import { paletteOf, SCENES } from './seasons/year.ts'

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

test.each([...SCENES.keys()])('so is term %i', async (term) => {
  await expectSound(season(390, 844, term, term % 2 === 1))
  await expectSound(season(844, 390, term, term % 2 === 0))
})

test.each([0, 1, 2, 3, 4, 5, 6, 7])('so is sheet %i of the handscroll', (sheet) =>
  expectSound(scrollSheet(sheet, 400, sheet % 2 === 1)),
)

test('the same window gives the same picture, all in the colours of its palette', async () => {
  // A brush that has drawn the night before remembers some of its colours, and does not ask for them again.
  vi.resetModules()
  const fresh = await import('./landscape.ts')
  const night = () => requests(fresh.landscape(800, 600, NIGHT))
  expect(new Set((await night()).match(/#[\da-f]{6}/g))).toEqual(new Set(Object.values(NIGHT)))
  expect(new Set([await night(), await night()]).size).toBe(1)
})

test('each of the 24 terms has pigments of its own', () => {
  expect(new Set(SCENES.map(({ pigments }) => pigments)).size).toBe(24)
})

test('no term shares its land form with the three before it, nor form and hour with any', () => {
  for (const [term, { form, hour }] of SCENES.entries()) {
    const earlier = SCENES.slice(0, term)
    expect(
      earlier.slice(-3).map((scene) => scene.form),
      `term ${term}`,
    ).not.toContain(form)
    expect(
      earlier.filter((scene) => scene.form === form && scene.hour === hour),
      `term ${term}`,
    ).toEqual([])
  }
})

const sceneOf = (board: RegExp) => SCENES[termOf(JOURNEY.find(({ name }) => board.test(name[0]))!.level)]!

test.each([/rabbit/i, /moon palace/i, /firefly/i, /red lantern/i, /new year/i])(
  '%s is played at night',
  (board) => expect(sceneOf(board).hour).toBe(nightfall),
)

test('the rabbit has a full moon', () => expect(sceneOf(/rabbit/i).orb).toBe(fullMoon))

test('the handscroll has that moon too, and no sun or moon within five terms of another', () => {
  expect(ORB_TERMS.map((term) => SCENES[term])).toContain(sceneOf(/rabbit/i))
  for (const [index, term] of ORB_TERMS.slice(1).entries())
    expect(term - ORB_TERMS[index]!).toBeGreaterThan(5)
})

const channels = (colour: string) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16))

test.each([6, 7, 8, 9, 10, 11])('the land is green in summer term %i', (term) => {
  const { slope, foot, foliage } = paletteOf(term, false)
  for (const [red, green] of [slope, foot, foliage].map(channels)) expect(green).toBeGreaterThan(red! + 20)
})

test('no broad wash is bright in the dark theme', () => {
  const washes = SCENES.map((_, term) => paletteOf(term, true)).flatMap(({ sky, mist, foot }) => [
    sky,
    mist,
    foot,
  ])
  expect(Math.max(...washes.flatMap(channels))).toBeLessThan(100)
})

describe.each(Object.keys(PLACES) as PlaceName[])('the scene of %s', (name) => {
  test.each([
    [1366, 768, false, false],
    [390, 844, true, false],
    [390, 844, false, true],
    [1, 1, false, false],
  ])('is sound at %i×%i', (width, height, dark, inPlay) =>
    expectSound(scene(width, height, name, dark, inPlay)),
  )

  test('has its lamps lit by night only', async () => {
    const isLit = async (dark: boolean) =>
      (await requests(scene(800, 600, name, dark, false))).includes(LAMPLIGHT)
    expect([await isLit(false), await isLit(true)]).toEqual([false, true])
  })
})

test.each([
  [1366, 768],
  [1024, 600],
  [844, 390],
  [3440, 1440],
  [390, 844],
  [320, 568],
  [768, 1024],
])(
  'at %i×%i the subject of a scene is in sight and clear of the controls and the status line',
  (width, height) => {
    const { scale, left, top, right, bottom } = viewOf(width, height, false)
    expect(Math.max(left, top, 700 - right, 520 - bottom)).toBeLessThan(0.001)
    if (width > height) expect(((700 - left) * scale) / width).toBeLessThan(0.47)
    else expect(((520 - top) * scale) / height).toBeLessThan(0.38)
    const played = viewOf(width, height, true)
    expect(-played.top * played.scale).toBeGreaterThan(100)
    expect(played.bottom).toBeGreaterThan(520)
  },
)

test('path data becomes lines that pass through its corners and follow its curves', () => {
  const [square, arch] = linesOf('M0 0H9V-9L0-9ZM0 0Q4.5 10 9 0')
  expect(square!.filter(([x, y]) => x % 9 === 0 && y % 9 === 0).join(' ')).toBe('0,0 9,0 9,-9 0,-9 0,0')
  expect(arch).toContainEqual([4.5, 5])
})
