import { readEntries } from '../src/formats/words/reading.ts'
import { readTextSheet } from '../src/formats/words/text.ts'
import { MAX_LIST_ROWS } from '../src/game/word-list.ts'
import { LianliankanError } from '../src/rules/error.ts'
import { type Benchmark, type Clock, type Measurement, quantile, timed, times } from './measure.ts'

const TARGET_MS = 2000
const MOST_UNITS = 5_000_000
const LINE_UNITS = MOST_UNITS / MAX_LIST_ROWS - 1
const letter = String.fromCharCode

/** As many rows as a list may have, each of a start and then a pattern up to its share of the largest file. */
function rows(start: (at: number) => string, pattern: string = ''): () => string {
  return () => times(MAX_LIST_ROWS, (at) => start(at).padEnd(LINE_UNITS, pattern)).join('\n')
}

/** The largest texts of each shape that costs the reader most. */
export const HARD_TEXTS: Readonly<Record<string, () => string>> = {
  'exam list': rows((at) => `word${at} [wə:d] n.词，单词；`, '话语；'),
  '100 columns': rows((at) => `${at}${',a'.repeat(99)}`),
  'quoted cells': rows((at) => `${at}${',"a"'.repeat(60)}`),
  '50 blocks': rows((at) =>
    times(50, (block) => `${letter(0x100 + block)},${letter(0x4e00 + ((at + block * 401) % 20_000))}`).join(),
  ),
  'every sign': rows(
    (at) => `w${at}${'\t：|;,:=—，；、'[at % 11]}`,
    'a 山 - b→(c)：d|e;f,g:h=i—j / k，l；m、',
  ),
  'no sign': rows((at) => `w${at}`, 'ab '.repeat(20)),
  brackets: rows((at) => `w${at},`, '()[/a/ '),
  accents: rows((at) => `w${at}\t`, 'x\u0301'),
  markup: rows((at) => `w${at}\t<b>a</b>`, '<rt>&amp;{{c1::'),
  'blank lines': () => `a,b${'\n'.repeat(MOST_UNITS - 3)}`,
  'one line': () => 'a (b '.repeat(MOST_UNITS / 5),
  quotes: () => '"'.repeat(MOST_UNITS),
}

export function readOrRefuse(text: string): void {
  try {
    readEntries({ sheets: [readTextSheet(text)], encoding: null }, { shorten: true })
  } catch (error) {
    if (!(error instanceof LianliankanError)) throw error
  }
}

export const wordsBenchmark: Benchmark = {
  name: 'lists',
  work: 'Weigh and read a hard text of words at the limits',
  target: '2 s',
  run(clock: Clock): Measurement {
    const results = Object.entries(HARD_TEXTS).map(([name, write]) => {
      const text = write()
      return { name, ms: timed(clock, () => readOrRefuse(text)) }
    })
    const all = results.map(({ ms }) => ms)
    const slowest = results.find(({ ms }) => ms === Math.max(...all))!
    return {
      measured: `${(slowest.ms / 1000).toFixed(2)} s at worst`,
      passed: slowest.ms <= TARGET_MS,
      reference: '',
      sample: `${all.length} texts of up to 5 MB; median ${(quantile(all, 0.5) / 1000).toFixed(2)} s, slowest "${slowest.name}"`,
    }
  },
}
