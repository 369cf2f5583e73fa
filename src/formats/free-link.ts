import { type DealtStage, usualKinds } from '../game/modes/free.ts'
import { MAX_SIDE } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { SLIDES, type Slide } from '../rules/slide.ts'

export const MAX_SEED_LENGTH = 100

function refuse(argument: string, found: string, wanted: string): never {
  const shown = found.slice(0, 40)
  throw new LianliankanError('bad-argument', `"${argument}" must be ${wanted}, not "${shown}".`, {
    argument,
    found: shown,
  })
}

function readSize(size: string): { cols: number; rows: number } {
  const [cols = 0, rows = 0] = /^(\d+)[x×*](\d+)$/i.exec(size.trim())?.slice(1).map(Number) ?? []
  if (Math.min(cols, rows) < 1 || Math.max(cols, rows) > MAX_SIDE)
    refuse('size', size, `like 16x9, up to ${MAX_SIDE}x${MAX_SIDE}`)
  const count = rows * cols
  if (count % 2)
    throw new LianliankanError('odd-places', `${size} has ${count} places, an odd number.`, { count })
  return { cols, rows }
}

/** The board that a link's query names. `get` gives a parameter, or `null` where the link has none. */
export function readFreeLink(get: (name: string) => string | null, freshSeed: string): DealtStage {
  const { cols, rows } = readSize(get('size') ?? '12x7')
  const slide = get('slide') ?? 'none'
  const kinds = get('kinds') ?? String(usualKinds(rows * cols))
  const seed = get('seed') ?? freshSeed
  const generator = get('generator') ?? '1'
  if (!SLIDES.includes(slide as Slide)) refuse('slide', slide, `one of ${SLIDES.join(', ')}`)
  if (!/^0*[1-9]\d{0,5}$/.test(kinds)) refuse('kinds', kinds, 'a whole number from 1')
  if (seed.length > MAX_SEED_LENGTH) refuse('seed', seed, `at most ${MAX_SEED_LENGTH} characters`)
  if (generator !== '1') refuse('generator', generator, '1')
  return {
    mode: 'free',
    rows,
    cols,
    kinds: Math.min(Number(kinds), (rows * cols) / 2),
    slide: slide as Slide,
    seed,
  }
}
