import { dailyKey, endgameKey, journeyKey } from '../../game/modes/set-boards.ts'
import { boardsIn } from '../../game/statistics.ts'
import type { Belongings } from './backup.ts'

/** How many there are of each thing that a player would look for. */
export interface Summary {
  readonly boards: number
  readonly heroes: number
  readonly journey: number
  readonly dailies: number
  readonly endgames: number
  readonly lists: number
  readonly practised: number
  readonly settings: number
}

function sum<T>(all: Readonly<Record<string, T>>, count: (each: T) => number): number {
  return Object.values(all).reduce((total, each) => total + count(each), 0)
}

export function summaryOf({ records, statistics, lists, learning, settings }: Belongings): Summary {
  const modeOfKey = (key: string): string | undefined => key.split('/')[0]
  const modes = Object.keys(records.clears).map(modeOfKey)
  const clearsLike = (key: string): number => modes.filter((mode) => mode === modeOfKey(key)).length
  return {
    boards: sum(statistics, boardsIn),
    heroes: sum(records.heroes, (board) => board.length) + records.originals.length,
    journey: clearsLike(journeyKey(1)),
    dailies: clearsLike(dailyKey('')),
    endgames: clearsLike(endgameKey(1)),
    lists: lists.length,
    practised: sum(learning, (progress) => Object.keys(progress).length),
    settings: Object.keys(settings).length,
  }
}
