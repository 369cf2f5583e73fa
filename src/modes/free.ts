import * as v from 'valibot'
import { boardSchema } from '../formats/game-data.ts'
import { shortText, whole } from '../formats/versioned.ts'
import { type Mode, relaxedRules } from '../game/mode.ts'
import { isUnassisted } from '../game/state.ts'
import { type Board, MAX_SIDE } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { SLIDES, type Slide } from '../rules/slide.ts'
import { dealBoard } from '../solver/deal.ts'

/** Columns and rows of the sizes on offer. */
export const FREE_SIZES = [
  [6, 4],
  [8, 5],
  [10, 6],
  [12, 7],
  [14, 8],
  [16, 9],
  [18, 10],
  [24, 12],
  [30, 16],
] as const

/** As many as a tile set has pictures. */
export const MOST_KINDS = 42
export const MAX_SEED_LENGTH = 100

export interface FreePreset {
  readonly rows: number
  readonly cols: number
  readonly kinds: number
  readonly slide: Slide
}

export interface DealtStage extends FreePreset {
  readonly mode: 'free'
  readonly seed: string
}

/** A board that the player brought, which may well be impossible. */
export interface OwnBoardStage {
  readonly mode: 'free'
  readonly slide: Slide
  readonly board: Board
}

export type FreeStage = DealtStage | OwnBoardStage

/** Four of each, while the pictures last. */
export function usualKinds(tiles: number): number {
  return Math.max(1, Math.min(MOST_KINDS, Math.floor(tiles / 4)))
}

export function presetKey({ rows, cols, kinds, slide }: FreePreset): string {
  return `free/${cols}x${rows}/${kinds}/${slide}`
}

const slide = v.picklist(SLIDES)
const side = whole(1, MAX_SIDE)

export const free: Mode<FreeStage> = {
  id: 'free',
  order: 8,
  saveVersion: 2,
  plainSaveVersion: () => 1,
  schema: v.union([
    v.object({ mode: v.literal('free'), slide, board: boardSchema }),
    v.object({
      mode: v.literal('free'),
      slide,
      rows: side,
      cols: side,
      kinds: whole(1),
      seed: shortText(MAX_SEED_LENGTH),
    }),
  ]),
  givesAdvice: true,
  readLink: readFreeLink,
  rules: ({ slide }) => relaxedRules(slide),
  deal: (stage) => ('board' in stage ? { board: stage.board, solution: null } : dealBoard(stage)),
  keyOf: (stage) =>
    'board' in stage
      ? `${stage.slide}/${stage.board.cols}/${stage.board.cells}${JSON.stringify(stage.board.layers) ?? ''}`
      : `${presetKey(stage)}/${stage.seed}`,
  countsTries: true,
  credit: (stage, state, wasHelped) =>
    'board' in stage || wasHelped || !isUnassisted(state) ? null : { key: presetKey(stage), stars: 0 },
}

export function refuse(argument: string, found: string, wanted: string): never {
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
