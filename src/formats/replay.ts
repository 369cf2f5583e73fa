import { type Game, replayGame } from '../game/game.ts'
import { tidyName } from '../game/records.ts'
import { initialState, reduce } from '../game/reducer.ts'
import type { Action, GameState, Rules, UntimedAction } from '../game/state.ts'
import { type Board, countTiles, isCleared, type Layers, requireEvenKinds, STONE } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { isComplete } from '../rules/marks.ts'
import { markedPlaces } from '../rules/mechanics/mechanic.ts'
import { isKindWord } from './board-text.ts'
import { BitReader, BitWriter, type CodeFormat, tooMuchForCode, widthFor } from './code.ts'
import { boardSchema, rulesSchema } from './game-data.ts'
import { checked, damaged } from './versioned.ts'

/** One cleared board as its player sends it: timed in play time, and scored from 0. */
export interface Replay {
  /** Empty is anonymous. */
  readonly name: string
  readonly game: Game
}

export const MAX_ACTIONS = 5000
/** The first release checks each of these with a search, and opens no replay that has more. It opens none with marks. */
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
  if (!start.layers && start.cells.includes(STONE) && shuffles > MAX_SHUFFLES_AMONG_STONES)
    throw tooMuchForCode('reshuffles among stones', MAX_SHUFFLES_AMONG_STONES)
}

