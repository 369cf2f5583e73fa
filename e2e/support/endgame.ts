import { expect } from '@playwright/test'
import { cellAt } from '../../src/rules/board.ts'
import { pairToHint } from '../../src/solver/safe-pairs.ts'
import { solveBoard } from '../../src/solver/search/solve.ts'
import type { GamePage } from './game-page.ts'

/** Takes the easiest pair to see until the board cannot be won, and returns the number of that move. */
export async function playUntilLost(game: GamePage): Promise<number> {
  await expect(game.board.tiles.first()).toBeVisible()
  for (;;) {
    const { position, rules } = (await game.savedRun()).game.state
    if (solveBoard(position.board, rules.slide).status === 'impossible') return position.pairs
    const pair = pairToHint(position.board, rules.slide, null)!
    await game.board.press(...pair.map((place) => cellAt(position.board, place)))
  }
}
