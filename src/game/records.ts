import { type Ended, noteEnded } from './ended.ts'
import { enterHero, type Hero, type OriginalHero, tidyName } from './heroes.ts'
import { dailyKey } from './modes/set-boards.ts'
import { levelOf, modeOf } from './modes/stage.ts'
import { hasEnded, nextStage, type Run } from './run.ts'

/** The clear that counts for one key. `id` is the run's, `ms` its play time, `date` milliseconds since 1970. */
export interface Clear {
  readonly id: string
  readonly ms: number
  readonly stars: number
  readonly date: number
}

/** What a player has achieved. `heroes` and `reached` are keyed by hero board. */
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

export function heroBoardOf({ stage }: Run): string | null {
  return modeOf(stage).heroBoard?.(stage) ?? null
}

export function isBetter(key: string, clear: Clear, than: Clear): boolean {
  // Of a Daily board the first clear counts: a second try knows where the tiles lie.
  if (key.startsWith(dailyKey(''))) return clear.date < than.date
  return clear.stars === than.stars ? clear.ms < than.ms : clear.stars > than.stars
}

function enterClear(records: Records, key: string, clear: Clear): Records {
  const standing = records.clears[key]
  return standing && !isBetter(key, clear, standing)
    ? records
    : { ...records, clears: { ...records.clears, [key]: clear } }
}

/** Notes a finished board. Noting it again changes nothing. */
export function recordBoard(records: Records, run: Run, date: number): Records {
  const { id, stage, game } = run
  const credit = game.state.phase === 'cleared' && modeOf(stage).credit?.(stage, game.state)
  const credited = credit
    ? enterClear(records, credit.key, { id, ms: game.state.elapsed, stars: credit.stars, date })
    : records
  return recordLevel(hasEnded(run) ? recordEnd(credited, run, date) : credited, run, date)
}

function recordEnd(records: Records, { id, stage: { mode } }: Run, date: number): Records {
  return { ...records, ended: { ...records.ended, [mode]: noteEnded(records.ended[mode] ?? [], id, date) } }
}

function recordLevel(records: Records, run: Run, date: number): Records {
  const board = heroBoardOf(run)
  if (board === null) return records
  if (!hasEnded(run)) {
    const level = Math.max(records.reached[board] ?? 1, levelOf(nextStage(run) ?? run.stage))
    return { ...records, reached: { ...records.reached, [board]: level } }
  }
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

/** The run's place on its hero board, from 1, or `null` if it is not on it. */
export function rankOf(records: Records, run: Run): number | null {
  const heroes = records.heroes[heroBoardOf(run) ?? ''] ?? []
  return heroes.findIndex(({ id }) => id === run.id) + 1 || null
}

export function nameHero(records: Records, run: Run, typed: string): Records {
  const board = heroBoardOf(run)
  if (board === null) return records
  const name = tidyName(typed)
  const heroes = (records.heroes[board] ?? []).map((hero) => (hero.id === run.id ? { ...hero, name } : hero))
  return { ...records, heroes: { ...records.heroes, [board]: heroes }, lastName: name }
}
