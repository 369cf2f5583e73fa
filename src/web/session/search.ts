import { type Remote, wrap } from 'comlink'
import type { Board } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'
import type { Verdict } from '../../solver/search/solve.ts'
import type { SolveWithin } from './search.worker.ts'
// Inline and in the default format, because from file:// a module worker never answers in Chromium.
import SearchWorker from './search.worker.ts?worker&inline'

/** A worker that is this late with its answer is taken for dead. */
const GRACE_MS = 2500

/** How often a long search asks whether it is still wanted. A short one is cheaper to finish than to stop. */
const GLANCE_MS = 1000

let running: { readonly worker: Worker; readonly solve: Remote<SolveWithin> } | null = null

/** Searches off the main thread, one request at a time. If it rejects, the next call starts another worker. */
export async function search(
  board: Board,
  slide: Slide,
  ms: number,
  wanted: () => boolean,
): Promise<Verdict> {
  if (!running) {
    const worker = new SearchWorker()
    running = { worker, solve: wrap<SolveWithin>(worker) }
  }
  const { worker, solve } = running
  let watchdog: number | undefined
  let glances: number | undefined
  try {
    return await new Promise<Verdict>((resolve, reject) => {
      watchdog = window.setTimeout(reject, ms + GRACE_MS)
      glances = window.setInterval(() => wanted() || reject(), GLANCE_MS)
      worker.onerror = (event): void => {
        event.preventDefault()
        reject(event)
      }
      solve(board, slide, ms).then(resolve, reject)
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
