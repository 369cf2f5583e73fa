import * as v from 'valibot'
import { DIFFICULTIES } from '../game/modes/classic.ts'
import type { Stage } from '../game/modes/stage.ts'
import { whole } from './versioned.ts'

export const stageSchema: v.GenericSchema<Stage> = v.variant('mode', [
  v.object({
    mode: v.literal('classic'),
    difficulty: v.picklist(DIFFICULTIES),
    level: whole(1),
    startLevel: whole(1),
  }),
])
