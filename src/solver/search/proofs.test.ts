import { expect, test } from 'vitest'
import { type Board, placesByKind } from '../../rules/board.ts'
import { SLIDES, type Slide } from '../../rules/slide.ts'
import { pictureOf } from '../../rules/testing/boards.ts'
import { referenceClears } from '../../rules/testing/reference.ts'
import { seededRandom } from '../random.ts'
import { placeAt } from './bitboard.ts'
import { Budget } from './budget.ts'
import { Bans, DeadlockTest } from './deadlock.ts'
import { LostTable } from './move-search.ts'
import { CornerOutlook, PileOutlook } from './outlooks.ts'
import { PairingSearch } from './pairing-search.ts'
import { SearchPosition } from './position.ts'
import { plainSearch, positionsInPlay, randomBoard } from './testing/samples.ts'

/* Boards small enough to check rarely last until the solver calls on these parts, so they are run directly. */

function partsFor(board: Board, slide: Slide): [SearchPosition, Bans, DeadlockTest, Budget] {
  const budget = new Budget()
  const position = new SearchPosition(board, slide, [...placesByKind(board).values()])
  const bans = new Bans(position)
  const outlook = new (position.slidesBothWays ? CornerOutlook : PileOutlook)(position, budget)
  return [position, bans, new DeadlockTest(position, outlook, bans, budget), budget]
}

test.each(SLIDES)('with slide %s, no position that can be won is called a deadlock', (slide) => {
  const random = seededRandom(`deadlock ${slide}`)
  let deadlocks = 0
  for (let round = 0; round < 500; round++) {
    for (const board of positionsInPlay(randomBoard(random, 6, 20), slide, random)) {
      const [, , deadlock] = partsFor(board, slide)
      if (!deadlock.provesLost()) continue
      expect(plainSearch(board, slide, () => false).status, pictureOf(board)).toBe('impossible')
      deadlocks++
    }
  }
  expect(deadlocks).toBeGreaterThan(50)
})

test('the search over pairings agrees with a search without pruning', () => {
  const random = seededRandom('pairings')
  const outcomes = { won: 0, lost: 0, open: 0 }
  for (let round = 0; round < 1500; round++) {
    const board = randomBoard(random, 7, 22)
    const parts = partsFor(board, 'none')
    const outcome = new PairingSearch(...parts).attempt(Number.POSITIVE_INFINITY)
    const moves = parts[0].history().map(([a, b]) => [placeAt(board, a), placeAt(board, b)] as const)
    if (outcome === 'won') expect(referenceClears(board, moves, 'none'), pictureOf(board)).toBe(true)
    else expect(plainSearch(board, 'none', () => false).status, pictureOf(board)).toBe('impossible')
    outcomes[outcome]++
  }
  expect(outcomes.open).toBe(0)
  expect(Math.min(outcomes.won, outcomes.lost)).toBeGreaterThan(250)
})

test('a full table forgets some positions and invents none, though their hashes collide', () => {
  const width = 64
  const added = 300_000
  const table = new LostTable(width, new Budget(() => false))
  const key = new Int32Array(width)
  const keyOf = (index: number): Int32Array => key.fill(index, width - 2)
  for (let index = 0; index < added; index++) table.add(keyOf(index), 2)
  const known = Array.from({ length: 2 * added }, (_, index) => table.has(keyOf(index), 2))
  expect(known.lastIndexOf(true)).toBe(added - 1)
  expect(known.filter(Boolean).length).toBeGreaterThan(added / 10)
  expect(known.filter(Boolean).length).toBeLessThan(added / 2)
})
