import { type Board, EMPTY, hasStones, hasTile, type Layers, type Pair, STONE } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { canLink, hasOpenPair } from '../rules/link.ts'
import { eased, isComplete, mayEaseTo } from '../rules/marks.ts'
import {
  type Action,
  advance,
  afterMatch,
  clockMs,
  firstPosition,
  type GameState,
  isFinished,
  isOver,
  isRunning,
  type Phase,
  type Position,
  type Rules,
} from './state.ts'

export function initialState(rules: Rules, board: Board): GameState {
  return judged({
    rules,
    position: firstPosition(board, rules.startScore),
    past: null,
    future: null,
    phase: 'playing',
    paused: false,
    at: 0,
    elapsed: 0,
    peak: 0,
    hints: rules.hints,
    shuffles: rules.shuffles,
    hinted: null,
    missed: [],
    streak: 0,
    lastMatch: 0,
    used: { hints: 0, shuffles: 0, undos: 0, aids: [] },
  })
}

/** The one way a game changes, live, resumed or replayed. Throws `illegal-action` for what the rules refuse. */
export function reduce(before: GameState, action: Action): GameState {
  insist(Number.isSafeInteger(action.at) && action.at >= before.at, 'its time is out of order')
  const state = advance(before, action.at)
  insist(!isOver(state), 'the game is over')
  if (action.type === 'give-up') return { ...state, phase: 'gave-up', paused: false }
  insist(!isFinished(state), 'the board is cleared')
  if (action.type === 'aid')
    return { ...state, used: { ...state.used, aids: [...new Set([...state.used.aids, action.aid])] } }
  insist(
    state.paused === (action.type === 'resume'),
    state.paused ? 'the game is paused' : 'nothing is paused',
  )
  switch (action.type) {
    case 'pause':
    case 'resume':
      return { ...state, paused: action.type === 'pause' }
    case 'match':
      return match(state, action.pair)
    case 'hint':
      return hint(state, action.pair)
    case 'miss':
      return miss(state, action.pair)
    case 'shuffle':
      return shuffle(state, action.cells, action.layers)
    case 'undo':
      return undo(state, action.steps)
    case 'redo':
      return redo(state)
  }
}

/**
 * Whether a reshuffle may move tiles to other cells, which is free. Only a search can tell whether stones make
 * that necessary, and a log must stay legal however searches are tuned, so here any stone will do.
 */
export function mayRelocate({ rules, position }: GameState): boolean {
  return rules.shuffles !== 0 && hasStones(position.board) && !position.board.layers
}

function mayShuffle(state: GameState): boolean {
  return state.shuffles !== 0 || mayRelocate(state)
}

export function canUndo(state: GameState): boolean {
  return state.rules.undo && state.past !== null
}

function insist(condition: unknown, reason: string): asserts condition {
  if (!condition)
    throw new LianliankanError('illegal-action', `The action is refused: ${reason}.`, { reason })
}

function spend(allowance: number | null): number | null {
  return allowance === null ? null : allowance - 1
}

/** What the rules alone make of the position. */
export function phaseOf(state: GameState): Phase {
  const { board } = state.position
  if (isComplete(board)) return 'cleared'
  if (hasOpenPair(board)) return 'playing'
  return canUndo(state) || mayShuffle(state) ? 'stuck' : 'dead-board'
}

/** Draws the consequences of a changed board. */
function judged(state: GameState): GameState {
  return { ...state, hinted: null, phase: phaseOf(state), peak: Math.max(state.peak, clockMs(state) ?? 0) }
}

function stepTo(state: GameState, position: Position): GameState {
  return judged({ ...state, position, past: { position: state.position, rest: state.past } })
}

function insistOnLink(state: GameState, pair: Pair): void {
  insist(isRunning(state) && canLink(state.position.board, ...pair), 'those two tiles do not link')
}

function match(state: GameState, pair: Pair): GameState {
  insistOnLink(state, pair)
  const { slide, scoring } = state.rules
  const earlier = state.elapsed - state.lastMatch <= scoring.streakMs ? state.streak : 0
  const points = scoring.pair + scoring.streakStep * Math.min(earlier, scoring.streakCap)
  return stepTo(
    { ...state, future: null, streak: earlier + 1, lastMatch: state.elapsed },
    afterMatch(state.position, pair, slide, points),
  )
}

