import { setTimeout as sleep } from 'node:timers/promises'
import type { Figure } from './figure.ts'
import { expectScore, openClassic, press, readStat } from './player.ts'
import { countCpu, inFreshBrowser, type Tab } from './tab.ts'

const THINK_SECONDS = 8
const PAIRS = 5
const MS_PER_PAIR = 2000
/** For the first match's effects to end. */
const LEAD_IN_MS = 1500
const LISTEN_MS = 3000

declare global {
  /** Whether any sound comes out within `ms`. */
  function isSounding(ms: number): Promise<boolean>
}

/** Runs in the page. Only notes what is wired to the speakers: nothing listens until the measuring is over. */
function tapSound(): void {
  const outputs = new Set<AudioNode>()
  const { connect } = AudioNode.prototype
  AudioNode.prototype.connect = function (this: AudioNode, ...wiring: [AudioNode]): AudioNode {
    if (wiring[0] instanceof AudioDestinationNode && this.context instanceof AudioContext) outputs.add(this)
    return Reflect.apply(connect, this, wiring)
  } as AudioNode['connect']
  globalThis.isSounding = async (ms) => {
    const ears = [...outputs].map((node) => node.connect(node.context.createAnalyser()) as AnalyserNode)
    const samples = new Float32Array(2048)
    for (const end = performance.now() + ms; performance.now() < end; ) {
      await new Promise((resolve) => setTimeout(resolve, 40))
      for (const ear of ears) {
        ear.getFloatTimeDomainData(samples)
        if (samples.some((sample) => Math.abs(sample) > 0.002)) return true
      }
    }
    return false
  }
}

async function percentOfCore(tab: Tab, work: () => Promise<void>): Promise<number> {
  const cpuMs = await countCpu(tab)
  const start = performance.now()
  await work()
  return (100 * (await cpuMs())) / (performance.now() - start)
}

/** Thinking follows a first match, so the audio device is awake, as it is between any two moves. */
function playClassic(url: string, music: boolean): Promise<{ thinking: number; playing?: number }> {
  return inFreshBrowser(url, music ? {} : { music: 'off' }, async (tab) => {
    await tab.page.evaluateOnNewDocument(tapSound)
    const [first, ...moves] = await openClassic(tab)
    await press(tab, first!, 200)
    await sleep(LEAD_IN_MS)
    const time = await readStat(tab, 'time')
    const thinking = await percentOfCore(tab, () => sleep(THINK_SECONDS * 1000))
    if (!((await readStat(tab, 'time')) <= time - THINK_SECONDS + 2))
      throw new Error('The clock did not run.')
    const pairs = music ? moves.slice(0, PAIRS) : []
    const playing = music
      ? await percentOfCore(tab, () => press(tab, pairs.flat(), MS_PER_PAIR / 2))
      : undefined
    await expectScore(tab, 1 + pairs.length)
    // The last match's own sound must not pass for music.
    if (music) await sleep(LEAD_IN_MS)
    const heard = await tab.page.evaluate((ms) => isSounding(ms), music ? LISTEN_MS : 300)
    if (heard !== music) throw new Error(`The music should be ${music ? 'playing' : 'off'}, but is not.`)
    return { thinking, ...(playing !== undefined && { playing }) }
  })
}

export async function measureCpu(url: string): Promise<Figure[]> {
  const [music, quiet] = [await playClassic(url, true), await playClassic(url, false)]
  const unit = '% of a core'
  return [
    { name: 'CPU while thinking, with music', value: music.thinking, unit, share: 1 / 4 },
    { name: 'CPU while thinking, without music', value: quiet.thinking, unit, share: 1 / 4 },
    { name: 'CPU at one pair in two seconds', value: music.playing!, unit, share: 1 / 2 },
  ]
}
