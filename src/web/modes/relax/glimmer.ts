import './glimmer.css'
import { useLayoutEffect } from 'preact/hooks'
import * as v from 'valibot'
import { isRunning } from '../../../game/state.ts'
import { pairToHint } from '../../../solver/safe-pairs.ts'
import { useSettings } from '../../play/games.ts'
import type { PartProps } from '../../play/mode-view.ts'
import { useTable } from '../../play/table.ts'

const PATIENCE_MS = 15_000

export const glimmerSettings = v.object({ relaxGlimmer: v.fallback(v.boolean(), true) })

/** After a long wait, lights a pair that keeps the win. It is no hint: the game never hears of it. */
export function Glimmer({ run: { game, solution } }: PartProps): null {
  const { session, board } = useTable()
  const { position, rules, hinted } = game.state
  const isWanted = useSettings(glimmerSettings).value.relaxGlimmer && isRunning(game.state) && !hinted
  useLayoutEffect(() => {
    if (!isWanted || !solution) return
    let cells: (Element | null | undefined)[] = []
    const cancel = session.clock.after(PATIENCE_MS, () => {
      cells = pairToHint(position.board, rules.slide, solution)?.map((place) => board.cell(place)) ?? []
      for (const cell of cells) cell?.setAttribute('data-glimmer', '')
    })
    return () => {
      cancel()
      for (const cell of cells) cell?.removeAttribute('data-glimmer')
    }
  }, [isWanted, position, solution, board.turned.value])
  return null
}
