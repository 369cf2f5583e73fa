import { formatBoard, parseBoard } from '../../formats/board-text.ts'
import type { Phrase } from '../../formats/phrase.ts'
import type { Board, Pair } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'

export interface Puzzle {
  readonly board: Board
  readonly slide: Slide
  /** That random play wins, from 0 to 1. */
  readonly chance: number
  readonly solution: readonly Pair[]
}

/** Each grade holds the puzzles whose chance is under its own bound and not under the next. */
export const GRADE_BOUNDS = [0.45, 0.3, 0.2, 0.1] as const
export const PUZZLES_PER_GRADE = 30

export const GRADE_NAMES: readonly Phrase[] = [
  ['Novice', '入门', '入門'],
  ['Adept', '登堂', '登堂'],
  ['Expert', '入室', '入室'],
  ['Master', '国手', '國手'],
]

/** A line of slide, chance and solution (pairs of places), and then the board's text. */
export function formatPuzzle({ board, slide, chance, solution }: Puzzle): string {
  return `${slide} ${chance.toFixed(4)} ${solution.map((pair) => pair.join('-')).join(' ')}\n${formatBoard(board)}\n`
}

export function parsePuzzles(text: string): Puzzle[] {
  return text
    .trim()
    .split('\n\n')
    .map((block) => {
      const [heading, ...rows] = block.split('\n')
      const [slide, chance, ...pairs] = heading!.split(' ')
      const solution = pairs.map((pair): Pair => pair.split('-').map(Number) as [number, number])
      return { board: parseBoard(rows.join('\n')), slide: slide as Slide, chance: Number(chance), solution }
    })
}
