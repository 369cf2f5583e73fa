import type { Records } from '../../game/records.ts'
import { JOURNEY } from '../../modes/journey/boards.ts'
import { BOARDS_PER_TERM, JOURNEY_LEVELS, journeyKey, seasonOf } from '../../modes/journey/journey.ts'
import { type Drawing, shapeOf } from '../../modes/relax/drawings.ts'
import { DRAWING_NAMES, drawingAt, plainDrawing } from '../../modes/relax/named-shape.ts'
import { planOf } from '../../modes/relax/plan.ts'
import { relax } from '../../modes/relax/relax.ts'
import type { Carving } from './carving.ts'
import { SEASON_SIGNS } from './signs.ts'

/** What a painting is of, and where it is won. */
export interface Subject {
  /** Its key in `virtual:paintings`. */
  readonly slug: string
  /** The board that turns into it. */
  readonly shape: Drawing
  readonly journeyLevel?: number | undefined
  readonly relaxLevel?: number | undefined
}

/**
 * The first level of Relax that is each drawing. Records do not say on which size of board a level was played, so
 * it gives the paintings of both, and every painting can be won on every screen.
 */
function firstInRelax(): Map<string, Subject> {
  const found = new Map<string, Subject>()
  for (let level = 1; found.size < DRAWING_NAMES.length; level++)
    for (const small of [false, true]) {
      const slug = drawingAt(level, small)
      if (slug && !found.has(slug))
        found.set(slug, { slug, shape: plainDrawing(planOf(level), level, small)!, relaxLevel: level })
    }
  return found
}

const IN_RELAX = firstInRelax()

/** In the album's order: the Journey's, and then those that only Relax has. */
export const SUBJECTS: readonly Subject[] = [
  ...JOURNEY.map(({ slug, level, layout }) => ({
    slug,
    shape: shapeOf(layout),
    journeyLevel: level,
    relaxLevel: IN_RELAX.get(slug)?.relaxLevel,
  })),
  ...[...IN_RELAX.values()].filter(({ slug }) => !JOURNEY.some((board) => board.slug === slug)),
]

/** Those of the season that `level` ends. The year's end has one from every term. */
export function subjectsOnScroll(level: number): Subject[] {
  const isYear = level === JOURNEY_LEVELS
  return SUBJECTS.filter(
    ({ journeyLevel }) =>
      journeyLevel &&
      (isYear ? journeyLevel % BOARDS_PER_TERM === 0 : seasonOf(journeyLevel) === seasonOf(level)),
  )
}

export function hasPainting({ clears, reached }: Records, { journeyLevel, relaxLevel }: Subject): boolean {
  const byJourney = journeyLevel !== undefined && journeyKey(journeyLevel) in clears
  return byJourney || (relaxLevel !== undefined && relaxLevel < (reached[relax.id] ?? 1))
}

/** An SVG path along every edge between a cell of the shape and one outside it. A cell is one unit. */
export function outlineOf(shape: Drawing): string {
  const isIn = (row: number, col: number): boolean => shape[row]?.[col] === '#'
  let path = ''
  for (let row = 0; row <= shape.length; row++)
    for (let col = 0; col <= shape[0]!.length; col++) {
      if (isIn(row, col) !== isIn(row - 1, col)) path += `M${col} ${row}h1`
      if (isIn(row, col) !== isIn(row, col - 1)) path += `M${col} ${row}v1`
    }
  return path
}

/** The small seal in a painting's corner: its season's, or Relax's. */
export function collectorsSeal(slug: string): Carving {
  const level = JOURNEY.find((board) => board.slug === slug)?.level
  return { signs: [level ? SEASON_SIGNS[seasonOf(level)]! : '閒'], stone: 'square', isWhite: true }
}
