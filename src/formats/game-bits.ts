import type { Action, Deed } from '../game/action.ts'
import type { Rules } from '../game/rules.ts'
import { type Board, STONE } from '../rules/board.ts'
import { type BitReader, type BitWriter, widthFor } from './bits.ts'
import { isKindWord } from './board-text.ts'
import { boardSchema, rulesSchema } from './game-data.ts'
import { checked, damaged } from './versioned.ts'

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
const REPLAY_ACTIONS = ['match', 'hint', 'shuffle', 'undo', 'redo', 'aid'] as const

export type PlayAction = Extract<Action, { type: (typeof REPLAY_ACTIONS)[number] }>

export function isPlayAction(action: Action): action is PlayAction {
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
export function writeRules(bits: BitWriter, { slide, clock, hints, shuffles, undo, scoring }: Rules): void {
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

export function readRules(bits: BitReader): Rules {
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

/** A deal names its kinds by their numbers, and such a word takes one bit. */
export function writeBoard(bits: BitWriter, { rows, cols, words, cells }: Board): void {
  bits.fixed(rows, SIDE_BITS)
  bits.fixed(cols, SIDE_BITS)
  bits.whole(words.length)
  for (const [index, word] of words.entries()) {
    const isNumber = word === String(index + 1)
    bits.flag(isNumber)
    if (!isNumber) bits.text(word)
  }
  writeCells(bits, words, cells)
}

export function readBoard(bits: BitReader): Board {
  const rows = bits.fixed(SIDE_BITS)
  const cols = bits.fixed(SIDE_BITS)
  const kinds = bits.whole()
  if (kinds > rows * cols) throw damaged('the board has more kinds than cells')
  const words = Array.from({ length: kinds }, (_, index) => (bits.flag() ? String(index + 1) : bits.text()))
  if (new Set(words.filter(isKindWord)).size < kinds) throw damaged('a kind has no word of its own')
  return checked(boardSchema, { rows, cols, words, cells: readCells(bits, words, rows * cols) })
}

export function writeLog(bits: BitWriter, start: Board, log: readonly PlayAction[]): void {
  for (const [index, action] of log.entries()) {
    bits.whole(action.at - (log[index - 1]?.at ?? 0), TIME_SCALE)
    writeChoice(bits, REPLAY_ACTIONS, action.type)
    if ('pair' in action) for (const place of action.pair) bits.fixed(place, widthFor(start.cells.length))
    if (action.type === 'shuffle') writeCells(bits, start.words, action.cells)
    if (action.type === 'undo') bits.whole(action.steps)
    if (action.type === 'aid') writeChoice(bits, REPLAY_AIDS, action.aid)
  }
}

function readDeed(bits: BitReader, { cells, words }: Board): Deed {
  const type = readChoice(bits, REPLAY_ACTIONS, 'action')
  switch (type) {
    case 'match':
    case 'hint':
      return { type, pair: [bits.fixed(widthFor(cells.length)), bits.fixed(widthFor(cells.length))] }
    case 'shuffle':
      return { type, cells: readCells(bits, words, cells.length) }
    case 'undo':
      return { type, steps: bits.whole() }
    case 'redo':
      return { type }
    case 'aid':
      return { type, aid: readChoice(bits, REPLAY_AIDS, 'aid') }
  }
}

/** Whether the actions are legal is for the reducer to say. */
export function readLog(bits: BitReader, start: Board, length: number): Action[] {
  let at = 0
  return Array.from({ length }, () => {
    at += bits.whole(TIME_SCALE)
    return { ...readDeed(bits, start), at }
  })
}
