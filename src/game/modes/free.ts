import type { Board } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'
import { dealBoard } from '../../solver/deal.ts'
import { POINT_A_PAIR, type Rules } from '../rules.ts'
import { isUnassisted } from '../state.ts'
import type { Mode } from './mode.ts'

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

export function relaxedRules(slide: Slide): Rules {
  return { slide, clock: null, hints: null, shuffles: null, undo: true, scoring: POINT_A_PAIR, startScore: 0 }
}

export const free: Mode<FreeStage> = {
  rules: ({ slide }) => relaxedRules(slide),
  deal: (stage) => ('board' in stage ? { board: stage.board, solution: null } : dealBoard(stage)),
  credit: (stage, state) =>
    'board' in stage || !isUnassisted(state) ? null : { key: presetKey(stage), stars: 0 },
}