function requireResult(state: GameState, claimed: readonly number[]): void {
  const pairs = countTiles(state.position.board) / 2
  if (!isComplete(state.position.board)) {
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
  version: 2,
  versionOf: ({ game }: Replay): number => (game.start.layers ? 2 : 1),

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

  read(bytes: Uint8Array, version: number): Replay {
    const bits = new BitReader(bytes)
    const name = tidyName(bits.text())
    const rules = readRules(bits)
    const start = readBoard(bits, version)
    const count = bits.whole()
    requireFewActions(count)
    const log = readLog(bits, start, count)
    const claimed = CLAIMS.map(() => bits.whole())
    bits.requireEnd()

    if (isCleared(start)) throw new LianliankanError('empty-board', 'The board has no tiles.')
    if (isComplete(start)) throw damaged('its goal is met before any move')
    requireEvenKinds(start)
    requireFewSearches(start, log)
    const game = replayGame(rules, start, log)
    requireResult(game.state, claimed)
    return { name, game }
  },
}

const SIDE_BITS = 5
/** Suits the second or two that pass between actions. */
const TIME_SCALE = 11

/* A replay names each of these by its index, so their order is the format's own: only ever add at the end. */
export const REPLAY_SLIDES = [
  'none',
  'down',
  'left',
  'apart-y',
  'apart-x',
  'together-y',
  'together-x',
  'shear-x',
  'shear-y',
  'outward',
  'inward',
  'up',
  'right',
] as const
export const REPLAY_AIDS = ['light', 'solution', 'jump'] as const
export const REPLAY_MARKS: readonly string[] = [
  'bud',
  'swallow',
  'stream',
  'current',
  'ice',
  'firecracker',
  'gate',
  'key',
  'rabbit',
  'harvest',
  'lantern',
  'firefly',
]
const REPLAY_ACTIONS = ['match', 'hint', 'shuffle', 'undo', 'redo', 'aid'] as const

export type PlayAction = Extract<Action, { type: (typeof REPLAY_ACTIONS)[number] }>

function isPlayAction(action: Action): action is PlayAction {
  return REPLAY_ACTIONS.some((type) => type === action.type)
}

/** It does not compile for a value that the list lacks. */
function writeChoice<T>(bits: BitWriter, choices: readonly T[], choice: NoInfer<T>): void {
  bits.whole(choices.indexOf(choice), 0)
}

function readChoice<T>(bits: BitReader, choices: readonly T[], name: string): T {
  const choice = choices[bits.whole(0)]
  if (choice === undefined) throw damaged(`it names an unknown ${name}`)
  return choice
}

/** All but `startScore`, which is read as 0. */
function writeRules(bits: BitWriter, { slide, clock, hints, shuffles, undo, scoring }: Rules): void {
  writeChoice(bits, REPLAY_SLIDES, slide)
  bits.flag(clock !== null)
  if (clock) for (const value of [clock.seconds, clock.bonusSeconds, clock.drain]) bits.whole(value)
  for (const allowance of [hints, shuffles]) {
    bits.flag(allowance !== null)
    if (allowance !== null) bits.whole(allowance)
  }
  bits.flag(undo)
  for (const value of [scoring.pair, scoring.streakStep, scoring.streakCap, scoring.streakMs])
    bits.whole(value)
}

function readRules(bits: BitReader): Rules {
  return checked(rulesSchema, {
    slide: readChoice(bits, REPLAY_SLIDES, 'slide'),
    clock: bits.flag() ? { seconds: bits.whole(), bonusSeconds: bits.whole(), drain: bits.whole() } : null,
    hints: bits.flag() ? bits.whole() : null,
    shuffles: bits.flag() ? bits.whole() : null,
    undo: bits.flag(),
    scoring: {
      pair: bits.whole(),
      streakStep: bits.whole(),
      streakCap: bits.whole(),
      streakMs: bits.whole(),
    },
    startScore: 0,
  })
}

function cellWidth(words: readonly string[]): number {
  return widthFor(words.length + 1 - STONE)
}

function writeCells(bits: BitWriter, words: readonly string[], cells: readonly number[]): void {
  for (const cell of cells) bits.fixed(cell - STONE, cellWidth(words))
}

function readCells(bits: BitReader, words: readonly string[], count: number): number[] {
  return Array.from({ length: count }, () => bits.fixed(cellWidth(words)) + STONE)
}

function writeLayers(bits: BitWriter, layers: Layers): void {
  bits.whole(Object.keys(layers).length)
  for (const [name, layer] of Object.entries(layers)) {
    const places = markedPlaces(layer)
    writeChoice(bits, REPLAY_MARKS, name)
    bits.whole(places.length)
    for (const [index, place] of places.entries()) {
      bits.whole(place - (places[index - 1] ?? -1) - 1)
      bits.whole(layer[place]! - 1, 0)
    }
  }
}

function readLayers(bits: BitReader, size: number): Layers {
  const layers: Record<string, number[]> = {}
  for (let count = bits.whole(); count > 0; count--) {
    const name = readChoice(bits, REPLAY_MARKS, 'mark')
    if (name in layers) throw damaged('a mark has two layers')
    const layer = Array<number>(size).fill(0)
    for (let left = bits.whole(), place = -1; left > 0; left--) {
      place += bits.whole() + 1
      if (place >= size) throw damaged('a mark lies off the board')
      layer[place] = bits.whole(0) + 1
    }
    layers[name] = layer
  }
  return layers
}

/** A deal names its kinds by their numbers, and such a word takes one bit. */
function writeBoard(bits: BitWriter, { rows, cols, words, cells, layers }: Board): void {
  bits.fixed(rows, SIDE_BITS)
  bits.fixed(cols, SIDE_BITS)
  bits.whole(words.length)
  for (const [index, word] of words.entries()) {
    const isNumber = word === String(index + 1)
    bits.flag(isNumber)
    if (!isNumber) bits.text(word)
  }
  writeCells(bits, words, cells)
  if (layers) writeLayers(bits, layers)
}

function readBoard(bits: BitReader, version: number): Board {
  const rows = bits.fixed(SIDE_BITS)
  const cols = bits.fixed(SIDE_BITS)
  const kinds = bits.whole()
  if (kinds > rows * cols) throw damaged('the board has more kinds than cells')
  const words = Array.from({ length: kinds }, (_, index) => (bits.flag() ? String(index + 1) : bits.text()))
  if (new Set(words.filter(isKindWord)).size < kinds) throw damaged('a kind has no word of its own')
  const cells = readCells(bits, words, rows * cols)
  const marks = version > 1 && { layers: readLayers(bits, cells.length) }
  return checked(boardSchema, { rows, cols, words, cells, ...marks })
}

function writeLog(bits: BitWriter, start: Board, log: readonly PlayAction[]): void {
  for (const [index, action] of log.entries()) {
    bits.whole(action.at - (log[index - 1]?.at ?? 0), TIME_SCALE)
    writeChoice(bits, REPLAY_ACTIONS, action.type)
    if ('pair' in action) for (const place of action.pair) bits.fixed(place, widthFor(start.cells.length))
    if (action.type === 'shuffle') {
      writeCells(bits, start.words, action.cells)
      if (start.layers) bits.flag(action.layers !== undefined)
      if (action.layers) writeLayers(bits, action.layers)
    }
    if (action.type === 'undo') bits.whole(action.steps)
    if (action.type === 'aid') writeChoice(bits, REPLAY_AIDS, action.aid)
  }
}

function readAction(bits: BitReader, { cells, words, layers }: Board): UntimedAction {
  const type = readChoice(bits, REPLAY_ACTIONS, 'action')
  switch (type) {
    case 'match':
    case 'hint':
      return { type, pair: [bits.fixed(widthFor(cells.length)), bits.fixed(widthFor(cells.length))] }
    case 'shuffle':
      return {
        type,
        cells: readCells(bits, words, cells.length),
        ...(layers && bits.flag() && { layers: readLayers(bits, cells.length) }),
      }
    case 'undo':
      return { type, steps: bits.whole() }
    case 'redo':
      return { type }
    case 'aid':
      return { type, aid: readChoice(bits, REPLAY_AIDS, 'aid') }
  }
}

/** Whether the actions are legal is for the reducer to say. */
function readLog(bits: BitReader, start: Board, length: number): Action[] {
  let at = 0
  return Array.from({ length }, () => {
    at += bits.whole(TIME_SCALE)
    return { ...readAction(bits, start), at }
  })
}
