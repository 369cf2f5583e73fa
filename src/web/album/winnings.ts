import type { Stage } from '../../game/mode.ts'
import type { Records } from '../../game/records.ts'
import { boardOf } from '../../modes/journey/boards.ts'
import { type JourneyStage, journey } from '../../modes/journey/journey.ts'
import { drawingOn } from '../../modes/relax/named-shape.ts'
import { type RelaxStage, relax } from '../../modes/relax/relax.ts'
import { hasPainting, SUBJECTS } from './paintings.ts'
import { AWARDS, type Award, hasSeal } from './seals.ts'

export interface Winnings {
  /** The painting that the board turns into, if the album holds it. `isNew` if it has only just gone in. */
  readonly painting: { readonly slug: string; readonly isNew: boolean } | null
  /** Those that the player did not have before. */
  readonly seals: readonly Award[]
}

function slugOn(stage: Stage): string | null | undefined {
  if (stage.mode === journey.id) return boardOf(stage as JourneyStage)?.slug
  return stage.mode === relax.id ? drawingOn(stage as RelaxStage) : null
}

/** Fetches what a win on this board may show. */
export async function fetchArtOf(stage: Stage): Promise<void> {
  await (slugOn(stage) ? import('./Leaf.tsx') : import('./SealMark.tsx'))
}

/**
 * What a win brought, from the records `before` it and `after`. A better try replaces an earlier one in the records,
 * so they alone cannot tell what is new. A match has no `cleared` stage.
 */
export function winningsOf(before: Records, after: Records, cleared?: Stage): Winnings {
  const slug = cleared && slugOn(cleared)
  const subject = SUBJECTS.find((each) => each.slug === slug && hasPainting(after, each))
  return {
    painting: subject ? { slug: subject.slug, isNew: !hasPainting(before, subject) } : null,
    seals: AWARDS.filter((award) => hasSeal(after, award) && !hasSeal(before, award)),
  }
}
