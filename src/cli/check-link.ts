import { formatBoard } from '../formats/board-text.ts'
import type { Link } from '../formats/link.ts'
import { MODES } from '../modes/modes.ts'

/** A link with a query names a board, which it leaves to chance unless it has a seed. */
export function reportLink({ mode: id, query }: Link): { summary: string; facts: object } {
  const mode = MODES.get(id)!
  if (!query || !mode.readLink) return { summary: `A link to the "${id}" page.`, facts: { mode: id } }
  const parameters = new URLSearchParams(query)
  const stage = mode.readLink((name) => parameters.get(name), '')
  const { board } = mode.deal(stage, '')
  const seed = parameters.get('seed')
  const dealt = seed === null ? 'dealt at random' : `seed "${seed}"`
  return {
    summary: `A link to a "${id}" board: ${board.cols}×${board.rows}, slide ${mode.rules(stage).slide}, ${dealt}.`,
    facts: { ...stage, seed, board: seed === null ? null : formatBoard(board) },
  }
}
