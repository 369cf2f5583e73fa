import { BLANK, isBlank, type Row, type Spot } from './draft.ts'

export interface Press {
  readonly key: string
  readonly shiftKey: boolean
  /** Ctrl, or ⌘. */
  readonly command: boolean
  /** Whether the caret can go no further within the cell. */
  readonly atStart: boolean
  readonly atEnd: boolean
}

export type KeyEffect = Spot | 'insert' | 'delete' | null

const PAGE = 10

/** What a key does in a table that ends in a spare row. With `null` it is left to the cell. */
export function effectOf(press: Press, { row, column }: Spot, rows: readonly Row[]): KeyEffect {
  const { key, shiftKey, command, atStart, atEnd } = press
  const cellsOf = (at: number): Row => rows[at] ?? BLANK
  const spot = (at: number, wanted: number = column): Spot => {
    const within = Math.max(0, Math.min(rows.length, at))
    return { row: within, column: Math.min(wanted, cellsOf(within).length - 1) }
  }
  const cells = cellsOf(row)
  const before = column > 0 ? spot(row, 0) : row > 0 ? spot(row - 1, 1) : null
  const after = column < cells.length - 1 ? spot(row, 1) : row < rows.length ? spot(row + 1, 0) : null

  if (key === 'Tab') return command ? null : shiftKey ? before : after
  if (key === 'Enter') {
    if (command) return 'insert'
    if (shiftKey) return spot(row - 1)
    // A pair that is being written is finished first, and the next is begun on its first side.
    if (cells[0] && cells[1] === '' && column === 0) return after
    return spot(row + 1, isBlank(cellsOf(row + 1)) ? 0 : column)
  }
  if (command && shiftKey && (key === 'Backspace' || key === 'Delete')) return 'delete'
  if (shiftKey) return null
  switch (key) {
    case 'ArrowUp':
      return spot(command ? 0 : row - 1)
    case 'ArrowDown':
      return spot(command ? rows.length - 1 : row + 1)
    case 'PageUp':
      return spot(row - PAGE)
    case 'PageDown':
      return spot(row + PAGE)
    case 'Home':
      return command ? spot(0, 0) : null
    case 'End':
      return command ? spot(rows.length - 1, 1) : null
    case 'ArrowLeft':
      return atStart ? before : null
    case 'ArrowRight':
      return atEnd ? after : null
    case 'Backspace':
      return isBlank(cells) && atStart ? 'delete' : null
    default:
      return null
  }
}
