import { type Board, withLayers } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { badMark, marksAt, requireSoundMarks } from '../rules/marks.ts'
import { MECHANICS, mechanicNamed } from '../rules/mechanics/all.ts'
import type { Row } from './cells.ts'

/** After a blank line, which no plain board has, this line heads a second grid that holds the marks. */
export const MARKS_HEADING = 'marks'

const NO_MARK = '.'

/** A cell's marks, such as `ice+key`, `bud:3` or `current:left`. */
export function marksWord(board: Board, place: number): string {
  const words = marksAt(board, place).map(([name, value]) => {
    const { values } = mechanicNamed(name)!
    return values ? `${name}:${typeof values === 'number' ? value : values[value - 1]}` : name
  })
  return words.join('+') || NO_MARK
}

export function namesMark(word: string): boolean {
  const [first] = word.toLowerCase().split(/[:+]/, 1)
  return MECHANICS.some(({ name }) => name === first)
}

/** The board under a word for each of its cells. Throws `bad-mark` for one that cannot be. */
export function withMarkWords(board: Board, words: readonly string[]): Board {
  const layers: Record<string, number[]> = {}
  for (const [place, word] of words.entries()) {
    for (const mark of word === NO_MARK ? [] : word.toLowerCase().split('+', MECHANICS.length + 1)) {
      const [name = '', value] = mark.split(/:(.*)/)
      if (!mechanicNamed(name)) throw badMark(board, name || word, 'unknown', place)
      const layer = layers[name] ?? board.cells.map(() => 0)
      if (layer[place]) throw badMark(board, name, 'twice', place)
      layer[place] = readValue(name, value)
      layers[name] = layer
    }
  }
  const marked = withLayers(board, layers)
  requireSoundMarks(marked)
  return marked
}

/** The same from the rows under the heading on line `heading`. A refusal names its line. */
export function withMarkRows(board: Board, heading: number, marks: readonly Row[]): Board {
  const { rows, cols } = board
  const misfit = marks.find(({ words }, row) => row >= rows || words.length !== cols)
  if (misfit || marks.length < rows) {
    const line = misfit?.line ?? heading
    const message = `Line ${line}: the marks must have the board's ${rows} rows of ${cols} cells. Write "." for a cell without a mark.`
    throw new LianliankanError('bad-mark', message, { reason: 'wrong-size', line, rows, cols })
  }
  try {
    return withMarkWords(
      board,
      marks.flatMap(({ words }) => words),
    )
  } catch (error) {
    if (!(error instanceof LianliankanError)) throw error
    const { line } = marks[Number(error.details.row)]!
    throw new LianliankanError(error.code, `Line ${line}: ${error.message}`, { ...error.details, line })
  }
}

/** -1 for a value that the mark cannot have. */
function readValue(name: string, written: string | undefined): number {
  const values = mechanicNamed(name)?.values
  if (!values || written === undefined) return values || written !== undefined ? -1 : 1
  return (
    (typeof values === 'number' ? /^\d+$/.test(written) && Number(written) : values.indexOf(written) + 1) ||
    -1
  )
}
