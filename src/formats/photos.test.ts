import { expect, test } from 'vitest'
import { pictureSide } from '../game/word-list.ts'
import { MODES } from '../modes/modes.ts'
import { readBackup, writeBackup } from './backup/backup.ts'
import { backupOf } from './backup/testing/data.ts'
import { LONGEST_PHOTO, photoSource, photosIn, roomTakenBy } from './photos.ts'

const JPEG = 'data:image/jpeg;base64,/9j/4AAQ'
const PNG = 'data:image/png;base64,iVBORw0KGgoAAA=='
const WEBP = 'data:image/webp;base64,UklGRiQA'

const named = (...urls) => Object.fromEntries(urls.map((url) => [photoSource(url), url]))
const throughBackup = (photos) => readBackup(MODES, writeBackup(MODES, { ...backupOf({}), photos })).photos

test('a backup carries photos, and has no such part without them', () => {
  expect(throughBackup(named(JPEG, PNG, WEBP))).toEqual(named(JPEG, PNG, WEBP))
  expect(throughBackup({})).toBeUndefined()
})

test.each([
  ['SVG', named('data:image/svg+xml;base64,PHN2Zy8+')],
  ['SVG called PNG', named('data:image/png;base64,PHN2Zy8+')],
  ['an address', named('photos/cat.jpg')],
  ['more after the data', named(`${JPEG}")`)],
  ['a huge photo', named(JPEG + 'A'.repeat(LONGEST_PHOTO))],
  ['a photo under the name of another', { [photoSource(JPEG)]: PNG }],
])('a backup with %s is refused', (_, photos) => {
  expect(() => throughBackup(photos)).toThrow(/damaged in "photos"/)
})

test('lists tell which photos they need, and the room that those take', () => {
  const [jpeg, png] = [photoSource(JPEG), photoSource(PNG)]
  const entries = [
    [pictureSide(jpeg, 'cat'), 'cat'],
    ['dog', pictureSide(png, 'dog')],
    [pictureSide('art:fox', 'fox'), jpeg],
  ] as const
  expect(Object.fromEntries(photosIn([{ entries }]))).toEqual({ [jpeg]: 'cat', [png]: 'dog' })
  expect(roomTakenBy([jpeg, png, jpeg])).toBe(JPEG.length + PNG.length)
})
