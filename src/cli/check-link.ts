import { formatBoard } from '../formats/board-text.ts'
import type { Link } from '../formats/link.ts'
import { linkReaderOf } from '../modes/links.ts'
import { MODES } from '../modes/modes.ts'

/** A link with a query names a board, which it leaves to chance unless it has a seed. */
export function reportLink({ mode: id, query }: Link): { summary: string; facts: object } {
  const mode = MODES.get(id)!
  const parameters = new URLSearchParams(query)
  const stage = query ? linkReaderOf(mode)?.((name) => parameters.get(name), '') : null
  if (!stage) return { summary: `A link to the "${id}" page.`, facts: { mode: id } }
  const { board } = mode.deal(stage, '')
  const seed = parameters.get('seed')
  const dealt = seed === null ? 'dealt at random' : `seed "${seed}"`
  const { slide } = mode.rules(stage)
  const named = Object.fromEntries(Object.entries(stage).filter(([, value]) => typeof value !== 'object'))
  return {
    summary: `A link to a "${id}" board: ${board.cols}×${board.rows}, slide ${slide}, ${dealt}.`,
    facts: { ...named, slide, seed, board: seed === null ? null : formatBoard(board) },
  }
}
