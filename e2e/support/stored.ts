import { parseBoard } from '../../src/formats/board-text.ts'
import { saveFormat } from '../../src/formats/save.ts'
import { recordsFormat, type StoredSettings, settingsFormat } from '../../src/formats/stored.ts'
import { encode } from '../../src/formats/versioned.ts'
import { newGame } from '../../src/game/game.ts'
import type { Stage } from '../../src/game/mode.ts'
import { NO_RECORDS, type Records } from '../../src/game/records.ts'
import type { Run } from '../../src/game/run.ts'
import type { Rules } from '../../src/game/state.ts'
import { journeyKey } from '../../src/modes/journey/journey.ts'
import { MODES } from '../../src/modes/modes.ts'
import type { Slide } from '../../src/rules/slide.ts'

/** What an earlier visit left in the browser. */
export interface StoredData {
  readonly run?: Run
  readonly records?: Partial<Records>
  readonly settings?: StoredSettings
}

export function saveKey(mode: string): string {
  return `lianliankan.game.${mode}`
}

export function storageEntries({ run, records, settings }: StoredData): Record<string, string> {
  return {
    ...(run && { [saveKey(run.stage.mode)]: encode(saveFormat(run.mode), { run, savedAt: 0 }) }),
    ...(records && { 'lianliankan.records': encode(recordsFormat, { ...NO_RECORDS, ...records }) }),
    ...(settings && { 'lianliankan.settings': encode(settingsFormat, settings) }),
  }
}

/** A game of `stage` on a board of the test's own, whose rows are separated by slashes. */
export function runOn<S extends Stage>(stage: S, rows: string, rules: Partial<Rules> = {}): Run {
  const board = parseBoard(rows.replaceAll('/', '\n'))
  const mode = MODES.get(stage.mode)!
  return {
    id: 'prepared',
    mode,
    stage,
    game: newGame({ ...mode.rules(stage), ...rules }, board),
    solution: null,
  }
}

/** A game of Free play on a board of the test's own. */
export function freeRunOn(rows: string, slide: Slide): Run {
  return runOn({ mode: 'free', slide, board: parseBoard(rows.replaceAll('/', '\n')) }, rows)
}

/** The first `count` boards of the Journey, cleared with one, two and three stars in turn. */
export function journeyClears(count: number): Records['clears'] {
  const clear = (index: number) => ({ id: `journey-${index}`, ms: 60_000, stars: (index % 3) + 1, date: 0 })
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [journeyKey(index + 1), clear(index)]),
  )
}
