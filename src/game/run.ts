import type { Pair } from '../rules/board.ts'
import type { Deal } from '../solver/play-out.ts'
import { reshuffleAtOnce } from '../solver/rearrange.ts'
import { clears, followSolution } from '../solver/safe-pairs.ts'
import { type Game, newGame, perform } from './game.ts'
import { levelOf, type Mode, type Stage } from './mode.ts'
import { isFinished, type Rules, type UntimedAction } from './state.ts'

/** A game as the player thinks of it: a mode's levels in a row, of which `game` is the present one. */
export interface Run<S extends Stage = Stage> {
  /** Unique to the run, and the seed of its deals and reshuffles. */
  readonly id: string
  readonly mode: Mode<S>
  readonly stage: S
  readonly game: Game
  /** Moves known to clear the present board, or `null` when none are known. */
  readonly solution: readonly Pair[] | null
}

function dealRun(id: string, mode: Mode, stage: Stage, rules: Rules): Run {
  const { board, solution } = mode.deal(stage, `${id}/${levelOf(stage)}`)
  const run = withSolution({ id, mode, stage, game: newGame(rules, board), solution: null }, solution)
  return mode.introduced?.(stage) ? performIn(run, { type: 'pause' }) : run
}

/** The board has been dealt, but its introduction is still open. */
export function isBeingIntroduced({ mode, stage, game }: Run): boolean {
  return (
    mode.introduced?.(stage) === true && game.state.paused && !game.log.some(({ type }) => type === 'resume')
  )
}

export function newRun(id: string, mode: Mode, stage: Stage, noClocks = false): Run {
  const rules = mode.rules(stage)
  return dealRun(id, mode, stage, noClocks && mode.clockIsOptional ? { ...rules, clock: null } : rules)
}

export function hasClockOff({ mode, game }: Run): boolean {
  return mode.clockIsOptional === true && !game.state.rules.clock
}

export function nextStage({ mode, stage }: Run): Stage | null {
  return mode.next?.(stage) ?? null
}

/** The level that a player who comes back will play: the next one, if this one is cleared. */
export function stageAhead(run: Run): Stage {
  return (run.game.state.phase === 'cleared' && nextStage(run)) || run.stage
}

/** Begins the following level. Score and aids carry over, and clearing grants a hint and a reshuffle. */
export function continueRun(run: Run, stage: Stage): Run {
  const { hints, shuffles, position, used } = run.game.state
  const next = dealRun(run.id, run.mode, stage, {
    ...run.mode.rules(stage),
    hints: hints === null ? null : hints + 1,
    shuffles: shuffles === null ? null : shuffles + 1,
    startScore: position.score,
  })
  return used.aids.reduce((aided, aid) => performIn(aided, { type: 'aid', aid }), next)
}

/** The game is over, or its last board is cleared. */
export function hasEnded(run: Run): boolean {
  const { state } = run.game
  return state.phase === 'cleared' ? nextStage(run) === null : isFinished(state)
}

const PROGRESS = ['match', 'hint', 'miss', 'shuffle']

/** The player has done something that ending the run would throw away. */
export function hasProgress({ game: { log, state } }: Run): boolean {
  return (
    state.rules.startScore > 0 ||
    state.used.aids.includes('solution') ||
    log.some(({ type }) => PROGRESS.includes(type))
  )
}

const A_GLANCE_MS = 3000

/** It is more than a board that was opened, glanced at and left. */
export function hasBegun(run: Run): boolean {
  return run.game.state.elapsed >= A_GLANCE_MS || hasProgress(run)
}

/** Performs an action, and keeps the known solution for as long as it still clears the board. */
export function performIn(run: Run, action: UntimedAction): Run {
  const game = perform(run.game, action)
  const { position, rules } = run.game.state
  if (game.state.position === position) return { ...run, game }
  const followed = action.type === 'match' && run.solution
  return {
    ...run,
    game,
    solution: followed ? followSolution(position.board, rules.slide, followed, action.pair) : null,
  }
}

/** It leaves out the time, which goes on while a reshuffle is searched for. */
export function reshuffleSeed({ id, game: { state } }: Run): string {
  return `${id}/${state.position.pairs}/${state.used.shuffles}`
}

/** The run after a reshuffle, or null if finding one may take a search. */
export function reshuffleRun(run: Run): Run | null {
  const { position, rules } = run.game.state
  const deal = reshuffleAtOnce(position.board, rules.slide, reshuffleSeed(run), run.solution)
  return deal && withReshuffle(run, deal)
}

export function withReshuffle(run: Run, { board, solution }: Deal): Run {
  // By value, since a worker's answer is a copy.
  const isEased = JSON.stringify(board.layers) !== JSON.stringify(run.game.state.position.board.layers)
  const easing = isEased && { layers: board.layers ?? {} }
  return { ...performIn(run, { type: 'shuffle', cells: board.cells, ...easing }), solution }
}

/** Takes `moves` as the known solution, provided that they do clear the present board. */
export function withSolution(run: Run, moves: readonly Pair[] | null): Run {
  const { position, rules } = run.game.state
  return moves && clears(position.board, rules.slide, moves) ? { ...run, solution: moves } : run
}

export function isWon({ mode, stage, game: { state } }: Run): boolean {
  return state.phase === 'cleared' && (mode.isWon?.(stage, state) ?? true)
}

/** Whether scores in this mode earn a place on a hero board, and so can be compared from game to game. */
export function keepsScores(mode: Mode): boolean {
  return mode.heroBoard !== undefined
}

/** Whether the score is worth showing: its mode keeps scores, or it says more than the number of pairs. */
export function isScored({ mode, game }: Pick<Run, 'mode' | 'game'>): boolean {
  const { pair, streakStep } = game.state.rules.scoring
  return keepsScores(mode) || pair !== 1 || streakStep > 0
}
