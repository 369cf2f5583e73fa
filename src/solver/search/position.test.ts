import fc from 'fast-check'
import { expect, test } from 'vitest'
import { numberTiles, type Pair, placesByKind } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import { type NumberedBoard, step } from '../../rules/move.ts'
import { SLIDES } from '../../rules/slide.ts'
import { anyBoard } from '../../rules/testing/boards.ts'
import { pick, seededRandom } from '../random.ts'
import { joins, spotOf } from './bitboard.ts'
import { NO_TILE, SearchPosition } from './position.ts'

test.each(SLIDES)(
  'under %s, the search links, moves, tells positions apart and takes back as step does',
  (slide) => {
    fc.assert(
      fc.property(anyBoard(7), fc.string(), (start, seed) => {
        const random = seededRandom(seed)
        const kinds = [...placesByKind(start).values()]
        const homes = kinds.flat()
        const spots = start.cells.map((_, place) => spotOf(start, place))
        const fast = new SearchPosition(start, slide, kinds)
        const tileAt = (place: number): number => fast.tileAt[spots[place]!]!

        const boardOfKey = new Map<string, string>()

        function compareFrom(position: NumberedBoard): void {
          const { cells } = position.board
          const numbers = (): number[] =>
            cells.map((cell, place) =>
              tileAt(place) === NO_TILE ? Math.min(cell, 0) : homes[tileAt(place)]! + 1,
            )
          expect(numbers()).toEqual(position.tiles)
          const places = [...cells.keys()].filter((place) => cells[place]! > 0)
          const joined = places
            .flatMap((a) => places.filter((b) => a < b && cells[a] === cells[b]).map((b): Pair => [a, b]))
            .filter(([a, b]) => joins(fast.bitboard, spots[a]!, spots[b]!))
          expect(joined.join(' ')).toBe(openPairs(position.board).join(' '))
          for (const pair of joined) {
            const foreseen = fast.keyAfter(tileAt(pair[0]), tileAt(pair[1]))?.join()
            fast.play(tileAt(pair[0]), tileAt(pair[1]))
            const key = fast.key.join()
            const after = step(position, pair, slide).position.board.cells.join()
            expect(foreseen ?? key).toBe(key)
            expect(boardOfKey.get(key) ?? after).toBe(after)
            boardOfKey.set(key, after)
            fast.undo()
          }
          if (joined.length === 0) return
          const pair = pick(joined, random)
          fast.play(tileAt(pair[0]), tileAt(pair[1]))
          compareFrom(step(position, pair, slide).position)
          fast.undo()
          expect(numbers()).toEqual(position.tiles)
        }

        compareFrom({ board: start, tiles: numberTiles(start) })
      }),
      { seed: 5, numRuns: 40 },
    )
  },
)
