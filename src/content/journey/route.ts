import type { JourneyStage } from '../../game/modes/set-boards.ts'
import { POINT_A_PAIR, REAL_TIME } from '../../game/rules.ts'
import { STONE } from '../../rules/board.ts'
import { dealLayout } from '../../solver/deal.ts'
import { type BoardSheet, parseSheet } from './board-sheet.ts'

export interface JourneyBoard extends BoardSheet {
  /** From 1, through all the terms. */
  readonly level: number
  /** Set on the first board with stones, and on the first board of each slide. */
  readonly introduces?: 'stones' | 'slide'
}

const BONUS_SECONDS = 1
const HINTS = 3
const SHUFFLES = 2

/** The boards in the order of their file names, which begin with the level. */
export function readRoute(files: Readonly<Record<string, string>>): JourneyBoard[] {
  const names = Object.keys(files).sort()
  return routeOf(names.map((name) => parseSheet(files[name]!, name)))
}

function routeOf(sheets: readonly BoardSheet[]): JourneyBoard[] {
  const firstWithStones = sheets.findIndex(({ layout }) => layout.cells.includes(STONE))
  return sheets.map((sheet, index) => {
    const board = { ...sheet, level: index + 1 }
    if (index === firstWithStones) return { ...board, introduces: 'stones' }
    const firstWithSlide = sheets.findIndex(({ slide }) => slide === sheet.slide)
    return sheet.slide !== 'none' && index === firstWithSlide ? { ...board, introduces: 'slide' } : board
  })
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
