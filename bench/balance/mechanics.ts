import { type Board, EMPTY, numberTiles, type Pair, withCells } from '../../src/rules/board.ts'
import { openPairs } from '../../src/rules/link.ts'
import { eased } from '../../src/rules/marks.ts'
import { removePair, type Slide } from '../../src/rules/slide.ts'
import { times } from '../measure.ts'
import { careless, playThrough } from './choices.ts'

export function without(board: Board, mark: string): Board {
  return eased(board, Object.fromEntries(Object.entries(board.layers!).filter(([name]) => name !== mark)))
}

/** The open pairs of a board of numbered tiles, by those numbers, so that it does not matter where they have moved. */
function openTiles(numbered: Board, start: Board): string {
  const kinds = numbered.cells.map((cell) => (cell > EMPTY ? start.cells[cell - 1]! : cell))
  const pairs = openPairs(withCells(numbered, kinds))
  return String(pairs.map((pair) => String(pair.map((place) => numbered.cells[place]).sort())).sort())
}

/** For each position of careless games, whether other pairs would be open had the same tiles gone without the mark. */
export function changedPositions(start: Board, slide: Slide, mark: string, games: number): boolean[] {
  return times(games, (game) => {
    let marked = withCells(start, numberTiles(start))
    let bare = without(marked, mark)
    return playThrough(start, slide, careless, `balance/${game}`).moves.map((pair) => {
      const differs = openTiles(marked, start) !== openTiles(bare, start)
      const [a, b] = pair.map((place) => bare.cells.indexOf(marked.cells[place]!))
      marked = removePair(marked, pair, slide)
      bare = removePair(bare, [a!, b!] satisfies Pair, slide)
      return differs
    })
  }).flat()
}
