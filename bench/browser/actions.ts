import { setTimeout as sleep } from 'node:timers/promises'
import { type Figure, median } from './figure.ts'
import {
  action,
  expectScore,
  type FreeBoard,
  openFree,
  type Point,
  placeOf,
  press,
  settle,
} from './player.ts'
import { countCpu, inFreshBrowser, type Tab } from './tab.ts'

const BOARD: FreeBoard = { cols: 12, rows: 7, kinds: 21, slide: 'none', seed: 'bench' }
const ACTIONS = 2000
/** On another board first, or the early actions would pay for compiling the code, and flatter the late ones. */
const WARM_UP_ACTIONS = 400
const SAMPLE_ACTIONS = 40
const TIMED_ACTIONS = 100
const MS_PER_PRESS = 50
/** Saving may be put off, and is part of the cost. */
const DRAIN_MS = 1000
/** "The same", with room for the noise between two samples. */
const SAME = 1.25

/**
 * Runs in the page. Matches a pair and undoes it, faster than a mouse could, checking the score each time.
 * Returns how long each match and its undo kept the page busy, without the selection or the drawing.
 */
async function hurry(pair: readonly Point[], actions: number): Promise<number[]> {
  const score = (): number =>
    Number(document.querySelector('[data-stat="score"]')!.getAttribute('data-value'))
  const time = async (act: () => void, expected: number): Promise<number> => {
    const start = performance.now()
    act()
    // Rendering and saving go on in promise callbacks.
    for (let turn = 0; turn < 20; turn++) await undefined
    const ms = performance.now() - start
    if (score() !== expected) await new Promise((resolve) => setTimeout(resolve, 50))
    if (score() !== expected) throw new Error(`The score should be ${expected}, but is ${score()}.`)
    return ms
  }
  const times: number[] = []
  while (times.length < actions / 2) {
    const [select, match] = pair.map(({ x, y }) => {
      const target = document.elementFromPoint(x, y)!
      const mouse = {
        clientX: x,
        clientY: y,
        pointerId: 1,
        pointerType: 'mouse',
        isPrimary: true,
        bubbles: true,
      }
      return (): void => {
        for (const type of ['pointerdown', 'pointerup']) target.dispatchEvent(new PointerEvent(type, mouse))
      }
    })
    await time(select!, 0)
    const matching = await time(match!, 1)
    const undo = document.querySelector<HTMLElement>('[data-action="undo"]')!
    times.push(matching + (await time(() => undo.click(), 0)))
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect!.getComputedTiming().endTime)) animation.cancel()
    }
    if (times.length % 25 === 0) await new Promise(requestAnimationFrame)
  }
  return times
}

/** The whole browser's CPU time for some real matches and undos, which includes any work that they put off. */
async function sampleCpu(tab: Tab, pair: readonly Point[]): Promise<number> {
  const points = [...pair, await placeOf(tab, action('undo'))]
  await settle(tab)
  await sleep(DRAIN_MS)
  const cpuMs = await countCpu(tab)
  await press(tab, Array.from({ length: SAMPLE_ACTIONS / 2 }, () => points).flat(), MS_PER_PRESS)
  await sleep(DRAIN_MS)
  const cost = await cpuMs()
  await expectScore(tab, 0)
  return cost
}

export function measureActions(url: string): Promise<Figure[]> {
  return inFreshBrowser(url, { music: 'off' }, async (tab) => {
    const [practice] = await openFree(tab, { ...BOARD, seed: 'practice' })
    await settle(tab)
    await press(tab, [...practice!, await placeOf(tab, action('undo'))], MS_PER_PRESS)
    await tab.page.evaluate(hurry, practice!, WARM_UP_ACTIONS)
    const [pair] = await openFree(tab, BOARD)
    const first = await sampleCpu(tab, pair!)
    const times = await tab.page.evaluate(hurry, pair!, ACTIONS - SAMPLE_ACTIONS)
    const last = await sampleCpu(tab, pair!)
    const handling = median(times.slice(-TIMED_ACTIONS / 2)) / median(times.slice(0, TIMED_ACTIONS / 2))
    return Object.entries({ 'time to handle it': handling, 'CPU with drawing': last / first }).map(
      ([what, value]) => ({
        name: `The 2,000th action against the first, ${what}`,
        value,
        unit: '×',
        atMost: SAME,
      }),
    )
  })
}
