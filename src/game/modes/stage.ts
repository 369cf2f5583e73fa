import { type ArcadeStage, arcade } from './arcade.ts'
import { type ClassicStage, classic } from './classic.ts'
import { type FreeStage, free } from './free.ts'
import type { Mode } from './mode.ts'
import {
  type ChallengeStage,
  challenge,
  type DailyStage,
  daily,
  type EndgameStage,
  endgame,
  type JourneyStage,
  journey,
} from './set-boards.ts'
import { type WordsStage, words } from './words.ts'

export type Stage =
  | ClassicStage
  | ArcadeStage
  | JourneyStage
  | DailyStage
  | EndgameStage
  | FreeStage
  | WordsStage
  | ChallengeStage
export type ModeId = Stage['mode']

const MODES: { readonly [Id in ModeId]: Mode<Extract<Stage, { mode: Id }>> } = {
  classic,
  arcade,
  journey,
  daily,
  endgame,
  free,
  words,
  challenge,
}

export const MODE_IDS = Object.keys(MODES) as readonly ModeId[]

export function modeOf(stage: Stage): Mode<Stage> {
  return MODES[stage.mode]
}

export function levelOf(stage: Stage): number {
  return 'level' in stage ? stage.level : 1
}
