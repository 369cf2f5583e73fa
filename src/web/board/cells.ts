import { type Board, cellAt, EMPTY, type Place, STONE } from '../../rules/board.ts'
import { t } from '../i18n/translate.ts'
import type { TileFace } from '../play/faces.ts'
import { placeName } from './place-name.ts'
import { longestWordEms, squareEms } from './text-fit.ts'

export function createCell(content: number): HTMLElement {
  const cell = document.createElement('div')
  cell.className = content === EMPTY ? 'cell' : content === STONE ? 'cell stone' : 'cell tile'
  cell.role = 'gridcell'
  cell.tabIndex = -1
  return cell
}

export function paintFace(tile: HTMLElement, face: TileFace): void {
  if (face.src) {
    tile.replaceChildren(Object.assign(new Image(), { src: face.src, alt: '', draggable: false }))
    return
  }
  const label = Object.assign(document.createElement('span'), { textContent: face.name })
  label.style.setProperty('--word-ems', String(longestWordEms(face.name)))
  label.style.setProperty('--square-ems', String(squareEms(face.name)))
  label.dir = 'auto'
  tile.classList.toggle('reverse', face.reverse === true)
  tile.replaceChildren(label)
}

/** Says what a cell is, to screen readers and to programs. A tile without a `face` lies face down. */
export function describeCell(cell: HTMLElement, board: Board, place: Place, face: TileFace | null): void {
  const content = board.cells[place]!
  if (face) {
    const { row, col } = cellAt(board, place)
    Object.assign(cell.dataset, { row, col, kind: board.words[content - 1] })
  } else forgetTile(cell)
  const name =
    face?.name ??
    t(
      content === EMPTY
        ? ['Empty', '空', '空']
        : content === STONE
          ? ['Stone', '石头', '石頭']
          : ['Hidden', '已盖牌', '已蓋牌'],
    )
  cell.ariaLabel = `${name}, ${placeName(board, place)}`
}

export function forgetTile(cell: HTMLElement): void {
  for (const hook of ['row', 'col', 'kind']) delete cell.dataset[hook]
}
