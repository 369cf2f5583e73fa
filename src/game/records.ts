import type { Tries } from './history.ts'
import { type Clear, levelOf, type Mode } from './mode.ts'
import { hasClockOff, hasEnded, nextStage, type Run } from './run.ts'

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
  return (
    b.score - a.score || b.level - a.level || a.date - b.date || Number(a.id > b.id) - Number(a.id < b.id)
  )
}

/** A run that was ended twice, on two devices, stands once, with its better result. */
export function enterHero(heroes: readonly Hero[], hero: Hero): readonly Hero[] {
  const standing = heroes.find(({ id }) => id === hero.id)
  if (hero.score <= (standing?.score ?? 0)) return heroes
  return [...heroes.filter((other) => other !== standing), hero].sort(byRank).slice(0, HERO_BOARD_SIZE)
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

/** Runs that are over, oldest first, so that an earlier save in a backup cannot bring one back. */
export type Ended = readonly (readonly [id: string, date: number])[]

/** For each mode. A bound, so that nothing stored grows with every game. */
export const ENDED_REMEMBERED = 100

export function isAmong(ended: Ended, id: string): boolean {
  return ended.some(([known]) => known === id)
}

export function noteEnded(ended: Ended, id: string, date: number): Ended {
  return isAmong(ended, id) ? ended : [...ended, [id, date] as const].slice(-ENDED_REMEMBERED)
}

/** A run last saved at `date` may have ended so long ago that it is no longer listed. */
export function isBeyondMemory(ended: Ended, date: number): boolean {
  return ended.length >= ENDED_REMEMBERED && ended.every(([, endedAt]) => date < endedAt)
}

/** What a player has achieved. `heroes` is keyed by hero board, and `reached` by that or by mode. */
export interface Records {
  readonly heroes: Readonly<Record<string, readonly Hero[]>>
  /** The highest level reached, at which a game may start. */
  readonly reached: Readonly<Record<string, number>>
  /** Keyed as each mode's `credit` says. */
  readonly clears: Readonly<Record<string, Clear>>
  readonly lastName: string
  readonly originals: readonly OriginalHero[]
  /** Keyed by mode. */
  readonly ended: Readonly<Record<string, Ended>>
}

export const NO_RECORDS: Records = {
  heroes: {},
  reached: {},
  clears: {},
  lastName: '',
  originals: [],
  ended: {},
}

/** The hero boards belong to the device, and the rest of the records to a player. */
export function withHeroesOf({ heroes, originals }: Records, own: Records): Records {
  return { ...own, heroes, originals }
}

export function heroBoardOf({ mode, stage }: Run): string | null {
  return mode.heroBoard?.(stage) ?? null
}

/** The id of the mode that a key of `clears` belongs to. */
export function modeOfKey(key: string): string {
  return key.split('/')[0]!
}

export function isBetter(mode: Mode | undefined, clear: Clear, than: Clear): boolean {
  const faster = mode?.firstClearCounts ? 0 : than.ms - clear.ms
  return (clear.stars - than.stars || faster || than.date - clear.date) > 0
}

export function enterClear(records: Records, mode: Mode, key: string, clear: Clear): Records {
  const standing = records.clears[key]
  return standing && (mode.firstClearCounts || !isBetter(mode, clear, standing))
    ? records
    : { ...records, clears: { ...records.clears, [key]: clear } }
}

/** Notes a finished board, which is the last of `tries` at its deal. Noting it again changes nothing. */
export function recordBoard(records: Records, run: Run, date: number, tries?: Tries): Records {
  const { id, mode, stage, game } = run
  const credit = game.state.phase === 'cleared' && mode.credit?.(stage, game.state, tries?.helped === true)
  const again = tries && tries.count > 1 && { tries: tries.count }
  const credited = credit
    ? enterClear(records, mode, credit.key, {
        id,
        ms: game.state.elapsed,
        stars: credit.stars,
        date,
        ...again,
        ...(hasClockOff(run) && { noClock: true }),
      })
    : records
  const level = game.state.phase === 'cleared' && mode.leadsTo?.(stage)
  const advanced = level ? reach(credited, mode.id, level) : credited
  return recordLevel(hasEnded(run) ? recordEnd(advanced, run, date) : advanced, run, date)
}

function reach(records: Records, key: string, level: number): Records {
  return { ...records, reached: { ...records.reached, [key]: Math.max(records.reached[key] ?? 1, level) } }
}

function recordEnd(records: Records, { id, stage: { mode } }: Run, date: number): Records {
  return { ...records, ended: { ...records.ended, [mode]: noteEnded(records.ended[mode] ?? [], id, date) } }
}

function recordLevel(records: Records, run: Run, date: number): Records {
  const board = heroBoardOf(run)
  if (board === null) return records
  if (!hasEnded(run)) return reach(records, board, levelOf(nextStage(run) ?? run.stage))
  const { position, used } = run.game.state
  const aids = used.aids.includes('jump') ? ({ jumpKey: true } as const) : {}
  const hero: Hero = {
    id: run.id,
    name: records.lastName,
    level: levelOf(run.stage),
    score: position.score,
    date,
    ...aids,
  }
  return { ...records, heroes: { ...records.heroes, [board]: enterHero(records.heroes[board] ?? [], hero) } }
}

/** The place of the run's present score on its hero board, from 1, or `null` if it is not on it. */
export function rankOf(records: Records, run: Run): number | null {
  const heroes = records.heroes[heroBoardOf(run) ?? ''] ?? []
  return (
    heroes.findIndex(({ id, score }) => id === run.id && score === run.game.state.position.score) + 1 || null
  )
}

export function nameHero(records: Records, run: Run, typed: string): Records {
  const board = heroBoardOf(run)
  if (board === null) return records
  const name = tidyName(typed)
  const heroes = (records.heroes[board] ?? []).map((hero) => (hero.id === run.id ? { ...hero, name } : hero))
  return { ...records, heroes: { ...records.heroes, [board]: heroes }, lastName: name }
}
