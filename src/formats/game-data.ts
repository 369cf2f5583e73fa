import * as v from 'valibot'
import { type Game, replayGame, tick } from '../game/game.ts'
import { type Action, AIDS, type Rules } from '../game/state.ts'
import { type Board, MAX_SIDE, type Pair, requireEvenKinds, STONE } from '../rules/board.ts'
import { faultOfMarks } from '../rules/marks.ts'
import { SLIDES } from '../rules/slide.ts'
import { checked, whole } from './versioned.ts'

const MAX_CELLS = MAX_SIDE * MAX_SIDE

const cellsSchema = v.pipe(v.array(whole(STONE, MAX_CELLS)), v.maxLength(MAX_CELLS))

const layersSchema = v.record(v.string(), cellsSchema)

export const boardSchema: v.GenericSchema<Board> = v.pipe(
  v.object({
    rows: whole(1, MAX_SIDE),
    cols: whole(1, MAX_SIDE),
    cells: cellsSchema,
    words: v.array(v.string()),
    layers: v.exactOptional(layersSchema),
  }),
  v.check((board) => board.cells.length === board.rows * board.cols, 'the cells do not fill the grid'),
  v.check((board) => board.cells.every((cell) => cell <= board.words.length), 'a kind has no word'),
  v.check(({ layers }) => !layers || Object.keys(layers).length > 0, 'its layers are empty'),
  v.check(
    (board) => faultOfMarks(board) === null,
    ({ input }) => faultOfMarks(input)!.message,
  ),
) as v.GenericSchema<Board>

export const pairSchema: v.GenericSchema<Pair> = v.strictTuple([whole(0, MAX_CELLS), whole(0, MAX_CELLS)])

export const rulesSchema: v.GenericSchema<Rules> = v.object({
  slide: v.picklist(SLIDES),
  clock: v.nullable(v.object({ seconds: whole(1, 86_400), bonusSeconds: whole(0, 3600), drain: whole(1) })),
  hints: v.nullable(whole(0)),
  shuffles: v.nullable(whole(0)),
  undo: v.boolean(),
  scoring: v.object({ pair: whole(0), streakStep: whole(0), streakCap: whole(0), streakMs: whole(0) }),
  startScore: whole(0),
})

/** The fields of a stage that is a `FixedBoard`. */
export const fixedBoardFields = {
  rules: rulesSchema,
  board: boardSchema,
  solution: v.nullable(v.array(pairSchema)),
}

const at = whole(0)

export const actionSchema: v.GenericSchema<Action> = v.variant('type', [
  v.object({ at, type: v.picklist(['match', 'hint', 'miss']), pair: pairSchema }),
  v.object({ at, type: v.literal('shuffle'), cells: cellsSchema, layers: v.exactOptional(layersSchema) }),
  v.object({ at, type: v.literal('undo'), steps: whole(1) }),
  v.object({ at, type: v.literal('aid'), aid: v.picklist(AIDS) }),
  v.object({ at, type: v.picklist(['redo', 'pause', 'resume', 'give-up']) }),
])

const gameSchema = v.object({ rules: rulesSchema, start: boardSchema, log: v.array(actionSchema), at })

export function writeGame({ start, log, state }: Game): object {
  return { rules: state.rules, start, log, at: state.at }
}

/** No state is stored: it follows from running the log, which checks every action. */
export function readGame(data: unknown): Game {
  const { rules, start, log, at } = checked(gameSchema, data)
  requireEvenKinds(start)
  return tick(replayGame(rules, start, log), at)
}
