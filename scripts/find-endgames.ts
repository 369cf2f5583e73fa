import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatPuzzle, GRADE_BOUNDS, PUZZLES_PER_GRADE, type Puzzle } from '../src/modes/endgame/puzzle.ts'
import { type Board, EMPTY, isCleared, STONE, withCells } from '../src/rules/board.ts'
import { openPairs } from '../src/rules/link.ts'
import { removePair, type Slide, settled } from '../src/rules/slide.ts'
import { chanceOfRandomWin } from '../src/solver/analysis.ts'
import { type Random, seededRandom, shuffled } from '../src/solver/random.ts'
import { pairToHint } from '../src/solver/safe-pairs.ts'
import { solveBoard } from '../src/solver/search/solve.ts'
import { ROOT } from './paths.ts'

interface Recipe {
  readonly cols: number
  readonly rows: number
  readonly pairs: number
  readonly stones: number
  readonly slide: Slide
}

/** For each grade, the kinds of position that it takes in turn. */
const RECIPES: readonly (readonly Recipe[])[] = [
  [
    { cols: 4, rows: 3, pairs: 6, stones: 0, slide: 'none' },
    { cols: 5, rows: 3, pairs: 7, stones: 1, slide: 'none' },
    { cols: 4, rows: 3, pairs: 5, stones: 0, slide: 'down' },
  ],
  [
    { cols: 4, rows: 4, pairs: 8, stones: 0, slide: 'none' },
    { cols: 5, rows: 3, pairs: 7, stones: 0, slide: 'down' },
    { cols: 5, rows: 4, pairs: 8, stones: 2, slide: 'none' },
  ],
  [
    { cols: 5, rows: 4, pairs: 10, stones: 0, slide: 'none' },
    { cols: 5, rows: 4, pairs: 9, stones: 0, slide: 'down' },
    { cols: 5, rows: 4, pairs: 8, stones: 2, slide: 'left' },
  ],
  [
    { cols: 6, rows: 4, pairs: 11, stones: 2, slide: 'none' },
    { cols: 6, rows: 4, pairs: 11, stones: 0, slide: 'down' },
    { cols: 6, rows: 4, pairs: 10, stones: 0, slide: 'together-x' },
  ],
]

const MOST_POSITIONS = 1500
const STEPS_PER_CLIMB = 250
/** Below this a puzzle is more a lottery than a problem. */
const LEAST_CHANCE = 0.02
const WORDS = [...'ABCDEFGHIJKL']

/** Mostly four of a kind, since a choice of partner is what makes a puzzle. */
function scatter({ cols, rows, pairs, stones, slide }: Recipe, random: Random): Board {
  const kinds = Math.ceil(pairs / 2) + 1
  const tiles = Array.from({ length: pairs * 2 }, (_, tile) => ((tile >> 1) % kinds) + 1)
  const rest = Array.from({ length: rows * cols - tiles.length }, (_, index) =>
    index < stones ? STONE : EMPTY,
  )
  return settled({ rows, cols, cells: shuffled([...tiles, ...rest], random), words: WORDS }, slide)
}

function swapTwo(board: Board, slide: Slide, random: Random): Board {
  const [a, b] = [random(board.cells.length), random(board.cells.length)]
  return settled(withCells(board, board.cells.with(a, board.cells[b]!).with(b, board.cells[a]!)), slide)
}

/** Whether always taking the easiest pair to see, as people do, clears the board. */
function naturalLineWins(board: Board, slide: Slide): boolean {
  const pair = pairToHint(board, slide, null)
  return pair ? naturalLineWins(removePair(board, pair, slide), slide) : isCleared(board)
}

/** Swaps tiles, keeping each swap that brings the chance no further from `target`, until it is within bounds. */
function climb(recipe: Recipe, low: number, high: number, random: Random): Puzzle | null {
  const { slide } = recipe
  const target = low + ((high - low) * (1 + random(9))) / 10
  let board = scatter(recipe, random)
  let miss = Number.POSITIVE_INFINITY
  for (let step = 0; step < STEPS_PER_CLIMB; step++) {
    const next = swapTwo(board, slide, random)
    const chance = openPairs(next).length >= 2 && chanceOfRandomWin(next, slide, MOST_POSITIONS)
    if (!chance || Math.abs(chance - target) > miss) continue
    board = next
    miss = Math.abs(chance - target)
    if (chance < low + 0.001 || chance > high - 0.001 || naturalLineWins(board, slide)) continue
    const verdict = solveBoard(board, slide)
    if (verdict.status === 'solved') return { board, slide, chance, solution: verdict.moves }
  }
  return null
}

function findGrade(grade: number): Puzzle[] {
  const random = seededRandom(`endgames/${grade}`)
  const recipes = RECIPES[grade]!
  const found = new Map<string, Puzzle>()
  while (found.size < PUZZLES_PER_GRADE) {
    const puzzle = climb(
      recipes[found.size % recipes.length]!,
      GRADE_BOUNDS[grade + 1] ?? LEAST_CHANCE,
      GRADE_BOUNDS[grade]!,
      random,
    )
    if (puzzle) found.set(puzzle.board.cells.join(), puzzle)
  }
  console.log(`Grade ${grade + 1}: ${found.size} puzzles`)
  return [...found.values()].sort((a, b) => b.chance - a.chance)
}

const puzzles = [...GRADE_BOUNDS.keys()].flatMap(findGrade)
writeFileSync(join(ROOT, 'src', 'modes', 'endgame', 'puzzles.txt'), puzzles.map(formatPuzzle).join('\n'))
