import { classic, classicStage } from '../../modes/classic.ts'
import { boardOf } from '../../rules/testing/boards.ts'
import { newGame, perform, tick } from '../game.ts'
import { performIn } from '../run.ts'

export const NORMAL = classic.rules(classicStage('normal', 1))

/** Rows are separated by slashes. */
export function gameOn(rows, rules = {}) {
  return newGame({ ...NORMAL, ...rules }, boardOf(rows))
}

export function matchAt(game, at, a, b) {
  return perform(tick(game, at), { type: 'match', pair: [a, b] })
}

export function followSolutionFor(run, moves = run.solution.length, msPerMove = 0) {
  let played = run
  for (let move = 0; move < moves; move++) {
    const game = tick(played.game, played.game.state.at + msPerMove)
    played = performIn({ ...played, game }, { type: 'match', pair: played.solution[0] })
  }
  return played
}

export const refused = (reason) => ({ code: 'illegal-action', details: { reason } })
