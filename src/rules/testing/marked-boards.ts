import fc from 'fast-check'
import { parseBoard } from '../../formats/board-text.ts'
import { type Random, seededRandom, shuffled } from '../../solver/random.ts'
import { type Board, EMPTY, STONE } from '../board.ts'
import { MECHANICS } from '../mechanics/all.ts'
import { frozen } from './boards.ts'

export const MARK_NAMES: readonly string[] = MECHANICS.map(({ name }) => name)

/** Each mechanic alone, then mixed. A gate is nothing without its key. */
export const MARK_SETS: readonly (readonly [title: string, names: readonly string[]])[] = [
  ...MARK_NAMES.filter((name) => name !== 'gate' && name !== 'key').map((name) => [name, [name]] as const),
  ['gate and key', ['gate', 'key']],
  ['swallow and stream', ['swallow', 'stream']],
  ['firefly and bud', ['firefly', 'bud']],
  ['firefly and lantern', ['firefly', 'lantern']],
  ['things that move or break', ['current', 'rabbit', 'ice', 'firecracker', 'gate', 'key']],
  ['several goals', ['rabbit', 'harvest', 'lantern']],
  ['any marks', MARK_NAMES],
]

/** A position with `/` between the rows, and each cell's marks after a `+`, as in `a+ice #+gate .+current:up`. */
export function markedBoardOf(picture: string): Board {
  const text = picture.replaceAll('/', '\n')
  const marks = text.replace(/\S+/g, (cell) => cell.split('+').slice(1).join('+') || '.')
  return parseBoard(`${text.replace(/\+\S+/g, '')}\n\nmarks\n${marks}`)
}

/** Frozen boards with even kinds and sound marks: all of one or two `names`, or some of a longer list. */
export function anyMarkedBoard(maxSide: number, names: readonly string[] = MARK_NAMES): fc.Arbitrary<Board> {
  return fc
    .noShrink(fc.noBias(fc.nat()))
    .map((seed) => randomMarkedBoard(maxSide, names, seededRandom(String(seed))))
}

function randomMarkedBoard(maxSide: number, names: readonly string[], random: Random): Board {
  const side = (): number => 1 + Math.max(random(maxSide), random(maxSide))
  for (;;) {
    const [rows, cols] = [side(), side()]
    const cells = randomCells(rows * cols, random)
    const pieces = new Set<number>()
    const layers: Record<string, number[]> = {}
    for (const { name, on, values = 1 } of MECHANICS) {
      if (!names.includes(name) || (names.length > 2 && random(names.length) > 2)) continue
      const places = [...cells.keys()].filter(
        (place) =>
          on === 'ground' ||
          (on === 'tile' ? cells[place]! > EMPTY : cells[place] === STONE && !pieces.has(place)),
      )
      const chosen = shuffled(places, random).slice(0, 1 + random(on === 'ground' ? cells.length : 3))
      const highest =
        typeof values === 'number' ? Math.min(values, name === 'harvest' ? 6 : 3) : values.length
      if (on === 'stone') for (const place of chosen) pieces.add(place)
      if (chosen.length > 0)
        layers[name] = cells.map((_, at) => (chosen.includes(at) ? 1 + random(highest) : 0))
    }
    if (cells.some((cell) => cell > EMPTY) && Object.keys(layers).length >= (names.length === 2 ? 2 : 1))
      return frozen({ rows, cols, cells, words: ['a', 'b', 'c'], layers })
  }
}

function randomCells(count: number, random: Random): number[] {
  const stones = random(1 + Math.ceil(count / 4))
  const pairs = Math.floor(((count - stones) * (5 + random(6))) / 20)
  const kinds = Array.from({ length: pairs }, () => 1 + random(3))
  const rest = Array.from({ length: count - 2 * pairs }, (_, index) => (index < stones ? STONE : EMPTY))
  return shuffled([...kinds, ...kinds, ...rest], random)
}
