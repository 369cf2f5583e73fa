import * as v from 'valibot'
import { fixedBoardFields } from '../../formats/game-data.ts'
import { entriesSchema, listNameSchema } from '../../formats/stored.ts'
import { shortText, whole } from '../../formats/versioned.ts'
import { type FixedBoard, fixedBoard, type Mode } from '../../game/mode.ts'
import type { GameState } from '../../game/state.ts'
import { afterRound, type Entry, entryKey, type Progress } from '../../game/word-list.ts'

export interface WordsStage extends FixedBoard {
  readonly mode: 'words'
  readonly listId: string
  readonly listName: string
  /** Absent in a round of the whole list. */
  readonly lesson?: { readonly id: string; readonly name: string }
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

/** Each lesson has an unfinished round of its own. */
export function roundKey(listId: string, lesson: WordsStage['lesson']): string {
  return lesson ? `${listId}/${lesson.id}` : listId
}

export const words: Mode<WordsStage> = {
  id: 'words',
  order: 6,
  saveVersion: 1,
  schema: v.pipe(
    v.object({
      mode: v.literal('words'),
      ...fixedBoardFields,
      listId: shortText(100),
      listName: listNameSchema,
      lesson: v.exactOptional(v.object({ id: shortText(100), name: v.string() })),
      entries: entriesSchema,
      fronts: v.array(whole(1)),
      fresh: v.array(whole(1)),
    }),
    v.check(
      ({ board, entries, fresh }) => [...board.cells, ...fresh].every((kind) => kind <= entries.length),
      'a tile has no word',
    ),
  ),
  ...fixedBoard,
  keyOf: ({ listId, lesson }) => roundKey(listId, lesson),
  introduced: ({ fresh }) => fresh.length > 0,
  // A front and a back of different words. Two of one side are only a change of mind.
  isWrongAnswer: ({ fronts }, { tiles }, [a, b]) => fronts.includes(tiles[a]!) !== fronts.includes(tiles[b]!),
  hidesKinds: true,
  needsItsStage: true,
}

export interface Answers {
  /** Mismatched or hinted. */
  readonly missed: readonly Entry[]
  readonly right: readonly Entry[]
  /** Still on the board when the round ended, and never answered either way. */
  readonly unanswered: readonly Entry[]
}

export function answersOf({ entries }: WordsStage, { missed, position }: GameState): Answers {
  const those = (wanted: (kind: number) => boolean): Entry[] =>
    entries.filter((_, index) => wanted(index + 1))
  const isLeft = (kind: number): boolean => position.board.cells.includes(kind)
  return {
    missed: those((kind) => missed.includes(kind)),
    right: those((kind) => !missed.includes(kind) && !isLeft(kind)),
    unanswered: those((kind) => !missed.includes(kind) && isLeft(kind)),
  }
}

export function withResult(progress: Progress, { missed, right }: Answers, today: number): Progress {
  const standings = [...missed, ...right].map((entry) => {
    const key = entryKey(entry)
    return [key, afterRound(progress[key], missed.includes(entry), today)] as const
  })
  return { ...progress, ...Object.fromEntries(standings) }
}
