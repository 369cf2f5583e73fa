import type { Stage } from '../../game/mode.ts'
import { LianliankanError } from '../../rules/error.ts'
import { MAX_SEED_LENGTH } from '../free.ts'
import { newMatch } from './boards.ts'
import { type Offer, PLAIN, person, rival } from './match.ts'
import { LADDER } from './rivals.ts'

/** The match that a link's query names, or `null` if it names none. */
export function readVersusLink(get: (name: string) => string | null, freshSeed: string): Offer | null {
  const [players, rung, seed = freshSeed] = [get('players'), get('rival'), get('seed') ?? undefined]
  if (players === null && rung === null) return null
  const refuse = (argument: string, found: string, wanted: string): never => {
    const shown = found.slice(0, 40)
    throw new LianliankanError('bad-argument', `"${argument}" must be ${wanted}, not "${shown}".`, {
      argument,
      found: shown,
    })
  }
  if (seed.length > MAX_SEED_LENGTH) refuse('seed', seed, `at most ${MAX_SEED_LENGTH} characters`)
  if (rung === null && players !== '2') refuse('players', players!, '2')
  if (rung !== null && !(/^\d+$/.test(rung) && LADDER[Number(rung) - 1]))
    refuse('rival', rung, `from 1 to ${LADDER.length}`)
  return {
    ...PLAIN,
    key: `link/${rung}/${seed}`,
    seed,
    seats: [person(), rung === null ? person() : rival(Number(rung))],
  }
}

/** The first side's board in that match. */
export function readVersusBoard(get: (name: string) => string | null, freshSeed: string): Stage | null {
  const offer = readVersusLink(get, freshSeed)
  return offer && newMatch({ ...offer, owner: '' }).sides[0]!.run.stage
}
