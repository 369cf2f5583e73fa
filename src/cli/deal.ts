import { randomBytes } from 'node:crypto'
import { parseArgs } from 'node:util'
import { readLayoutFile } from '../formats/board-file.ts'
import { deal as dealWinnable, formatBoard } from '../index.ts'
import { MOST_KINDS, usualKinds } from '../modes/free.ts'
import { countTiles, MAX_SIDE } from '../rules/board.ts'
import {
  badOption,
  type Command,
  CommandError,
  JSON_HELP,
  parseSlide,
  parseWhole,
  SLIDE_HELP,
} from './command.ts'
import { ENCODING_HELP, readText } from './input.ts'

const DEFAULT_SIZE = { cols: 12, rows: 7 }
const MOST_PAIRS = (MAX_SIDE * MAX_SIDE) / 2

type Size = { rows: number; cols: number }
type ShapeFlags = Partial<Record<'size' | 'rows' | 'cols' | 'layout' | 'encoding', string>>

function parseSize({ size, rows, cols }: ShapeFlags): Size {
  if (size === undefined) {
    return {
      cols: cols === undefined ? DEFAULT_SIZE.cols : parseWhole('--cols', cols, 1, MAX_SIDE),
      rows: rows === undefined ? DEFAULT_SIZE.rows : parseWhole('--rows', rows, 1, MAX_SIDE),
    }
  }
  if ((rows ?? cols) !== undefined) throw new CommandError('Give --size, or --rows and --cols, not both.')
  const sides = /^(\d+)[x×*](\d+)$/i.exec(size)?.slice(1).map(Number)
  if (sides?.every((side) => side >= 1 && side <= MAX_SIDE)) return { cols: sides[0]!, rows: sides[1]! }
  throw badOption('--size', `COLSxROWS up to ${MAX_SIDE}x${MAX_SIDE}, such as 12x7`, size)
}

async function readShape(flags: ShapeFlags): Promise<{ shape: Size | { layout: string }; places: number }> {
  if (flags.layout === undefined) {
    const shape = parseSize(flags)
    return { shape, places: shape.rows * shape.cols }
  }
  if ((flags.size ?? flags.rows ?? flags.cols) !== undefined) {
    throw new CommandError('A layout has its own size: leave out --size, --rows and --cols.')
  }
  const layout = await readText(flags.layout, flags.encoding, readLayoutFile)
  return { shape: { layout: formatBoard(layout) }, places: countTiles(layout) }
}

function parseKinds(text: string | undefined, places: number): number {
  return text === undefined ? usualKinds(places) : parseWhole('--kinds', text, 1, MOST_PAIRS)
}

export const deal: Command = {
  synopsis: 'deal [--size COLSxROWS | --layout FILE] [--kinds N] [--slide S] [--seed TEXT] [--json]',
  help: `Prints a board that can be won, as board text.
  --size CxR     Columns by rows (default ${DEFAULT_SIZE.cols}x${DEFAULT_SIZE.rows}, at most ${MAX_SIDE}x${MAX_SIDE}); or use --cols N and --rows N
  --layout FILE  A board whose tiles mark the places to fill, or - for standard input
  --kinds N      Kinds of tile (default: a quarter of the tiles, at most ${MOST_KINDS})
${SLIDE_HELP}
  --seed TEXT    The same seed gives the same board (default: random, shown on standard error)
${ENCODING_HELP}
${JSON_HELP}, with moves that clear the board`,

  async run(args: string[]): Promise<void> {
    const text = { type: 'string' } as const
    const { values } = parseArgs({
      args,
      options: {
        size: text,
        rows: text,
        cols: text,
        layout: text,
        kinds: text,
        slide: text,
        seed: text,
        encoding: text,
        json: { type: 'boolean' },
      },
    })
    const slide = parseSlide(values.slide)
    const seed = values.seed ?? randomBytes(4).toString('hex')
    const { shape, places } = await readShape(values)
    const { board, solution } = dealWinnable({
      ...shape,
      kinds: parseKinds(values.kinds, places),
      slide,
      seed,
    })
    const { rows, cols, words } = board
    const result = { board: formatBoard(board), solution, rows, cols, kinds: words.length, slide, seed }
    if (!values.json && values.seed === undefined) console.error(`Seed: ${seed}`)
    console.log(values.json ? JSON.stringify(result) : result.board)
  },
}
