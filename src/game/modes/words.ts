import type { Entry } from '../words/list.ts'
import type { Mode } from './mode.ts'
import { asSet, type SetBoard } from './set-boards.ts'

export interface WordsStage extends SetBoard {
  readonly mode: 'words'
  readonly listId: string
  readonly listName: string
  /** Kind `k` is `entries[k - 1]`, and has two tiles. */
  readonly entries: readonly Entry[]
  /** The tiles that show a front; the others show a back. */
  readonly fronts: readonly number[]
  /** The kinds that are new to the learner. */
  readonly fresh: readonly number[]
}

export function sideShown(stage: WordsStage, kind: number, tile: number): string {
  return stage.entries[kind - 1]![stage.fronts.includes(tile) ? 0 : 1]
}

export const words: Mode<WordsStage> = { ...asSet, introduced: ({ fresh }) => fresh.length > 0 }
