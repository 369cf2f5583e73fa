import { type Line, lineOf, replayGame } from '../../game/game.ts'
import { lineFrom, pairPlayed, stretchesOf } from '../../game/line.ts'
import { performIn, type Run, reshuffleSeed, withSolution } from '../../game/run.ts'
import type { Position } from '../../game/state.ts'
import { isComplete } from '../../rules/marks.ts'
import type { Slide } from '../../rules/slide.ts'
import { findTurningPoint, type TurningPoint } from '../../solver/analysis.ts'
import { reshuffleAtOnce } from '../../solver/rearrange.ts'
import { clears, followSolution } from '../../solver/safe-pairs.ts'
import { assess, thinking } from './advice.ts'
import type { Session } from './session.ts'
import type { Solver } from './solver.ts'

/** A question about a line of play. `ms` is the time allowed for each search, if more than a moment. */
interface Inquiry {
  readonly solver: Solver
  readonly line: Line
  readonly slide: Slide
  readonly wanted: () => boolean
  readonly ms?: number | undefined
}

/** Lets the page draw and take input. A timer would do so only once a second in a hidden tab. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = (): void => resolve(port1.close())
    port2.postMessage(null)
  })
}

/** A reload forgets how a solution was adapted to each move. Doing so again finds what a search may not. */
async function retrace({ solver, line, slide, wanted }: Inquiry, first: number, last: number): Promise<void> {
  if (isComplete(line[last]!.board)) return
  for (let step = first; step < last && wanted(); step++) {
    const [before, after] = [line[step]!, line[step + 1]!]
    const verdict = solver.verdictOn(before)
    if (verdict?.status !== 'solved' || solver.verdictOn(after)) continue
    const moves = followSolution(before.board, slide, verdict.moves, pairPlayed(line, step)!)
    if (!moves) continue
    solver.remember(after, { status: 'solved', moves })
    await breathe()
  }
}

async function turningPointOf(inquiry: Inquiry, first: number, last: number): Promise<TurningPoint | null> {
  const { solver, line, slide, wanted, ms } = inquiry
  await retrace(inquiry, first, last)
  const point = await findTurningPoint(first, last, (step) => solver.judge(line[step]!, slide, wanted, ms))
  solver.carryBack(line)
  return point
}

export interface Findings {
  /** Where each stretch between reshuffles stopped being winnable, if it did. */
  readonly turns: readonly TurningPoint[]
  /** What to say when there is no such place. */
  readonly otherwise: 'flawless' | 'neverWinnable' | 'unsure'
  /** Whether a longer search could tell more. */
  readonly isOpen: boolean
}

export async function examine(
  solver: Solver,
  line: Line,
  slide: Slide,
  wanted: () => boolean,
  ms?: number,
): Promise<Findings> {
  const turns: TurningPoint[] = []
  let otherwise: Findings['otherwise'] = 'flawless'
  for (const [first, last] of stretchesOf(line)) {
    const point = await turningPointOf({ solver, line, slide, wanted, ms }, first, last)
    if (!point) otherwise = isLost(solver, line[first]!) ? 'neverWinnable' : 'unsure'
    else if (point.step < last) turns.push(point)
  }
  return { turns, otherwise, isOpen: otherwise === 'unsure' || turns.some(({ proved }) => !proved) }
}

function isLost(solver: Solver, position: Position): boolean {
  return solver.verdictOn(position)?.status === 'impossible'
}

/** A reload forgets a reshuffle's solution. The log says how to make the same reshuffle again. */
async function recallReshuffle(
  { solver, slide, wanted }: Inquiry,
  run: Run,
  position: Position,
): Promise<void> {
  const { start, log, state } = run.game
  const isIt = (cells: readonly number[]): boolean => cells.join() === position.board.cells.join()
  const index = log.findIndex((action) => action.type === 'shuffle' && isIt(action.cells))
  if (index < 0 || solver.verdictOn(position)) return
  const game = replayGame(state.rules, start, log.slice(0, index))
  const question = [game.state.position.board, slide, reshuffleSeed({ ...run, game }), null] as const
  const again = reshuffleAtOnce(...question) ?? (await solver.reshuffle(question, wanted))
  if (again && clears(position.board, slide, again.solution))
    solver.remember(position, { status: 'solved', moves: again.solution })
}

/** Takes back moves, and reshuffles if need be, up to the last position known to be winnable. */
export async function rewind(session: Session): Promise<void> {
  session.playOn()
  const asked = session.catchUp()
  if (!asked) return
  const { solver } = session
  const { state } = asked.game
  const line = lineOf(state)
  const wanted = (): boolean => session.shows(state.position)
  const inquiry = { solver, line, slide: state.rules.slide, wanted }
  let areLaterLost = true
  for (const [first, last] of stretchesOf(line).reverse()) {
    const recalled = recallReshuffle(inquiry, asked, line[first]!)
    const point = await thinking(
      session,
      recalled.then(() => turningPointOf(inquiry, first, last)),
    )
    const run = session.unpaused()
    if (!run || !wanted()) return
    if (!point) {
      areLaterLost &&= isLost(solver, line[first]!)
      continue
    }
    const steps = line.length - 1 - point.step
    const rewound = performIn(run, steps > 0 ? { type: 'undo', steps } : { type: 'aid', aid: 'light' })
    session.commit(withSolution(rewound, point.moves))
    session.emit({ type: 'rewind', steps, proved: areLaterLost && (point.proved || point.step === last) })
    return
  }
  session.emit({ type: 'never-winnable' })
}

/** Plays the solution from here on a board of its own, leaving the game as it stands. */
export async function watchSolution(session: Session): Promise<void> {
  const run = session.catchUp()
  if (!run) return
  const { position, rules } = run.game.state
  const verdict = await thinking(session, assess(session, run))
  if (!session.shows(position) || !session.catchUp()?.game.state.paused) return
  if (verdict.status === 'solved') {
    session.noteAid('solution')
    session.viewing.value = { purpose: 'solution', line: lineFrom(position, rules.slide, verdict.moves) }
  } else if (verdict.status === 'impossible') session.pauseFor('lost')
  else {
    session.playOn()
    session.emit({ type: 'no-solution-found' })
  }
}
