import type { Board } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { needsOtherCells } from '../solver/reshuffle.ts'
import type { Action, Deed } from './action.ts'
import { advance } from './clock.ts'
import { canUndo, initialState, mayRelocate, phaseOf, reduce } from './reducer.ts'
import type { Rules } from './rules.ts'
import type { GameState } from './state.ts'

/** One board's play: its literal start, its log, and the state (rules included) that follows from them. */
export interface Game {
  readonly start: Board
  readonly log: readonly Action[]
  readonly state: GameState
}

export function newGame(rules: Rules, start: Board): Game {
  return { start, log: [], state: concluded(initialState(rules, start)) }
}

/** Whether a reshuffle is on offer: one is left, or stones make it necessary and therefore free. */
export function canShuffle(state: GameState): boolean {
  if (state.shuffles !== 0) return true
  return mayRelocate(state) && needsOtherCells(state.position.board, state.rules.slide)
}

/** A stuck board ends the game when no rescue is on offer. That may take a search, so it never judges a log. */
export function concluded(state: GameState): GameState {
  const isDead = state.phase === 'stuck' && !canUndo(state) && !canShuffle(state)
  return isDead ? { ...state, phase: 'dead-board' } : state
}

/** Time passing is not logged: the next action's own time implies it. */
export function tick(game: Game, at: number): Game {
  return at > game.state.at ? { ...game, state: advance(game.state, at) } : game
}

/** Does something at the game's present time. */
export function perform(game: Game, deed: Deed): Game {
  const action: Action = { ...deed, at: game.state.at }
  const state = reduce(game.state, action)
  const isSamePosition = state.position === game.state.position
  return { ...game, log: [...game.log, action], state: isSamePosition ? state : concluded(state) }
}

/** Runs a whole log through the reducer. This shows it to be consistent, not honest. */
export function replayGame(rules: Rules, start: Board, log: readonly Action[]): Game {
  return extendGame({ start, log: [], state: initialState(rules, start) }, log)
}

export function extendGame(game: Game, log: readonly Action[]): Game {
  // The log may come from a release whose search offered a rescue where this one's does not.
  const first = game.state.phase === 'dead-board' ? { ...game.state, phase: phaseOf(game.state) } : game.state
  const state = log.reduce((before, action, index) => {
    try {
      return reduce(before, action)
    } catch (error) {
      if (!(error instanceof LianliankanError)) throw error
      const message = `Action ${index + 1} (${action.type}) is refused: ${error.details.reason}.`
      throw new LianliankanError(error.code, message, { ...error.details, action: index + 1 })
    }
  }, first)
  return { start: game.start, log: [...game.log, ...log], state: concluded(state) }
}
