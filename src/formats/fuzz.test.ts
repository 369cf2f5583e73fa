import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readFreeLink } from '../modes/free.ts'
import { MODES, startRun } from '../modes/modes.ts'
import { matchesFormat } from '../modes/versus/format.ts'
import { decodeText, ENCODINGS } from './decode-text.ts'
import { saveFormat } from './save.ts'
import {
  historyFormat,
  learningFormat,
  recordsFormat,
  rosterFormat,
  settingsFormat,
  statisticsFormat,
  wordListsFormat,
} from './stored.ts'
import { fuzz, mutateBytes, mutateJson, mutateText } from './testing/fuzz.ts'
import { decode, encode, type Format } from './versioned.ts'

test.for<readonly [string, Format<unknown>]>([
  ...[...MODES.keys()].map((mode) => [`save-${mode}`, saveFormat(MODES.get(mode))] as const),
  ['records', recordsFormat],
  ['settings', settingsFormat],
  ['statistics', statisticsFormat],
  ['lists', wordListsFormat],
  ['learning', learningFormat],
  ['history', historyFormat],
  ['players', rosterFormat],
  ['matches', matchesFormat],
])('a mutated %s is refused with a code, or can be stored again', async ([name, format]) => {
  const samples = [readFileSync(new URL(`fixtures/${name}-v1.json`, import.meta.url), 'utf8')]
  function parse(text: string): void {
    const value = decode(format, text)
    expect(() => decode(format, encode(format, value))).not.toThrow()
  }
  await fuzz({ samples, parse, mutate: mutateJson, runs: 200 })
  await fuzz({ samples, parse, mutate: mutateText, runs: 30 })
})

test('a mutated Custom link is refused with a code, or names a board that can be dealt and saved', () =>
  fuzz({
    samples: ['size=6x4&slide=down&seed=abc', 'size=3×2&kinds=2&slide=shear-x&generator=1', 'size=2x1'],
    mutate: mutateText,
    parse(query) {
      const stage = readFreeLink((name) => new URLSearchParams(query).get(name), 'fresh')
      expect(() =>
        decode(
          saveFormat(MODES.get(stage.mode)),
          encode(saveFormat(MODES.get(stage.mode)), { run: startRun('id', stage), savedAt: 0 }),
        ),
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
      samples: encoding
        ? [samples[encoding] ?? Buffer.from('hill,mountain\r\nsea,water\r\n')]
        : Object.values(detected),
      mutate: mutateBytes,
      parse: (bytes) => expect(decodeText(bytes, encoding).text).not.toContain('\0'),
      runs: encoding ? 100 : 1000,
    })
  },
)
