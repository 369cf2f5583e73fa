import { bringsIdea, termOf } from '../../../modes/relax/relax.ts'
import type { StoneLook, StoneLooks } from '../../board/marks/stone-looks.ts'
import { TERMS_PER_SEASON } from '../../board/tiles.ts'

/** From spring to winter: a red blossom, a green leaf, a lattice window and snow. */
const SEASON_LOOKS: readonly StoneLook[] = ['stamp', 'leaf', 'lattice', 'snow']

/** Only paper cuts have stones, and those stand for their season. After a lesson they are rocks, as in the lesson. */
export function stoneLooksOf(level: number): StoneLooks | undefined {
  return bringsIdea(level) ? undefined : { 0: SEASON_LOOKS[Math.floor(termOf(level) / TERMS_PER_SEASON)]! }
}
