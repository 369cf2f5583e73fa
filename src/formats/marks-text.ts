import { type Board, withLayers } from '../rules/board.ts'
import { marksAt, requireSoundMarks } from '../rules/marks.ts'
import { MECHANICS } from '../rules/mechanics/all.ts'

/** After a blank line, which no plain board has, this line heads a second grid that holds the marks. */
export const MARKS_HEADING = 'marks'

const NO_MARK = '.'

/** A cell's marks, such as `ice+key`, `bud:3` or `current:left`. */
export function marksWord(board: Board, place: number): string {
  const words = marksAt(board, place).map(([name, value]) => {
    const { values } = MECHANICS.find((each) => each.name === name)!
    return values ? `${name}:${typeof values === 'number' ? value : values[value - 1]}` : name
  })
  return words.join('+') || NO_MARK
}

/** The board under a word for each of its cells. Throws `bad-mark` for one that cannot be. */
export function withMarkWords(board: Board, words: readonly string[]): Board {
  const layers = new Map<string, number[]>()
  for (const [place, word] of words.entries()) {
    for (const mark of word === NO_MARK ? [] : word.toLowerCase().split('+', MECHANICS.length + 1)) {
      const [name = '', value] = mark.split(/:(.*)/)
      if (!layers.has(name))
        layers.set(
          name,
          board.cells.map(() => 0),
        )
      layers.get(name)![place] = readValue(name, value)
    }
  }
  const marked = withLayers(board, Object.fromEntries(layers))
  requireSoundMarks(marked)
  return marked
}

/** -1 for a value that the mark cannot have. */
function readValue(name: string, written: string | undefined): number {
  const values = MECHANICS.find((each) => each.name === name)?.values
  if (!values || written === undefined) return values || written !== undefined ? -1 : 1
  return (
    (typeof values === 'number' ? /^\d+$/.test(written) && Number(written) : values.indexOf(written) + 1) ||
    -1
  )
}
