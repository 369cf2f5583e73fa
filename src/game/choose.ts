import { type Board, hasTile, type Pair, type Place } from '../rules/board.ts'
import { canLink } from '../rules/link.ts'

/** What choosing a cell means. After `blocked` and `different`, the second tile is the selection. */
export type Choice =
  | { readonly type: 'nothing' | 'select' | 'release' }
  | { readonly type: 'match' | 'blocked' | 'different'; readonly pair: Pair }

export function choose(board: Board, selected: Place | null, place: Place): Choice {
  if (!hasTile(board, place)) return { type: 'nothing' }
  if (selected === null) return { type: 'select' }
  if (selected === place) return { type: 'release' }
  const pair: Pair = [selected, place]
  if (board.cells[selected] !== board.cells[place]) return { type: 'different', pair }
  return { type: canLink(board, selected, place) ? 'match' : 'blocked', pair }
}
