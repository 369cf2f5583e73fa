import fc from 'fast-check'
import { expect, test } from 'vitest'
import { NO_RECORDS } from '../game/records.ts'
import { MODES } from '../modes/modes.ts'
import { LianliankanError } from '../rules/error.ts'
import { fixture } from './backup/testing/data.ts'
import { openFile, openText } from './open.ts'
import { findOriginalHero } from './setup-ini.ts'
import { recordsFormat } from './stored.ts'
import { decode, encode } from './versioned.ts'

const ini = (name: string, level = '7'): string => `[HERO]\r\nname=${name}\r\nlevel=${level}\r\n`
const withBytes = (hex: string): Buffer =>
  Buffer.from(ini(Buffer.from(hex, 'hex').toString('latin1')), 'latin1')

test.each([
  ['GBK', fixture('Setup.ini'), '连连高手'],
  ['GBK that is also valid UTF-8', withBytes('d0a1c7bf'), '小强'],
  ['GBK that looks like Big5', withBytes('cdf5ab68'), '王玥'],
  ['Big5', withBytes('b373b373b0aaa4e2'), '連連高手'],
  ['Big5', withBytes('b3afa470a9fa'), '陳小明'],
  ['Big5', withBytes('aafcc45f'), '阿寶'],
  ['UTF-8', Buffer.from(ini('连连高手')), '连连高手'],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${ini('连连高手')}`), '连连高手'],
  ['UTF-8 with an accent', Buffer.from(ini('José')), 'José'],
  ['UTF-8 in Cyrillic', Buffer.from(ini('Том')), 'Том'],
  ['UTF-16', Buffer.from(`\uFEFF${ini('连连高手')}`, 'utf16le'), '连连高手'],
  ['big-endian UTF-16 without a mark', Buffer.from(ini('连连高手'), 'utf16le').swap16(), '连连高手'],
  ['windows-1252', Buffer.from(ini('José'), 'latin1'), 'José'],
])('reads %s', async (_, bytes, name) => {
  expect(await openFile(MODES, bytes)).toEqual({ type: 'hero', name, level: 7 })
})

test.each([
  ['any case, with spaces', ' [ hero ] \n LEVEL = 07 \n Name = Bo Li ', 'Bo Li'],
  ['comments', '; name=no\n[Hero] ; best\n# level=1\nname=Bo\nlevel=7 ; mine', 'Bo'],
  ['quotes', ini('"Bo"', '"7"'), 'Bo'],
  ['other sections', `[Window]\nname=x\nlevel=1\n${ini('Bo')}[Sound]\nlevel=2`, 'Bo'],
  ['signs in the name', ini('#1 a;b=c\\n'), '#1 a;b=c\\n'],
  ['a setting twice', `${ini('Bo')}level=9`, 'Bo'],
  ['full-width digits', ini('Bo', '７'), 'Bo'],
  ['no name', '[HERO]\rlevel=7', ''],
])('reads %s', async (_, text, name) => {
  expect(await openText(MODES, text)).toEqual({ type: 'hero', name, level: 7 })
})

test.each([
  ['no level', '[HERO]\nname=Bo', {}],
  ['an empty section', '[HERO]\n', {}],
  ['level 0', ini('Bo', '0'), {}],
  ['a word for a level', ini('Bo', 'seven'), { line: 3, found: 'seven' }],
  ['a fraction', ini('Bo', '7.5'), { line: 3, found: '7.5' }],
  ['a negative level', ini('Bo', '-7'), { line: 3, found: '-7' }],
])('refuses %s', async (_, text, details) => {
  const { code, details: given } = await openText(MODES, text).catch((error) => error)
  expect([code, given]).toEqual(['no-hero-level', details])
})

test('a list under the heading [Hero] is no Setup.ini', () => {
  expect(findOriginalHero('[Hero]\n英雄=hero\n勇气=courage')).toBeNull()
})

test('whatever is read can be stored, and whatever is not has a coded error', () => {
  const value = fc.oneof(fc.string({ unit: 'binary', maxLength: 120, size: 'max' }), fc.integer().map(String))
  const property = fc.property(value, value, (name, level) => {
    try {
      const records = { ...NO_RECORDS, originals: [findOriginalHero(ini(name, level))] }
      expect(decode(recordsFormat, encode(recordsFormat, records))).toEqual(records)
    } catch (error) {
      if (!(error instanceof LianliankanError && error.code === 'no-hero-level')) throw error
    }
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
