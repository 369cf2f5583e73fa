import { describe, expect, test } from 'vitest'
import { pinyinOf } from '../../../../../formats/words/pinyin-dictionary.ts'
import { changesBetween } from '../../../../../game/list-changes.ts'
import { type Entry, MAX_LIST_ROWS, pictureSide } from '../../../../../game/word-list.ts'
import { keep } from '../../../../browser/kept-in-tab.ts'
import { wantsPinyin, withPinyin } from './add-pinyin.ts'
import { isSeveralCells } from './arrivals.ts'
import {
  appendedSince,
  BLANK,
  check,
  draftOf,
  find,
  isSameDraft,
  newRows,
  type Row,
  replaced,
  spliced,
  swapped,
  withCell,
} from './draft.ts'
import { changed, historyOf, redone, undone } from './history.ts'
import { keepDraft, readDraft } from './kept-drafts.ts'
import { effectOf, type Press } from './keys.ts'

const [CAT, DOG, FISH]: [Entry, Entry, Entry] = [
  ['猫', 'cat'],
  ['狗', 'dog'],
  ['鱼', 'fish'],
]
const words = {
  entries: [CAT, DOG, FISH],
  lessons: [
    { name: 'Land', from: 0 },
    { name: 'Sea', from: 2 },
  ],
  languages: ['zh', 'en'] as const,
}
const pets = draftOf({ name: 'Pets', ...words })
const checked = (...rows: Row[]) => check({ rows })

describe('a draft', () => {
  test('gives back the list that it was made from', () => {
    expect(pets.rows).toEqual([['Land'], CAT, DOG, ['Sea'], FISH])
    expect(check(pets)).toEqual({ words, faults: new Map(), numbers: [0, 1, 2, 2, 3] })
  })

  test('never reads a cell again', () => {
    const entries: Entry[] = [
      ['Word', 'Meaning'],
      ['3. Oktober', 'a - b, c'],
      ['# one', '"two"'],
      ['Unit 2', '<b>&amp;'],
      ['tian1', pictureSide('animals/3', 'cat')],
    ]
    expect(checked(...entries).words).toEqual({ entries })
  })

  test('is tidied of spaces and blank rows, and typing makes no picture', () => {
    expect(checked(BLANK, [' 猫 ', 'a  cat\ufffc'], [' ', '']).words.entries).toEqual([['猫', 'a cat']])
  })

  test('names each row that cannot be saved', () => {
    const { faults, words } = checked(
      ['Empty'],
      ['Full'],
      CAT,
      ['马', ''],
      [''],
      ['猫 ', 'cat'],
      ['x'.repeat(61), 'y'],
    )
    expect([...faults]).toEqual([
      [0, 'no-words'],
      [3, 'one-side'],
      [4, 'no-name'],
      [5, 'duplicate'],
      [6, 'too-long'],
    ])
    expect(words).toEqual({ entries: [CAT], lessons: [{ name: 'Full', from: 0 }] })
  })

  test('holds the longest list, and tells of a pair too many', () => {
    const rows = Array.from({ length: MAX_LIST_ROWS + 1 }, (_, at): Entry => [`a${at}`, `b${at}`])
    expect([...check({ rows }).faults]).toEqual([[MAX_LIST_ROWS, 'list-full']])
  })

  test('keeps words in their lessons as rows and headings come and go', () => {
    expect(check(spliced(pets, 1, 1)).words.lessons).toEqual([
      { name: 'Land', from: 0 },
      { name: 'Sea', from: 1 },
    ])
    expect(check(withCell(spliced(pets, 0, 1), 2, 0, 'Water')).words).toMatchObject({
      entries: words.entries,
      lessons: [{ name: 'Water', from: 2 }],
    })
  })

  test('swaps languages with their sides', () => {
    expect(check(swapped(pets)).words).toEqual({
      ...words,
      entries: [
        ['cat', '猫'],
        ['dog', '狗'],
        ['fish', '鱼'],
      ],
      languages: ['en', 'zh'],
    })
    expect(isSameDraft(swapped(pets), pets)).toBe(false)
    expect(isSameDraft(swapped(swapped(pets)), pets)).toBe(true)
  })

  test('adds only the pairs that it lacks, under their headings', () => {
    const more = {
      entries: [CAT, ['鸟', 'bird'] as const],
      lessons: [
        { name: 'Old', from: 0 },
        { name: 'Air', from: 1 },
      ],
    }
    expect(newRows(pets, more)).toEqual([['Air'], ['鸟', 'bird']])
  })

  test('knows what was appended to its list meanwhile, unless more has happened', () => {
    const bird: Entry = ['鸟', 'bird']
    expect(appendedSince(pets, { ...words, entries: [CAT, DOG, FISH, bird] })).toEqual([bird])
    expect(appendedSince(pets, { ...words, entries: [DOG, CAT, FISH, bird] })).toEqual([])
  })

  test('renames a picture with its word, which keeps its progress', () => {
    const entries: Entry[] = [[pictureSide('photo/a', 'Photo 1'), 'Photo 1']]
    const renamed = check(withCell(draftOf({ name: '', entries }), 0, 1, 'Grandma ')).words.entries
    expect(renamed).toEqual([[pictureSide('photo/a', 'Grandma'), 'Grandma']])
    expect(changesBetween(entries, renamed).corrected).toHaveLength(1)
  })

  test('is searched in both sides and headings', () => {
    expect(find(pets, 'A')).toEqual([
      { row: 0, column: 0 },
      { row: 1, column: 1 },
      { row: 3, column: 0 },
    ])
  })

  test('is kept as it was typed, and a damaged one is none', () => {
    const kept = withCell(pets, 5, 0, '3. ')
    keepDraft('pets', kept)
    expect(readDraft('pets')).toEqual(kept)
    keep('table.pets', '{"base":"","name":"","rows":[[]]}')
    expect(readDraft('pets')).toBeNull()
  })
})

