import { MAX_SIDE } from '../../rules/board.ts'
import { EMPTY_WORD, STONE_WORD } from '../board-rows.ts'
import { isDirective } from './anki.ts'
import { labelOf } from './labels.ts'
import { hasCjk } from './sheet.ts'

const SAMPLE_LINES = 200
const SAMPLE_UNITS = 50_000
const SIGN = /[\t,;|、，；：]|: | [-–—=] /
/** Nobody learns a list of only capitals, only small letters, only digits or only pictures. */
const TILE_ALPHABETS = [/^[A-Z]$/, /^[a-z]$/, /^\d{1,2}$/, /^\p{Extended_Pictographic}\P{L}*$/u]

function gridOf(text: string): string[][] {
  const lines = text
    .trim()
    .slice(0, SAMPLE_UNITS)
    .split(/[\r\n]+/, SAMPLE_LINES)
    .filter((line) => /[^\s,;"]/.test(line) && !line.startsWith('```'))
  const isSigned = lines.filter((line) => SIGN.test(line.trim())).length * 2 >= lines.length
  return lines.map((line) =>
    (isSigned ? line.split(SIGN) : line.trim().split(/\s+/)).map((cell) => cell.replaceAll('"', '').trim()),
  )
}

/** Whether the text says that it is a list, by Anki's first lines or by a header over two columns. */
export function declaresList(text: string): boolean {
  const [first = []] = gridOf(text)
  const labels = new Set(first.map(labelOf))
  return (
    (/^\s*#/.test(text) && isDirective(text)) ||
    (first.length === 2 && labels.size === 2 && !labels.has(undefined))
  )
}

/** For text that is no valid board: tiles repeat all over a grid, but a list has a column of words of its own. */
export function looksLikeBoard(text: string): boolean {
  const grid = gridOf(text)
  const isTile = (cell: string): boolean => !['', EMPTY_WORD, STONE_WORD].includes(cell)
  const tiles = grid.flat().filter(isTile)
  if (TILE_ALPHABETS.some((alphabet) => tiles.every((tile) => alphabet.test(tile.normalize('NFKC')))))
    return true
  const isBilingual = ([front = '', back = '', more]: string[]): boolean =>
    !more && isTile(front) && isTile(back) && hasCjk(front) !== hasCjk(back) && front.length + back.length > 2
  if (grid.every(isBilingual)) return false
  const counts = new Map<string, number>()
  for (const tile of tiles) counts.set(tile, (counts.get(tile) ?? 0) + 1)
  const isAlone = (cell: string | undefined): boolean => counts.get(cell ?? '') === 1
  const cells = grid.flat().filter(Boolean)
  if (cells.filter(isAlone).length * 2 > cells.length) return false
  const hasOwnWords = (column: number): boolean =>
    grid.filter((row) => isAlone(row[column])).length >= Math.max(3, grid.length * 0.6)
  if (Array.from({ length: MAX_SIDE }, (_, column) => column).some(hasOwnWords)) return false
  // Sentences share their words, but typed tiles are few kinds that each come often.
  if (cells.filter(isAlone).length > grid.length && grid.length > 2 && !cells.includes(EMPTY_WORD))
    return false
  const fronts = new Set(grid.map(([front]) => front))
  const isTwoSided = grid.every((row) => row.length === 2 && !fronts.has(row[1]))
  return !(isTwoSided && grid.length > MAX_SIDE)
}
