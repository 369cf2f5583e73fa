export const HERO_BOARD_SIZE = 10
export const MOST_ORIGINALS = 100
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

/** The record of the Windows original, which kept a name and a level but no score. */
export interface OriginalHero {
  readonly name: string
  readonly level: number
}

export function byRank(a: Hero, b: Hero): number {
  return b.score - a.score || b.level - a.level || a.date - b.date
}

export function enterHero(heroes: readonly Hero[], hero: Hero): readonly Hero[] {
  if (hero.score < 1 || heroes.some(({ id }) => id === hero.id)) return heroes
  return [...heroes, hero].sort(byRank).slice(0, HERO_BOARD_SIZE)
}

export function enterOriginal(heroes: readonly OriginalHero[], hero: OriginalHero): readonly OriginalHero[] {
  if (heroes.some(({ name, level }) => name === hero.name && level === hero.level)) return heroes
  return [...heroes, hero].sort((a, b) => b.level - a.level).slice(0, MOST_ORIGINALS)
}

/** One line, no control characters, and no character cut in half at the limit. */
export function tidyName(name: string, limit: number = MAX_NAME_LENGTH): string {
  const line = name.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  return [...line].slice(0, limit).join('').trim()
}
