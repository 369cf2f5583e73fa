import { type Remote, wrap } from 'comlink'
import type { Board } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'
import type { Deal } from '../../solver/play-out.ts'
import type { ReshuffleQuestion } from '../../solver/rearrange.ts'
import type { Verdict } from '../../solver/search/solve.ts'
import type { Searches } from './search.worker.ts'
// Inline and in the default format, because from file:// a module worker never answers in Chromium.
import SearchWorker from './search.worker.ts?worker&inline'

/** A worker that is this late with its answer is taken for dead. */
const GRACE_MS = 2500

/** How often a long search asks whether it is still wanted. A short one is cheaper to finish than to stop. */
const GLANCE_MS = 1000

/** A reshuffle is limited by work and not by time. This allows for the hardest on a slow device. */
const RESHUFFLE_MS = 15_000

let running: { readonly worker: Worker; readonly searches: Remote<Searches> } | null = null

export function search(board: Board, slide: Slide, ms: number, wanted: () => boolean): Promise<Verdict> {
  return inWorker<Verdict>((searches) => searches.solveWithin(board, slide, ms), ms, wanted)
}

export async function reshuffle(question: ReshuffleQuestion, wanted: () => boolean): Promise<Deal | null> {
  // So that a dead worker is noticed long before that time is up.
  await inWorker((searches) => searches.greet(), 0, wanted)
  return inWorker<Deal | null>((searches) => searches.findReshuffle(...question), RESHUFFLE_MS, wanted)
}

/** Searches off the main thread, one request at a time. If it rejects, the next call starts another worker. */
async function inWorker<Answer>(
  ask: (searches: Remote<Searches>) => Promise<Answer>,
  ms: number,
  wanted: () => boolean,
): Promise<Answer> {
  if (!running) {
    const worker = new SearchWorker()
    running = { worker, searches: wrap<Searches>(worker) }
  }
  const { worker, searches } = running
  let watchdog: number | undefined
  let glances: number | undefined
  try {
    return await new Promise<Answer>((resolve, reject) => {
      watchdog = window.setTimeout(reject, ms + GRACE_MS)
      glances = window.setInterval(() => wanted() || reject(), GLANCE_MS)
      worker.onerror = (event): void => {
        event.preventDefault()
        reject(event)
      }
      ask(searches).then(resolve, reject)
    })
  } catch (error) {
    worker.terminate()
    running = null
    throw error
  } finally {
    clearTimeout(watchdog)
    clearInterval(glances)
  }
}