function withMissed({ missed, position }: GameState, pair: Pair): readonly number[] {
  return [...new Set([...missed, position.board.cells[pair[0]]!])]
}

function miss(state: GameState, pair: Pair): GameState {
  const { board } = state.position
  const differ = pair.every((place) => hasTile(board, place)) && board.cells[pair[0]] !== board.cells[pair[1]]
  insist(isRunning(state) && differ, 'those are not two different tiles')
  return { ...state, missed: withMissed(state, pair), streak: 0 }
}

function hint(state: GameState, pair: Pair): GameState {
  insistOnLink(state, pair)
  if (state.hinted) return state
  insist(state.hints !== 0, 'no hint is left')
  return {
    ...state,
    hinted: pair,
    missed: withMissed(state, pair),
    hints: spend(state.hints),
    used: { ...state.used, hints: state.used.hints + 1 },
  }
}

function shuffle(state: GameState, cells: readonly number[], layers: Layers | undefined): GameState {
  insist(mayShuffle(state), 'no reshuffle is left')
  insist(
    !layers || (state.position.board.layers && mayEaseTo(state.position.board, layers)),
    'it may only ease marks',
  )
  const board = layers ? eased(state.position.board, layers) : state.position.board
  const position = rearrange({ ...state.position, board }, cells)
  insist(position, 'a reshuffle must keep the tiles and stones')
  if (!layers && sameCells(board, cells)) return state
  const relocates = !sameOccupiedCells(board, cells)
  insist(!relocates || !board.layers, 'tiles must stay under their marks')
  const free = relocates && !layers
  insist(free ? mayRelocate(state) : state.shuffles !== 0, 'it reshuffles into the wrong cells')
  const shuffles = free ? state.shuffles : spend(state.shuffles)
  const used = { ...state.used, shuffles: state.used.shuffles + (free ? 0 : 1) }
  return stepTo({ ...state, shuffles, used, future: null }, position)
}

function undo(state: GameState, steps: number): GameState {
  insist(state.rules.undo, 'this game has no undo')
  insist(Number.isInteger(steps) && steps > 0, 'undo takes a whole number of steps')
  let { position, past, future } = state
  for (let step = 0; step < steps; step++) {
    insist(past, 'there is nothing to undo')
    future = { position, rest: future }
    position = past.position
    past = past.rest
  }
  return judged({
    ...state,
    position,
    past,
    future,
    streak: 0,
    used: { ...state.used, undos: state.used.undos + 1 },
  })
}

function redo(state: GameState): GameState {
  insist(state.future, 'there is nothing to redo')
  return stepTo({ ...state, future: state.future.rest }, state.future.position)
}

/** The position with its tiles laid out as `cells`, or `null` unless those are its very tiles and stones. */
function rearrange(position: Position, cells: readonly number[]): Position | null {
  const before = position.board.cells
  if (cells.length !== before.length) return null
  const waiting = new Map<number, number[]>()
  before.forEach((kind, place) => {
    if (kind > EMPTY) waiting.set(kind, [...(waiting.get(kind) ?? []), position.tiles[place]!])
  })
  const tiles: number[] = []
  for (const [place, cell] of cells.entries()) {
    if ((cell === STONE) !== (before[place] === STONE)) return null
    const tile = cell === EMPTY || cell === STONE ? cell : waiting.get(cell)?.shift()
    if (tile === undefined) return null
    tiles.push(tile)
  }
  if ([...waiting.values()].some((left) => left.length > 0)) return null
  return { ...position, board: { ...position.board, cells }, tiles, changes: null }
}

function sameCells(board: Board, cells: readonly number[]): boolean {
  return board.cells.every((cell, place) => cell === cells[place])
}

function sameOccupiedCells(board: Board, cells: readonly number[]): boolean {
  return board.cells.every((cell, place) => cell > EMPTY === cells[place]! > EMPTY)
}
