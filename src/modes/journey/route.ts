import { formatBoard, parseBoard } from '../../formats/board-text.ts'
import type { Phrase } from '../../formats/phrase.ts'
import { POINT_A_PAIR, REAL_TIME } from '../../game/state.ts'
import { type Board, STONE } from '../../rules/board.ts'
import { LianliankanError } from '../../rules/error.ts'
import { mechanicsOf } from '../../rules/marks.ts'
import type { MarkName } from '../../rules/mechanics/all.ts'
import { SLIDES, type Slide } from '../../rules/slide.ts'
import { dealLayout } from '../../solver/layouts.ts'
import type { JourneyStage } from './journey.ts'

/** What one file in `boards/` says: lines of `field: value`, a blank line, then board text. */
export interface BoardSheet {
  /** What the shape is. */
  readonly name: Phrase
  /** Its tiles only mark places. */
  readonly layout: Board
  readonly slide: Slide
  readonly kinds: number
  readonly seed: string
  /** The clock at the start. */
  readonly seconds: number
  readonly parSeconds: number
}

const NAME_SEPARATOR = ' / '

/** `file` is only for the message of a refusal. */
export function parseSheet(text: string, file: string): BoardSheet {
  const [header = '', ...drawing] = text.split(/\r?\n\r?\n/)
  const refuse = (field: string, expected: string): never => {
    throw new LianliankanError('damaged-data', `${file}: "${field}" must be ${expected}.`, { file, field })
  }
  const read = (field: string): string =>
    new RegExp(`^${field}: *(\\S.*)`, 'm').exec(header)?.[1]?.trim() ?? refuse(field, 'given')
  const count = (field: string): number =>
    /^[1-9]\d*$/.test(read(field)) ? Number(read(field)) : refuse(field, 'a whole number from 1')

  const [english, simplified, traditional] = read('name').split(NAME_SEPARATOR)
  return {
    name:
      english && simplified && traditional
        ? [english, simplified, traditional]
        : refuse('name', 'in three languages'),
    slide: SLIDES.find((slide) => slide === read('slide')) ?? refuse('slide', `one of ${SLIDES.join(', ')}`),
    kinds: count('kinds'),
    seed: read('seed'),
    seconds: count('clock'),
    parSeconds: count('par'),
    layout: parseBoard(drawing.join('\n\n')),
  }
}

export function formatSheet({ name, slide, kinds, seed, seconds, parSeconds, layout }: BoardSheet): string {
  const fields = { name: name.join(NAME_SEPARATOR), slide, kinds, seed, clock: seconds, par: parSeconds }
  const header = Object.entries(fields).map(([field, value]) => `${field}: ${value}`)
  return `${header.join('\n')}\n\n${formatBoard(layout)}\n`
}

export interface JourneyBoard extends BoardSheet {
  /** From 1, through all the terms. */
  readonly level: number
  /** Its file's name without number and extension, which names its painting. */
  readonly slug: string
  /** What no earlier board has. */
  readonly teaches: MarkName | 'stones' | undefined
}

const BONUS_SECONDS = 1
const HINTS = 3
const SHUFFLES = 2

/** The boards in the order of their file names, which begin with the level. */
export function readRoute(files: Readonly<Record<string, string>>): JourneyBoard[] {
  const names = Object.keys(files).sort()
  const sheets = names.map((name) => parseSheet(files[name]!, name))
  const ideas = sheets.map(ideasOf)
  return sheets.map((sheet, index) => ({
    ...sheet,
    level: index + 1,
    slug: slugOf(names[index]!),
    teaches: ideas[index]!.find((idea) => ideas.findIndex((each) => each.includes(idea)) === index),
  }))
}

export function slugOf(file: string): string {
  return file.replace(/^(.*\/)?\d+-|\.txt$/g, '')
}

/** A board's mechanics and goals. A key is part of its gate. */
export function marksOf(board: Board): MarkName[] {
  return mechanicsOf(board)
    .map(({ name }) => name)
    .filter((name) => name !== 'key')
}

function ideasOf({ layout }: BoardSheet): (MarkName | 'stones')[] {
  return layout.cells.includes(STONE) ? [...marksOf(layout), 'stones'] : marksOf(layout)
}

export function stageOf(board: JourneyBoard): JourneyStage {
  const { level, slide, seconds, parSeconds } = board
  return {
    mode: 'journey',
    level,
    parSeconds,
    rules: {
      slide,
      clock: { seconds, bonusSeconds: BONUS_SECONDS, drain: REAL_TIME },
      hints: HINTS,
      shuffles: SHUFFLES,
      undo: false,
      scoring: POINT_A_PAIR,
      startScore: 0,
    },
    ...dealLayout(board),
  }
}
