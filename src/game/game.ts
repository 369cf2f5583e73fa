import type { Board } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import type { Action, Deed } from './action.ts'
import { advance } from './clock.ts'
import { initialState, reduce } from './reducer.ts'
import type { Rules } from './rules.ts'
import type { GameState } from './state.ts'

/** One board's play: its literal start, its log, and the state (rules included) that follows from them. */
export interface Game {
  readonly start: Board
  readonly log: readonly Action[]
  readonly state: GameState
}

export function newGame(rules: Rules, start: Board): Game {
  return { start, log: [], state: initialState(rules, start) }
}

/** Time passing is not logged: the next action's own time implies it. */
export function tick(game: Game, at: number): Game {
  return at > game.state.at ? { ...game, state: advance(game.state, at) } : game
}

/** Does something at the game's present time. */
export function perform(game: Game, deed: Deed): Game {
  const action: Action = { ...deed, at: game.state.at }
  return { ...game, log: [...game.log, action], state: reduce(game.state, action) }
}

/** Runs a whole log through the reducer. This shows it to be consistent, not honest. */
export function replayGame(rules: Rules, start: Board, log: readonly Action[]): Game {
  return extendGame(newGame(rules, start), log)
}

export function extendGame(game: Game, log: readonly Action[]): Game {
  const state = log.reduce((before, action, index) => {
    try {
      return reduce(before, action)
    } catch (error) {
      if (!(error instanceof LianliankanError)) throw error
      const message = `Action ${index + 1} (${action.type}) is refused: ${error.details.reason}.`
      throw new LianliankanError(error.code, message, { ...error.details, action: index + 1 })
    }
  }, game.state)
  return { start: game.start, log: [...game.log, ...log], state }
}
