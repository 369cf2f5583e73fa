import { concluded } from '../../src/game/game.ts'
import { formOf, lookFor, type Pace } from '../../src/game/looking.ts'
import { initialState, reduce } from '../../src/game/reducer.ts'
import { advance, clockMs, type GameState, isFinished, REAL_TIME, type Rules } from '../../src/game/state.ts'
import type { Board } from '../../src/rules/board.ts'
import { openPairs } from '../../src/rules/link.ts'
import { type Random, seededRandom } from '../../src/solver/random.ts'
import { reshuffleBoard } from '../../src/solver/reshuffle.ts'

export interface Player extends Pace {
  /** Looking in vain for this long makes the player take a hint. */
  readonly patienceMs: number
}

export const PLAYERS = {
  slow: { pressMs: 1400, lookMs: 150, slideMs: 45, patienceMs: 20_000 },
  average: { pressMs: 1000, lookMs: 105, slideMs: 30, patienceMs: 15_000 },
  fast: { pressMs: 650, lookMs: 65, slideMs: 20, patienceMs: 10_000 },
} as const satisfies Record<string, Player>

/** With this little real time left, a player who has a hint takes it. */
const PANIC_MS = 5000

/** Plays one board to its end through the reducer. The player never looks ahead, and nor do the hints. */
export function simulate(rules: Rules, board: Board, player: Player, seed: string): GameState {
  const random = seededRandom(seed)
  const form = formOf(random)
  let state = concluded(initialState(rules, board))
  while (!isFinished(state)) {
    state = concluded(
      state.phase === 'stuck' ? reshuffle(state, seed) : takePair(state, player, form, random),
    )
  }
  return state
}

function reshuffle(state: GameState, seed: string): GameState {
  const { board } = reshuffleBoard(state.position.board, state.rules.slide, `${seed}/${state.at}`)
  const easing = board.layers !== state.position.board.layers && { layers: board.layers ?? {} }
  return reduce(state, { type: 'shuffle', cells: board.cells, ...easing, at: state.at })
}

function takePair(before: GameState, player: Player, form: number, random: Random): GameState {
  const { pair, ms } = lookFor(before, openPairs(before.position.board), player, random)
  const lookMs = form * ms
  const patienceMs = before.hints === 0 ? lookMs : Math.min(player.patienceMs, msUntilPanic(before))

  let state = advance(before, before.at + Math.round(Math.min(lookMs, patienceMs)))
  if (patienceMs < lookMs && !isFinished(state)) state = reduce(state, { type: 'hint', pair, at: state.at })
  state = advance(state, state.at + Math.round(form * player.pressMs))
  return isFinished(state) ? state : reduce(state, { type: 'match', pair, at: state.at })
}

function msUntilPanic(state: GameState): number {
  const { clock } = state.rules
  return clock
    ? Math.max(0, (clockMs(state)! * REAL_TIME) / clock.drain - PANIC_MS)
    : Number.POSITIVE_INFINITY
}
