import type { Board, Place } from '../../../rules/board.ts'
import { mechanicsOf } from '../../../rules/marks.ts'
import type { MarkName } from '../../../rules/mechanics/all.ts'

/** The marks to be seen at a place. Those on a tile are hidden with its face. */
export function marksShownAt(board: Board, place: Place, hidden: boolean): MarkName[] {
  return mechanicsOf(board)
    .filter(({ name, on }) => board.layers![name]![place] && !(hidden && on === 'tile'))
    .map(({ name }) => name)
}

/** Gives a cell the hook `data-mark` for its first mark, and an element within it for each further one. */
export function hookMarks(cell: HTMLElement, [first, ...further]: readonly MarkName[]): void {
  if (cell.dataset.mark) for (const hook of cell.querySelectorAll('[data-mark]')) hook.remove()
  if (first) cell.dataset.mark = first
  else delete cell.dataset.mark
  for (const name of further)
    (cell.querySelector('span') ?? cell).appendChild(document.createElement('i')).dataset.mark = name
}
