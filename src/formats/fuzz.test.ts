import { expect, test } from 'vitest'
import { dailyStage } from '../content/daily/daily.ts'
import { endgameStage } from '../content/endgames/endgames.ts'
import { journeyStage } from '../content/journey/journey.ts'
import { ARCADE_SIZES } from '../game/modes/arcade.ts'
import { classicStage } from '../game/modes/classic.ts'
import type { Stage } from '../game/modes/stage.ts'
import { NO_RECORDS, recordBoard } from '../game/records.ts'
import { performIn, type Run, reshuffleRun, startRun } from '../game/run.ts'
import { countBoard } from '../game/statistics.ts'
import { followSolutionFor } from '../game/testing/games.ts'
import type { WordList } from '../game/words/list.ts'
import { wordsStage } from '../game/words/round.ts'
import { boardOf } from '../rules/testing/boards.ts'
import { decodeText, ENCODINGS } from './decode-text.ts'
import { readFreeLink } from './free-link.ts'
import { recordsFormat } from './records.ts'
import { saveFormat } from './save.ts'
import { settingsFormat } from './settings.ts'
import { statisticsFormat } from './statistics.ts'
import { fuzz, mutateBytes, mutateJson, mutateText } from './testing/fuzz.ts'
import { decode, encode, type Format } from './versioned.ts'
import { learningFormat, wordListsFormat } from './word-lists.ts'

const LIST: WordList = {
  id: 'a',
  name: '第一课',
  entries: [
    ['山', 'hill'],
    ['水', 'water'],
    ['火', 'fire'],
    ['木', 'tree'],
  ],
}
const ROUND = { list: LIST, entries: LIST.entries, progress: {}, timed: true, seed: 'a' }

const STAGES: readonly Stage[] = [
  classicStage('hard', 2),
  { mode: 'arcade', size: ARCADE_SIZES[0], level: 4 },
  journeyStage(40),
  dailyStage('2026-03-09'),
  endgameStage(1),
  { ...endgameStage(2), mode: 'challenge', rival: 'Bo', ghost: [900, 2000] },
  wordsStage({ ...ROUND, layout: boardOf('x x x x/x x x x') }),
  { mode: 'free', slide: 'down', board: boardOf('A B # A/C B . C') },
  { mode: 'free', slide: 'inward', rows: 4, cols: 6, kinds: 6, seed: 'plum' },
]

function underWay(stage: Stage): Run {
  const dealt = startRun('id', stage)
  const begun = dealt.game.state.paused ? performIn(dealt, { type: 'resume' }) : dealt
  if (stage.mode !== 'free') return followSolutionFor(begun, 2, 700)
  return performIn(followSolutionFor(reshuffleRun(begun), 2, 700), { type: 'undo', steps: 1 })
}

const ENDED = performIn(underWay(STAGES[0]!), { type: 'give-up' })
const CLEARED = followSolutionFor(underWay(endgameStage(1)))

function stored<T>(format: Format<T>, ...values: T[]): readonly [string, Format<T>, string[]] {
  return [format.name, format, values.map((value) => encode(format, value))]
}

test.for<readonly [string, Format<unknown>, string[]]>([
  stored(saveFormat, ...STAGES.map((stage) => ({ run: underWay(stage), savedAt: 1 }))),
  stored(recordsFormat, recordBoard(recordBoard(NO_RECORDS, ENDED, 1), CLEARED, 2)),
  stored(settingsFormat, { theme: 'dark', volume: 0.5, light: true }),
  stored(statisticsFormat, { here: countBoard(undefined, 'endgame', CLEARED.game.state, '2026-03-09') }),
  stored(wordListsFormat, [LIST]),
  stored(learningFormat, { a: { k1: [1, 20_000], k2: [0, 20_001] } }),
])('mutated %s is refused with a code, or can be stored again', async ([, format, samples]) => {
  function parse(text: string): void {
    const value = decode(format, text)
    expect(() => decode(format, encode(format, value))).not.toThrow()
  }
  await fuzz({ samples, parse, mutate: mutateJson, runs: 200 * samples.length })
  await fuzz({ samples, parse, mutate: mutateText, runs: 100 })
})

test('a mutated Free play link is refused with a code, or names a board that can be dealt and saved', () =>
  fuzz({
    samples: ['size=6x4&slide=down&seed=abc', 'size=3×2&kinds=2&slide=shear-x&generator=1', 'size=2x1'],
    mutate: mutateText,
    parse(query) {
      const stage = readFreeLink((name) => new URLSearchParams(query).get(name), 'fresh')
      expect(() =>
        decode(saveFormat, encode(saveFormat, { run: startRun('id', stage), savedAt: 0 })),
      ).not.toThrow()
    },
    runs: 500,
  }))

test.for(['whatever is detected', ...ENCODINGS])(
  'mutated bytes read as %s give text or a coded error',
  (name) => {
    const encoding = ENCODINGS.find((each) => each === name)
    const text = '山,hill\r\n水,water\r\n'
    const samples = {
      'utf-8': Buffer.from(text),
      'utf-16le': Buffer.from(text, 'utf16le'),
      'utf-16be': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      gb18030: Buffer.from('\xc9\xbd,hill\r\n\xcb\xae,water\r\n', 'latin1'),
      big5: Buffer.from('\xa4\x73,hill\r\n\xa4\xf4,water\r\n', 'latin1'),
      'windows-1252': Buffer.from('café,coffee\r\nthé,tea\r\n', 'latin1'),
    }
    // Big5 is read only when it is asked for.
    const { big5: _, ...detected } = samples
    return fuzz<Uint8Array>({
      samples: encoding ? [samples[encoding]] : Object.values(detected),
      mutate: mutateBytes,
      parse: (bytes) => expect(decodeText(bytes, encoding).text).not.toContain('\0'),
      runs: encoding ? 100 : 1000,
    })
  },
)
