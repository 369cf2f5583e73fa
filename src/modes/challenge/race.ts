import type { Replay } from '../../formats/replay.ts'
import { type Game, lineOf, replayGame } from '../../game/game.ts'
import { pairPlayed } from '../../game/line.ts'
import { initialState, reduce } from '../../game/reducer.ts'
import type { Action, Position } from '../../game/state.ts'
import { type Board, cellAt, countTiles } from '../../rules/board.ts'
import { LianliankanError } from '../../rules/error.ts'
import { goalsOf, isComplete } from '../../rules/marks.ts'
import { markedPlaces } from '../../rules/mechanics/mechanic.ts'
import type { ChallengeStage } from './challenge.ts'

/** The play time at which each position of the game's line was reached for good. */
export function arrivalTimes({ start, log, state: { rules } }: Game): number[] {
  const arrivals = new Map<Position, number>()
  let state = initialState(rules, start)
  for (const action of log) {
    const { position } = state
    state = reduce(state, action)
    if (state.position !== position && action.type !== 'undo') arrivals.set(state.position, state.elapsed)
  }
  return lineOf(state).map((position) => arrivals.get(position) ?? 0)
}

/** The sender's board and rules. Their moves are a known solution, unless a reshuffle lies among them. */
export function raceAgainst({ name, game }: Replay): ChallengeStage {
  const line = lineOf(game.state)
  const moves = line.slice(1).map((_, step) => pairPlayed(line, step))
  const solution = moves.every((move) => move !== null) ? moves : null
  return {
    mode: 'challenge',
    rules: game.state.rules,
    board: game.start,
    solution,
    rival: name,
    ghost: arrivalTimes(game).filter((_, step) => moves[step - 1]),
    ...(solution ? {} : { log: game.log }),
  }
}

/** The rival's game, to be watched. `null` if the stage has not kept it, as an older release would not. */
export function rivalGame({ rules, board, solution, ghost, log }: ChallengeStage): Game | null {
  const actions = log ?? solution?.map((pair, step): Action => ({ type: 'match', pair, at: ghost[step]! }))
  try {
    return actions ? replayGame(rules, board, actions) : null
  } catch (error) {
    if (error instanceof LianliankanError) return null
    throw error
  }
}

export function ghostPairs({ ghost }: ChallengeStage, elapsed: number): number {
  return ghost.findLastIndex((at) => at <= elapsed) + 1
}

/** A step is a marked tile to take, or a row for a piece to fall. */
function stepsLeft(board: Board): number {
  const steps = goalsOf(board).flatMap(({ name, on }) =>
    markedPlaces(board.layers![name]!).map((place) =>
      on === 'stone' ? board.rows - 1 - cellAt(board, place).row : 1,
    ),
  )
  return steps.reduce((sum, each) => sum + each, 0)
}

/** How far a racer has come: in pairs, or in steps to a goal, which two racers may reach with different numbers of pairs. */
export function progressOn(start: Board, board: Board): { readonly done: number; readonly all: number } {
  const [pairs, pairsLeft] = [countTiles(start) / 2, countTiles(board) / 2]
  const all = stepsLeft(start) || pairs
  if (isComplete(board)) return { done: all, all }
  // A reshuffle may have taken the goals off, and then the board is to be cleared.
  const left = goalsOf(board).length > 0 ? stepsLeft(board) : Math.ceil((all * pairsLeft) / pairs)
  return { done: all - left, all }
}

/** The rival's board at the start and after each of their pairs. Only the start, if their game was not kept. */
export function ghostBoards(stage: ChallengeStage): Board[] {
  const game = rivalGame(stage)
  const line = game ? lineOf(game.state) : []
  return [
    stage.board,
    ...line.filter((_, step) => step > 0 && pairPlayed(line, step - 1)).map(({ board }) => board),
  ]
}
