import { type Board, hasTile, type Pair, type Place } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { canLink, mayTake } from '../rules/link.ts'
import { limitsOf } from '../rules/marks.ts'
import { needsOtherCells } from '../solver/clearing.ts'
import { canUndo, initialState, mayRelocate, phaseOf, reduce } from './reducer.ts'
import {
  type Action,
  advance,
  type GameState,
  type Position,
  type Rules,
  type UntimedAction,
} from './state.ts'

/** One board's play: its literal start, its log, and the state (rules included) that follows from them. */
export interface Game {
  readonly start: Board
  readonly log: readonly Action[]
  readonly state: GameState
}

export function newGame(rules: Rules, start: Board): Game {
  return { start, log: [], state: concluded(initialState(rules, start)) }
}

/** A dialog asks at every redraw. */
const areStonesInTheWay = new WeakMap<Position, boolean>()

/** Whether a reshuffle is on offer: one is left, or stones make it necessary and therefore free. */
export function canShuffle(state: GameState): boolean {
  if (state.shuffles !== 0) return true
  if (!mayRelocate(state)) return false
  const { position, rules } = state
  if (!areStonesInTheWay.has(position))
    areStonesInTheWay.set(position, needsOtherCells(position.board, rules.slide))
  return areStonesInTheWay.get(position)!
}

/** The game once a longer search has won its cells as they are, so that no free reshuffle is due after all. */
export function withoutFreeShuffle(game: Game): Game {
  areStonesInTheWay.set(game.state.position, false)
  return { ...game, state: concluded(game.state) }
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
export function perform(game: Game, untimed: UntimedAction): Game {
  const action: Action = { ...untimed, at: game.state.at }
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

/** What choosing a cell means. After `blocked` and `different`, the second tile is the selection. */
export type PressOutcome =
  | { readonly type: 'nothing' | 'select' | 'release' }
  | { readonly type: 'match' | 'blocked' | 'different'; readonly pair: Pair }
  /** A mark keeps the tile from being chosen. The selection stays as it is. */
  | { readonly type: 'closed'; readonly mark: string }
  /** The pair leaves out tiles that must be taken now. */
  | { readonly type: 'due'; readonly places: readonly Place[] }

export function choose(board: Board, selected: Place | null, place: Place): PressOutcome {
  if (!hasTile(board, place)) return { type: 'nothing' }
  const limits = board.layers && limitsOf(board.layers)
  const mark = limits?.closed.get(place)
  if (mark) return { type: 'closed', mark }
  if (selected === null) return { type: 'select' }
  if (selected === place) return { type: 'release' }
  const pair: Pair = [selected, place]
  if (board.cells[selected] !== board.cells[place]) return { type: 'different', pair }
  if (limits && !mayTake(limits, selected, place)) return { type: 'due', places: limits.due }
  return { type: canLink(board, selected, place) ? 'match' : 'blocked', pair }
}

/** Positions in the order of play. Between two of them lies a match or a reshuffle. */
export type Line = readonly Position[]

/** The way to the present position, without the moves that were taken back. */
export function lineOf({ position, past }: GameState): Line {
  const line = [position]
  for (let trail = past; trail; trail = trail.rest) line.push(trail.position)
  return line.reverse()
}
