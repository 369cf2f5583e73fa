import type { Phrase } from '../../src/formats/phrase.ts'
import { type ErrorCode, type ErrorDetails, LianliankanError } from '../../src/rules/error.ts'
import { explain } from '../../src/web/i18n/errors.ts'

/** The tests' browser speaks English. */
export function en([english]: Phrase): string {
  return english
}

/** What the player is told when input is refused for this cause. */
export function refusal(code: ErrorCode, details: ErrorDetails = {}): string {
  return en(explain(new LianliankanError(code, code, details)))
}

/** Words that are themselves under test, from files that only the bundler can load. No spec copies any. */
export const SAID = {
  lesson: ['Choose these two matching tiles', 'A line may turn twice at most'],
  empty: 'Empty',
  selected: (name: string): string => `${name} selected`,
  linked: (name: string, left: number): string => `${name} linked. Pairs left: ${left}`,
  blocked: 'The way is blocked',
  rightButBlocked: 'Right!',
  different: 'Not a pair.',
  tenSeconds: '10 seconds left',
  hintUnsure: 'may not win',
  flawless: 'None of these moves lost the board.',
  lostAt: (move: number | string): string => `Move ${move} lost the game`,
  forcedReshuffle: (move: number): string => `Move ${move} made a reshuffle necessary`,
  stars: (earned: number, of: number): string => `${earned} of ${of} stars`,
  noHeroes: 'No names yet.',
  timesTable: 'Times table',
  cannotSave: 'cannot save',
  setAside: 'set aside',
  newerVersion: 'newer version',
} as const
