import { relaxedRules } from '../../game/mode.ts'
import type { Records } from '../../game/records.ts'
import { MAX_SEED_LENGTH, refuse } from '../free.ts'
import { dealLevel } from './levels.ts'
import { type RelaxStage, relax } from './relax.ts'

export function relaxStage({
  level,
  seed,
  linked,
  small,
}: Pick<RelaxStage, 'level' | 'seed' | 'linked' | 'small'>): RelaxStage {
  const { slide, ...dealt } = dealLevel(level, seed, small)
  return { mode: 'relax', level, seed, linked, small, rules: relaxedRules(slide), ...dealt }
}

export function levelReached({ reached }: Records): number {
  return reached[relax.id] ?? 1
}

/** Whether a window is too small to give the usual shapes tiles for a finger. */
export function isCramped(width: number, height: number): boolean {
  return width < height ? width < 360 || height < 620 : width < 620 || height < 540
}

/** The level that a link's query names. `get` gives a parameter, or `null` where the link has none. */
export function readRelaxLink(get: (name: string) => string | null, freshSeed: string): RelaxStage {
  const level = get('level') ?? '1'
  const seed = get('seed') ?? freshSeed
  if (!/^0*[1-9]\d{0,14}$/.test(level)) refuse('level', level, 'a whole number from 1')
  if (seed.length > MAX_SEED_LENGTH) refuse('seed', seed, `at most ${MAX_SEED_LENGTH} characters`)
  return relaxStage({ level: Number(level), seed, linked: true, small: get('small') === '1' })
}

/** The route that deals this very board on any screen. */
export function relaxLink({ level, seed, small }: RelaxStage): string {
  return `${relax.id}?level=${level}&seed=${encodeURIComponent(seed)}${small ? '&small=1' : ''}`
}
