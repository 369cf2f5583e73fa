import { DRAWINGS, type Drawing, SMALL_DRAWINGS, shapeOf } from './drawings.ts'
import { inTurn, type Plan, planOf } from './plan.ts'
import { type RelaxStage, ROUND } from './relax.ts'

/** Each drawing's painting, small ones first. A subject that the Journey has too goes by its board's name. */
// biome-ignore format: a line for each band of the sheets
const NAMES: readonly string[] = [
  'heart', 'cottage', 'first-flower', 'cup', 'snowy-pine',
  'sailing-boat', 'kite', 'butterfly', 'mushroom', 'bell',
  'heart', 'red-lantern', 'teapot', 'butterfly', 'pagoda', 'carp',
  'bottle-gourd', 'coin', 'umbrella', 'cat', 'sailing-boat', 'tulip',
  'crescent-moon', 'gold-ingot', 'snowy-pine', 'arched-bridge', 'vase', 'tortoise',
]

export const DRAWING_NAMES: readonly string[] = [...new Set(NAMES)]

const NAMED = new Map(
  [...SMALL_DRAWINGS, ...DRAWINGS].map((drawing, index) => [drawing.join('\n'), NAMES[index]!]),
)

export function drawingsFor({ effort }: Plan, small: boolean): readonly Drawing[] {
  return small || effort === 0 ? SMALL_DRAWINGS : DRAWINGS
}

/** A level with nothing in it but tiles is a drawing, and the same one for every seed. */
export function plainDrawing(plan: Plan, level: number, small: boolean): Drawing | null {
  if (plan.terrain || plan.goal || plan.slide !== 'none' || plan.marks.length > 0) return null
  const drawings = drawingsFor(plan, small)
  const round = Math.floor(level / ROUND)
  return round === 0 ? drawings[2 * level - 2]! : inTurn(drawings, round)
}

/** The drawing that a level is whatever its seed, which records do not keep. Other levels may be one by chance. */
export function drawingAt(level: number, small: boolean): string | null {
  const drawing = plainDrawing(planOf(level), level, small)
  return drawing && NAMED.get(drawing.join('\n'))!
}

/** The drawing that a stage was dealt on, if any. */
export function drawingOn({ board, upright }: Pick<RelaxStage, 'board' | 'upright'>): string | null {
  // A paper cut or a rabbit’s hill may happen to have the outline of a coin.
  if (!upright || board.layers?.rabbit) return null
  return NAMED.get(shapeOf(board).join('\n')) ?? null
}
