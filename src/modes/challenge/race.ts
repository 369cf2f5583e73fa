import type { Replay } from '../../formats/replay.ts'
import { type Game, lineOf, pairPlayed, replayGame } from '../../game/game.ts'
import { initialState, reduce } from '../../game/reducer.ts'
import type { Action, Position } from '../../game/state.ts'
import { LianliankanError } from '../../rules/error.ts'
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
