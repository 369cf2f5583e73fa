import { readdirSync, readFileSync } from 'node:fs'
import { deflateSync, inflateSync, strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { MODES } from '../modes/modes.ts'
import { pick } from '../solver/random.ts'
import { findCode, writeCode } from './code.ts'
import { openFile, openText } from './open.ts'
import { wordListsFormat } from './stored.ts'
import { fuzz, type Mutation, mutateBytes, mutateJson, mutateText } from './testing/fuzz.ts'
import { decode, encode } from './versioned.ts'
import { asNewList, findKin, tidied, withEdition } from './words/arrival.ts'
import { listFormat, listToCode } from './words/list-code.ts'
import { readEntries } from './words/reading.ts'
import { PAIRS, sheetXml, workbook } from './words/testing/lists.ts'

function filesIn(folder: string): Uint8Array[] {
  const url = new URL(folder, import.meta.url)
  return readdirSync(url)
    .sort()
    .map((name) => readFileSync(new URL(name, url)))
}

/** As far as the game goes before it shows what a file holds. */
async function open(bytes: Uint8Array): Promise<void> {
  const opened = await openFile(MODES, bytes)
  if (opened.type === 'words') readEntries(opened.source)
}

const fixture = (name: string): Uint8Array => readFileSync(new URL(`fixtures/${name}`, import.meta.url))

const BACKUP = fixture('backup-v1.json')
const LIST = { name: '第一课', entries: PAIRS }
const BOARDS = ['A B # A\nC B . C', '猫,,猫\r\n狗,#,狗\r\n'].map((text) => strToU8(text))
const FILES = [
  ...BOARDS,
  strToU8(listToCode(LIST)),
  ...filesIn('words/fixtures/'),
  ...['replay-v1.txt', 'words-v2.txt', 'Setup.ini'].map(fixture),
  BACKUP,
]

const SHARED_CELLS = '<row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" s="1"><v>45000.5</v></c></row>'
const WORKBOOKS = [
  workbook({ Words: sheetXml(PAIRS), Empty: '' }),
  workbook({ Board: sheetXml([[...'ABBA'], [...'CDDC']]) }),
  workbook(
    { Shared: SHARED_CELLS },
    {
      'xl/sharedStrings.xml': '<sst><si><r><t>&#x5c71;_x000D_</t></r><rPh><t>やま</t></rPh></si></sst>',
      'xl/styles.xml':
        '<numFmts><numFmt numFmtId="164" formatCode="0.0%"/></numFmts><cellXfs><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs>',
    },
  ),
]

const mutateUtf8: Mutation<Uint8Array> = (bytes, random) => strToU8(mutateText(strFromU8(bytes), random))

const mutateValues: Mutation<Uint8Array> = (bytes, random) => strToU8(mutateJson(strFromU8(bytes), random))

/** Damages one part and zips again, so that the damage gets past the unzipping. */
const mutatePart: Mutation<Uint8Array> = (zip, random) => {
  const parts = unzipSync(zip)
  const name = pick(Object.keys(parts), random)
  return zipSync({ ...parts, [name]: mutateUtf8(parts[name]!, random) }, { level: 0 })
}

test.for([
  ['bytes of every kind of file', [...FILES, ...WORKBOOKS], mutateBytes],
  ['characters of every kind of text', FILES, mutateUtf8],
  ['values of a backup', [BACKUP], mutateValues],
  ['parts of a workbook', WORKBOOKS, mutatePart],
] as const)('mutated %s open, or are refused with a code', ([, samples, mutate]) =>
  fuzz({ samples, mutate, parse: open, runs: 700 }),
)

test('a mutated list under a correct checksum opens, or is refused with a code', () =>
  fuzz({
    samples: [listFormat.write(LIST)],
    mutate: mutateBytes,
    parse: (bytes) => openText(MODES, writeCode({ ...listFormat, write: () => bytes }, LIST)),
    runs: 300,
  }))

test('an edition with mutated values is compared with the lists here, or is refused with a code', () => {
  const list = findCode(listFormat, strFromU8(fixture('words-v2.txt')))!
  const here = [asNewList([], list, 'a'), { id: 'b', name: list.name, entries: list.entries }]
  return fuzz({
    samples: [inflateSync(listFormat.write(list))],
    mutate: mutateValues,
    parse(json) {
      const code = writeCode({ ...listFormat, write: () => deflateSync(json) }, list)
      const arrival = tidied(findCode(listFormat, code)!)
      const updated = withEdition(findKin(here, arrival)?.own ?? here[0]!, arrival)
      // What could not be read back would cost the player every list.
      expect(() => decode(wordListsFormat, encode(wordListsFormat, [updated]))).not.toThrow()
    },
    runs: 400,
  })
})
