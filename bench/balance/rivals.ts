import { newMatch } from '../../src/modes/versus/boards.ts'
import { type Match, PLAIN, person, resultOf, rival, type Seat } from '../../src/modes/versus/match.ts'
import { advance, nextChange, takePair } from '../../src/modes/versus/referee.ts'
import { type Habit, paceOf, planOf } from '../../src/modes/versus/rivals.ts'
import { times } from '../measure.ts'

/** A six-year-old takes three times as long as the average player over everything. */
export const CHILD = paceOf(3)

const unheard = (): void => {}

/** One round, in which the players given take the first seats as people would. Gives the winner's seat. */
function playRound(
  players: readonly Habit[],
  seats: readonly Seat[],
  items: boolean,
  seed: string,
): number | null {
  let match: Match = newMatch({ ...PLAIN, key: '', owner: '', seed, seats, items })
  while (!resultOf(match)) {
    const moves = players.flatMap((habit, seat) => {
      const side = match.sides[seat]!
      return side.run.game.state.phase === 'playing' ? { seat, side, plan: planOf(side, habit) } : []
    })
    const [next] = moves.sort((a, b) => a.plan.at - b.plan.at)
    const isSame = (): boolean =>
      players.every((_, seat) => match.sides[seat] === sides[seat]) && !resultOf(match)
    const { sides } = match
    const until = next?.plan.at ?? Number.POSITIVE_INFINITY
    while (isSame() && match.at < until) match = advance(match, Math.min(until, nextChange(match)), unheard)
    if (next && isSame()) match = takePair(match, next.seat, next.plan.pair, unheard)
  }
  return resultOf(match)!.winner
}

/** The share of ladder matches, with items, that a rival wins against a simulated player. */
export function rivalWinRate(rung: number, player: Habit, games: number): number {
  const winners = times(games, (game) => playRound([player], [person(), rival(rung)], true, `rivals/${game}`))
  return winners.filter((winner) => winner === 1).length / games
}

/** The share of rounds that a player with a head start wins against another. */
export function handicapWinRate(player: Habit, headStart: number, other: Habit, games: number): number {
  const winners = times(games, (game) =>
    playRound([player, other], [person('', headStart), person()], false, `handicap/${game}`),
  )
  return winners.filter((winner) => winner === 0).length / games
}
