export const HERO_BOARD_SIZE = 10
export const MAX_NAME_LENGTH = 20

export interface Hero {
  /** The id of the run, so that recording it twice enters it once. */
  readonly id: string
  /** Empty is anonymous, which each language words in its own way. */
  readonly name: string
  readonly level: number
  readonly score: number
  /** Milliseconds since 1970. */
  readonly date: number
  /** Present if the jump key was on. */
  readonly jumpKey?: true
}

function byRank(a: Hero, b: Hero): number {
  return b.score - a.score || b.level - a.level || a.date - b.date
}

export function enterHero(heroes: readonly Hero[], hero: Hero): readonly Hero[] {
  if (hero.score < 1 || heroes.some(({ id }) => id === hero.id)) return heroes
  return [...heroes, hero].sort(byRank).slice(0, HERO_BOARD_SIZE)
}

/** One line, no control characters, and no character cut in half at the limit. */
export function tidyName(name: string): string {
  const line = name.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  return [...line].slice(0, MAX_NAME_LENGTH).join('').trim()
}