test('undo takes back a replacement, and a cell’s typing as one step', () => {
  let history = historyOf(pets)
  for (const typed of ['c', 'co', 'cow'])
    history = changed(history, withCell(history.draft, 1, 1, typed), { typingIn: '1,1' })
  const typed = history.draft
  history = changed(history, replaced(typed, { entries: [DOG] }))
  history = changed(history, swapped(history.draft))
  expect(undone(history).draft).toEqual({ ...pets, rows: [DOG] })
  expect(undone(undone(history)).draft).toBe(typed)
  expect(undone(undone(undone(history))).draft).toBe(pets)
  expect(redone(undone(history)).draft).toBe(history.draft)
  expect(changed(undone(history), pets).future).toEqual([])
})

test('pinyin fills empty sides first, then goes before meanings, and never twice', () => {
  const draft = draftOf({ name: '', entries: [CAT, ['银行', ''], ['', '吗'], ['dog', 'Hund']] })
  const filled = withPinyin(draft, pinyinOf)
  expect(filled.rows).toEqual([CAT, ['银行', 'yín háng'], ['ma', '吗'], ['dog', 'Hund']])
  const all = withPinyin(filled, pinyinOf)
  expect(all.rows).toEqual([['猫', 'māo · cat'], ...filled.rows.slice(1)])
  expect(withPinyin(all, pinyinOf)).toEqual(all)
  expect([draft, spliced(all, 2, 1)].map(wantsPinyin)).toEqual([true, false])
})

test('one pasted cell stays in its field, and more are previewed', () => {
  expect(['3. Oktober\r\n', 'a, b', 'a\tb', 'a\nb'].map(isSeveralCells)).toEqual([false, false, true, true])
})

test.each<[string, Partial<Press>, number, number, unknown]>([
  ['Tab', {}, 0, 1, { row: 1, column: 0 }],
  ['Tab', {}, 1, 0, { row: 2, column: 0 }],
  ['Tab', { shiftKey: true }, 2, 0, { row: 1, column: 0 }],
  ['Tab', { shiftKey: true }, 0, 0, null],
  ['Tab', {}, 5, 1, null],
  ['Enter', {}, 2, 1, { row: 3, column: 1 }],
  ['Enter', {}, 3, 0, { row: 3, column: 1 }],
  ['Enter', {}, 3, 1, { row: 4, column: 0 }],
  ['Enter', { command: true }, 0, 0, 'insert'],
  ['ArrowDown', {}, 0, 1, { row: 1, column: 0 }],
  ['ArrowUp', {}, 0, 1, { row: 0, column: 1 }],
  ['ArrowRight', {}, 0, 0, null],
  ['ArrowRight', { atEnd: true }, 0, 0, { row: 0, column: 1 }],
  ['PageDown', {}, 0, 0, { row: 5, column: 0 }],
  ['Backspace', { atStart: true }, 3, 1, null],
  ['Backspace', { atStart: true }, 4, 0, 'delete'],
  ['Backspace', { command: true, shiftKey: true }, 0, 0, 'delete'],
])('%s %j in row %i, column %i', (key, more, row, column, effect) => {
  const press = { key, shiftKey: false, command: false, atStart: false, atEnd: false, ...more }
  expect(effectOf(press, { row, column }, [CAT, ['Two'], DOG, ['马', ''], BLANK])).toEqual(effect)
})
