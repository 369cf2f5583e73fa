import { relaxedRules } from '../../game/mode.ts'
import type { EndgameStage } from './endgame.ts'
import { parsePuzzles } from './puzzle.ts'
import text from './puzzles.txt?raw'

/** Written by `npm run find-endgames`. Records name a puzzle by its number, so new ones go at the end. */
export const PUZZLES = parsePuzzles(text)

export function endgameStage(level: number): EndgameStage {
  const { board, slide, solution } = PUZZLES[level - 1]!
  return {
    mode: 'endgame',
    level,
    board,
    solution,
    rules: { ...relaxedRules(slide), shuffles: 0, undo: false },
  }
}
