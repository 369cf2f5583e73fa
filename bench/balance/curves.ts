import type { FixedBoard } from '../../src/game/mode.ts'
import { continueRun } from '../../src/game/run.ts'
import { ARCADE_LEVELS, type ArcadeSize, type ArcadeStage } from '../../src/modes/arcade.ts'
import { dailyStage } from '../../src/modes/daily/boards.ts'
import { addDays } from '../../src/modes/daily/dates.ts'
import { BOARDS_PER_TERM } from '../../src/modes/journey/journey.ts'
import { stageOf } from '../../src/modes/journey/route.ts'
import { startRun } from '../../src/modes/modes.ts'
import { times } from '../measure.ts'
import { loadJourney } from './journey-files.ts'
import { type Player, simulate } from './players.ts'

/** At each step of a mode, the share of boards that a player clears. */
export type Curve = readonly number[]

const A_MONDAY = '2027-01-04'

function share(results: readonly boolean[]): number {
  return results.filter(Boolean).length / results.length
}

function clears({ rules, board }: FixedBoard, player: Player, seed: string): boolean {
  return simulate(rules, board, player, seed).phase === 'cleared'
}

/** Allowances carry over as in play. A game goes on past a lost level, so that every level is sampled alike. */
function playArcade(size: ArcadeSize, player: Player, id: string): boolean[] {
  const stage: ArcadeStage = { mode: 'arcade', size, level: 1 }
  let run = startRun(id, stage)
  return times(ARCADE_LEVELS, (index) => {
    if (index > 0) run = continueRun(run, { ...stage, level: index + 1 })
    const state = simulate(run.game.state.rules, run.game.start, player, `${id}/player/${index}`)
    run = { ...run, game: { ...run.game, state } }
    return state.phase === 'cleared'
  })
}

/** The eleven levels, then the share of games in which all of them were cleared. */
export function arcadeCurve(size: ArcadeSize, player: Player, games: number): Curve {
  const results = times(games, (game) => playArcade(size, player, `balance/${game}`))
  const levels = times(ARCADE_LEVELS, (index) => share(results.map((levels) => levels[index]!)))
  return [...levels, share(results.map((game) => game.every(Boolean)))]
}

/** Monday to Sunday: one try at each real board of so many weeks. */
export function dailyBoards(weeks: number): FixedBoard[][] {
  return times(7, (weekday) => times(weeks, (week) => dailyStage(addDays(A_MONDAY, week * 7 + weekday))))
}

/** Term by term: the tries are spread over a term's real boards. */
export function journeyBoards(tries: number): FixedBoard[][] {
  const stages = loadJourney().boards.map(stageOf)
  return times(Math.floor(stages.length / BOARDS_PER_TERM), (term) =>
    times(tries, (attempt) => stages[term * BOARDS_PER_TERM + (attempt % BOARDS_PER_TERM)]!),
  )
}

export function curveOver(steps: readonly (readonly FixedBoard[])[], player: Player): Curve {
  return steps.map((boards, step) =>
    share(boards.map((board, attempt) => clears(board, player, `balance/${step}/${attempt}`))),
  )
}
