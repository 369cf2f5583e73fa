import type { Entry } from '../../../game/word-list.ts'
import { newMatch } from '../boards.ts'
import { COUNTDOWN_MS, type Match, PLAIN, person, resultOf, type Setup } from '../match.ts'
import { advance, type Emit, takePair } from '../referee.ts'

export const unheard: Emit = () => {}

export function wordsOf(count: number): Setup['words'] {
  const entries = Array.from({ length: count }, (_, index): Entry => [`front ${index}`, `back ${index}`])
  return { id: 'list', name: 'List', entries }
}

/** Two people on a plain board unless `setup` says otherwise, at the end of the countdown. */
export function begun(setup: Partial<Setup> = {}): Match {
  const match = newMatch({
    ...PLAIN,
    key: 'key',
    owner: '',
    seed: 'abc',
    seats: [person(), person()],
    ...setup,
  })
  return wait(match, COUNTDOWN_MS)
}

export function wait(match: Match, ms: number, emit = unheard): Match {
  return advance(match, match.at + ms, emit)
}

/** Makes pairs of the seat's known solution, one every `msEach`, until the round ends. */
export function play(
  start: Match,
  seat: number,
  pairs = Number.POSITIVE_INFINITY,
  msEach = 500,
  emit = unheard,
): Match {
  let match = start
  for (let made = 0; made < pairs && !resultOf(match); made++) {
    match = wait(match, msEach, emit)
    if (!resultOf(match)) match = takePair(match, seat, match.sides[seat]!.run.solution![0]!, emit)
  }
  return match
}
