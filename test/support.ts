import { afterEach, beforeEach, vi } from 'vitest'
import { readBackup, writeBackup } from '../src/formats/backup/backup.ts'
import { matchPlayers } from '../src/formats/backup/merge.ts'
import { MODES } from '../src/modes/modes.ts'
import { solveBoard } from '../src/solver/search/solve.ts'
import { Games } from '../src/web/play/games.ts'
import { press } from '../src/web/session/intents.ts'
import { realClock } from '../src/web/session/session.ts'
import { Solver } from '../src/web/session/solver.ts'
import { everyoneOn, importBackup, mergeUnseen } from '../src/web/storage/backups.ts'
import { fakeBrowser } from '../src/web/storage/testing/browser.ts'

/** Stands in for the address bar and the clock. */
export function withoutBrowser(): void {
  beforeEach(() => {
    vi.useFakeTimers()
    vi.stubGlobal('location', { hash: '' })
    vi.stubGlobal('history', { pushState() {}, replaceState() {} })
  })
  afterEach(() => {
    vi.useRealTimers()
    vi.unstubAllGlobals()
  })
}

const VIEWS = new Map([...MODES.keys()].map((id) => [id, { lettering: { title: [id] }, details: () => [] }]))

/** One visit to the game, as the page would wire it. */
export async function visit(browser = fakeBrowser()) {
  const { device } = await browser.tab()
  if (device.texts.unseen.value.size > 0) await mergeUnseen(device)
  const games = new Games(
    device.lastUsed,
    VIEWS,
    new Solver(async (board, slide) => solveBoard(board, slide)),
    realClock,
  )
  const session = () => games.session.value
  const run = () => session().run.value
  return {
    browser,
    device,
    games,
    session,
    run,
    /** Makes pairs of the known solution, by default all of them. */
    play(pairs = Infinity) {
      session().playOn()
      for (const pair of run().solution.slice(0, pairs)) for (const place of pair) press(session(), place)
    },
    backup: () => writeBackup(MODES, { savedAt: Date.now(), players: everyoneOn(device) }),
    import(text) {
      games.close()
      const backup = readBackup(MODES, text)
      const targets = matchPlayers(everyoneOn(device), backup.players).map(({ player }) => player)
      return importBackup(device, backup, targets)
    },
    /** Closes the page once its writes are through, and opens it again. */
    async reload() {
      games.close()
      await vi.advanceTimersByTimeAsync(0)
      return visit(browser)
    },
  }
}
