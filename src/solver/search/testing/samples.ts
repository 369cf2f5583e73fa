import { type Board, EMPTY, isCleared, type Pair, placesByKind, STONE } from '../../../rules/board.ts'
import { canLink, openPairs } from '../../../rules/link.ts'
import { playPair } from '../../../rules/move.ts'
import { removePair, type Slide } from '../../../rules/slide.ts'
import { pick, type Random, shuffled } from '../../random.ts'
import type { Verdict } from '../solve.ts'

/** A full rectangle in a uniformly random order, which need not be winnable. */
export function shuffledBoard(cols: number, rows: number, kinds: number, random: Random): Board {
  return { rows, cols, cells: shuffled(tilesOf((rows * cols) / 2, kinds), random), words: wordsOf(kinds) }
}

/** A crowded board of any shape, often with stones and gaps, and from two to many tiles of each kind. */
export function randomBoard(random: Random, maxSide: number, maxTiles: number): Board {
  for (;;) {
    const rows = 1 + random(maxSide)
    const cols = 1 + random(maxSide)
    const stones = random(4) === 0 ? 0 : random(1 + Math.floor(0.6 * rows * cols))
    const pairs = (rows * cols - stones - random(2) * random(4)) >> 1
    if (4 * pairs < maxTiles || 2 * pairs > maxTiles) continue
    const kinds = 1 + Math.max(random(pairs), random(pairs))
    const filled = [...tilesOf(pairs, kinds), ...Array<number>(stones).fill(STONE)]
    const cells = Array.from({ length: rows * cols }, (_, place) => filled[place] ?? EMPTY)
    return { rows, cols, cells: shuffled(cells, random), words: wordsOf(kinds) }
  }
}

/** Each position with a move left in one game of uniformly random legal moves. */
export function positionsInPlay(start: Board, slide: Slide, random: Random): Board[] {
  const positions: Board[] = []
  let board = start
  for (let pairs = openPairs(board); pairs.length > 0; pairs = openPairs(board)) {
    positions.push(board)
    board = playPair(board, pick(pairs, random), slide)
  }
  return positions
}

function tilesOf(pairs: number, kinds: number): number[] {
  return Array.from({ length: 2 * pairs }, (_, index) => ((index >> 1) % kinds) + 1)
}

function wordsOf(kinds: number): string[] {
  return Array.from({ length: kinds }, (_, index) => String(index + 1))
}

/** Depth-first search that remembers lost positions and prunes nothing. It shares no code with the solver. */
export function plainSearch(start: Board, slide: Slide, shouldStop: () => boolean): Verdict {
  const lost = new Set<string>()
  const visit = (board: Board): Verdict => {
    if (isCleared(board)) return { status: 'solved', moves: [] }
    const key = String.fromCharCode(...board.cells.map((cell) => cell + 1))
    if (lost.has(key)) return { status: 'impossible' }
    if (shouldStop()) return { status: 'unknown' }
    for (const pair of linkingPairs(board)) {
      const verdict = visit(removePair(board, pair, slide))
      if (verdict.status === 'solved') return { status: 'solved', moves: [pair, ...verdict.moves] }
      if (verdict.status === 'unknown') return verdict
    }
    lost.add(key)
    return { status: 'impossible' }
  }
  return visit(start)
}

function* linkingPairs(board: Board): Generator<Pair> {
  for (const places of placesByKind(board).values()) {
    for (const a of places) for (const b of places) if (a < b && canLink(board, a, b)) yield [a, b]
  }
}
