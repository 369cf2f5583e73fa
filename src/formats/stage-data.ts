import * as v from 'valibot'
import { DIFFICULTIES } from '../game/modes/classic.ts'
import type { Stage } from '../game/modes/stage.ts'
import { MAX_SIDE } from '../rules/board.ts'
import { SLIDES } from '../rules/slide.ts'
import { MAX_SEED_LENGTH } from './free-link.ts'
import { boardSchema } from './game-data.ts'
import { shortText, whole } from './versioned.ts'

const slide = v.picklist(SLIDES)
const side = whole(1, MAX_SIDE)

export const stageSchema: v.GenericSchema<Stage> = v.union([
  v.object({
    mode: v.literal('classic'),
    difficulty: v.picklist(DIFFICULTIES),
    level: whole(1),
    startLevel: whole(1),
  }),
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
