import type { Action } from '../game/action.ts'
import { type Game, replayGame } from '../game/game.ts'
import { tidyName } from '../game/records.ts'
import { initialState, reduce } from '../game/reducer.ts'
import type { GameState } from '../game/state.ts'
import { type Board, countTiles, isCleared, STONE } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { requireEvenKinds } from '../rules/kinds.ts'
import { BitReader, BitWriter } from './bits.ts'
import { type CodeFormat, tooMuchForCode } from './code.ts'
import { isPlayAction, readBoard, readLog, readRules, writeBoard, writeLog, writeRules } from './game-bits.ts'

/** One cleared board as its player sends it: timed in play time, and scored from 0. */
export interface Replay {
  /** Empty is anonymous. */
  readonly name: string
  readonly game: Game
}

export const MAX_ACTIONS = 5000
/** The first release checks each of these with a search, and opens no replay that has more. */
export const MAX_SHUFFLES_AMONG_STONES = 20

const CLAIMS = ['score', 'ms', 'hints', 'shuffles'] as const
export type Result = Readonly<Record<(typeof CLAIMS)[number], number>>

export function resultOf({ position, elapsed, used }: GameState): Result {
  return { score: position.score, ms: elapsed, hints: used.hints, shuffles: used.shuffles }
}

/** The game without its pauses, its giving up, and the points carried over from earlier boards. */
export function playOnly({ start, log, state: { rules } }: Game): Game {
  let state = initialState(rules, start)
  const timed = log.map((action): Action => {
    state = reduce(state, action)
    return { ...action, at: state.elapsed }
  })
  return replayGame({ ...rules, startScore: 0 }, start, timed.filter(isPlayAction))
}

function requireFewActions(count: number): void {
  if (count > MAX_ACTIONS) throw tooMuchForCode('actions', MAX_ACTIONS)
}

function requireFewSearches(start: Board, log: readonly Action[]): void {
  const shuffles = log.filter(({ type }) => type === 'shuffle').length
  if (start.cells.includes(STONE) && shuffles > MAX_SHUFFLES_AMONG_STONES)
    throw tooMuchForCode('reshuffles among stones', MAX_SHUFFLES_AMONG_STONES)
}

function requireResult(state: GameState, claimed: readonly number[]): void {
  const pairs = countTiles(state.position.board) / 2
  if (pairs > 0) {
    const message = `The replay does not clear its board: it ends with ${pairs * 2} tiles left.`
    throw new LianliankanError('not-cleared', message, { pairs })
  }
  const result = resultOf(state)
  for (const [index, claim] of CLAIMS.entries()) {
    const details = { claim, claimed: claimed[index]!, actual: result[claim] }
    if (details.claimed === details.actual) continue
    const message = `The result does not follow from the moves: "${claim}" is given as ${details.claimed}, but comes to ${details.actual}.`
    throw new LianliankanError('wrong-result', message, details)
  }
}

/** Reading runs the whole log. That shows a replay to be consistent, not that a person played it. */
export const replayFormat: CodeFormat<Replay> = {
  tag: 'REPLAY',
  version: 1,

  write({ name, game: { start, log, state } }: Replay): Uint8Array {
    const actions = log.filter(isPlayAction)
    requireFewActions(actions.length)
    requireFewSearches(start, actions)
    const bits = new BitWriter()
    bits.text(tidyName(name))
    writeRules(bits, state.rules)
    writeBoard(bits, start)
    bits.whole(actions.length)
    writeLog(bits, start, actions)
    for (const claim of CLAIMS) bits.whole(resultOf(state)[claim])
    return bits.bytes()
  },

  read(bytes: Uint8Array): Replay {
    const bits = new BitReader(bytes)
    const name = tidyName(bits.text())
    const rules = readRules(bits)
    const start = readBoard(bits)
    const count = bits.whole()
    requireFewActions(count)
    const log = readLog(bits, start, count)
    const claimed = CLAIMS.map(() => bits.whole())
    bits.requireEnd()

    if (isCleared(start)) throw new LianliankanError('empty-board', 'The board has no tiles.')
    requireEvenKinds(start)
    requireFewSearches(start, log)
    const game = replayGame(rules, start, log)
    requireResult(game.state, claimed)
    return { name, game }
  },
}
