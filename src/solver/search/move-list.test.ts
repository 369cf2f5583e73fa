import { expect, test } from 'vitest'
import { placesByKind } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import { pictureOf } from '../../rules/testing/boards.ts'
import { seededRandom } from '../random.ts'
import { Budget } from './budget.ts'
import { Bans } from './deadlock.ts'
import { firstOf, MoveList, NO_PAIR, secondOf } from './move-list.ts'
import { SearchPosition } from './position.ts'
import { Priorities } from './priorities.ts'
import { randomBoard, shuffledBoard } from './testing/samples.ts'

test('where no move is safe, every open pair is listed once, however many there are', () => {
  const random = seededRandom('lists')
  const boards = Array.from({ length: 300 }, () => randomBoard(random, 9, 60))
  for (const board of [...boards, shuffledBoard(30, 30, 3, random)]) {
    const kinds = [...placesByKind(board).values()]
    const homes = kinds.flat()
    const position = new SearchPosition(board, 'inward', kinds)
    const list = new MoveList(position, new Bans(position), new Priorities(position), new Budget())
    const listed: string[] = []
    list.begin()
    for (let pair = list.next(); pair !== NO_PAIR; pair = list.next())
      listed.push(`${homes[firstOf(pair)]},${homes[secondOf(pair)]}`)
    expect(listed.sort(), pictureOf(board)).toEqual(openPairs(board).map(String).sort())
  }
})
