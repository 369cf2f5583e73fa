import * as v from 'valibot'
import { ARCADE_LEVELS, ARCADE_SIZES } from '../game/modes/arcade.ts'
import { DIFFICULTIES } from '../game/modes/classic.ts'
import { JOURNEY_LEVELS } from '../game/modes/set-boards.ts'
import type { Stage } from '../game/modes/stage.ts'
import { MAX_SIDE } from '../rules/board.ts'
import { SLIDES } from '../rules/slide.ts'
import { MAX_SEED_LENGTH } from './free-link.ts'
import { boardSchema, pairSchema, rulesSchema } from './game-data.ts'
import { dateSchema, shortText, whole } from './versioned.ts'
import { entriesSchema, listNameSchema } from './word-lists.ts'

const slide = v.picklist(SLIDES)
const side = whole(1, MAX_SIDE)
const setBoard = { rules: rulesSchema, board: boardSchema, solution: v.nullable(v.array(pairSchema)) }

export const stageSchema: v.GenericSchema<Stage> = v.union([
  v.object({
    mode: v.literal('classic'),
    difficulty: v.picklist(DIFFICULTIES),
    level: whole(1),
    startLevel: whole(1),
  }),
  v.object({ mode: v.literal('arcade'), size: v.picklist(ARCADE_SIZES), level: whole(1, ARCADE_LEVELS) }),
  v.object({
    mode: v.literal('journey'),
    ...setBoard,
    level: whole(1, JOURNEY_LEVELS),
    parSeconds: whole(1),
  }),
  v.object({ mode: v.literal('daily'), ...setBoard, date: dateSchema }),
  v.object({ mode: v.literal('endgame'), ...setBoard, level: whole(1) }),
  v.object({ mode: v.literal('challenge'), ...setBoard, rival: shortText(100), ghost: v.array(whole(0)) }),
  v.pipe(
    v.object({
      mode: v.literal('words'),
      ...setBoard,
      listId: shortText(100),
      listName: listNameSchema,
      entries: entriesSchema,
      fronts: v.array(whole(1)),
      fresh: v.array(whole(1)),
    }),
    v.check(
      ({ board, entries, fresh }) => [...board.cells, ...fresh].every((kind) => kind <= entries.length),
      'a tile has no word',
    ),
  ),
  v.object({ mode: v.literal('free'), slide, board: boardSchema }),
  v.object({
    mode: v.literal('free'),
    slide,
    rows: side,
    cols: side,
    kinds: whole(1),
    seed: shortText(MAX_SEED_LENGTH),
  }),
])
