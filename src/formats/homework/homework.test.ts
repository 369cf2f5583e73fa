import { describe, expect, test } from 'vitest'
import { joinPractice, MINUTES_A_DAY, tallyOf, withTry, withUntraced } from '../../game/practice.ts'
import { entryKey } from '../../game/word-list.ts'
import { MODES } from '../../modes/modes.ts'
import { NOTHING, readBackup, writeBackup } from '../backup/backup.ts'
import { merge } from '../backup/merge.ts'
import { backupOf, fixture } from '../backup/testing/data.ts'
import { findCode, writeCode } from '../code.ts'
import { openFile, openText } from '../open.ts'
import { fuzz, mutateBytes, mutateJson, mutateText } from '../testing/fuzz.ts'
import { decode, encode } from '../versioned.ts'
import { given, lessonAlone, stamped } from '../words/giving.ts'
import { findHomework, MOST_CODES } from './chat.ts'
import {
  classBookFormat,
  EMPTY_BOOK,
  joinBooks,
  latestResults,
  MOST_RESULTS,
  practiceFormat,
  readRoster,
} from './class-book.ts'
import { dateOf, MOST_NAMED, resultFormat, resultOf } from './result.ts'
import { assignmentsOf, tableOf, tableToCsv } from './table.ts'

const DAY = 20_513
const NOON = DAY * MINUTES_A_DAY + 720
const wordsOf = (count) =>
  Array.from({ length: count }, (_, at) => [String.fromCodePoint(0x4e00 + at), `word ${at}`])
const LIST = { id: 'unit-3', name: '第三单元生字', entries: wordsOf(40) }
const NATURE = {
  id: 'nature',
  name: '山水',
  entries: [
    ['山', 'mountain'],
    ['水', 'water'],
    ['月', 'moon'],
    ['茶', 'tea'],
  ],
}

function result(pupil, missed = [], { list = LIST, lesson = '', ...more } = {}) {
  const total = list.entries.length
  const tally = { at: NOON, total, practised: total, learned: total - missed.length, hasGap: false, ...more }
  return resultOf(pupil, list, lesson, { ...tally, missed: missed.map((at) => list.entries[at]) })
}
const code = (...args) => writeCode(resultFormat, result(...args))
const tables = (results, lists = [LIST], roster = []) =>
  assignmentsOf(latestResults(results), lists).map((each) => ({ ...each, ...tableOf(each, roster) }))
const upTo = (count) => [...Array(count).keys()]

describe('the record', () => {
  const [a, b, c] = NATURE.entries
  const first = withTry({}, { round: 'x', at: NOON, right: [b], missed: [a] })

  test('keeps a miss after the word is learned, and the time of the last answer', () => {
    const later = withTry(first, { round: 'y', at: NOON + 3000, right: [a], missed: [] })
    const progress = { [entryKey(a)]: [2, DAY + 2], [entryKey(b)]: [2, DAY] }
    expect(tallyOf(NATURE.entries, later, progress)).toEqual({
      ...{ at: NOON + 3000, total: 4, practised: 2, learned: 2, missed: [a], hasGap: false },
    })
    expect(tallyOf([c], later, progress)).toBeNull()
  })

  test('owns up to learning that left no trace, also once the word has been played again', () => {
    const old = { [entryKey(a)]: [1, DAY - 9], [entryKey(b)]: [3, DAY - 2] }
    expect(tallyOf(NATURE.entries, {}, old)).toMatchObject({
      at: (DAY - 2) * 1440,
      missed: [a],
      hasGap: true,
    })
    const again = withTry(withUntraced({}, old), { round: 'x', at: NOON, right: [a, b], missed: [] })
    const now = { [entryKey(a)]: [2, DAY], [entryKey(b)]: [3, DAY - 2] }
    expect(tallyOf(NATURE.entries, again, now)).toMatchObject({ at: NOON, missed: [a], hasGap: true })
  })

  test('notices a miss made since in a page of the first release', () => {
    expect(tallyOf([b], first, { [entryKey(b)]: [0, DAY] }).missed).toEqual([b])
  })

  test('joins alike in any order', () => {
    const second = withTry({}, { round: 'y', at: NOON + 5, right: [a], missed: [c] })
    const third = withTry({}, { round: 'z', at: NOON, right: [c], missed: [a] })
    const all = joinPractice(joinPractice(first, second), third)
    expect(joinPractice(third, joinPractice(second, first))).toEqual(all)
    expect(joinPractice(all, second)).toEqual(all)
    expect(tallyOf(NATURE.entries, all, {})).toMatchObject({ at: NOON + 5, missed: [a, c] })
  })
})

describe('a code', () => {
  test('is about 100 characters for 40 words, and always fits a message', () => {
    expect(code('王小明', upTo(6)).length).toBeLessThan(110)
    expect(code('王小明', upTo(40)).length).toBeLessThan(220)
    const list = { id: 'big', name: '長'.repeat(60), entries: wordsOf(20_000) }
    const longest = result('😀'.repeat(99), upTo(20_000), { list, lesson: '😀'.repeat(60) })
    expect(writeCode(resultFormat, longest).length).toBeLessThan(1400)
    expect(findCode(resultFormat, writeCode(resultFormat, longest))).toEqual(longest)
    expect(tables([longest], [list])[0].rows[0].words).toEqual(list.entries.slice(0, MOST_NAMED))
  })

  test('names each missed word after the list is reordered and that word corrected on either side', () => {
    for (const at of upTo(40)) {
      const sent = result('Bo', [at, (at + 7) % 40])
      const mended = LIST.entries[at].with(at % 2, 'mended')
      const list = { ...LIST, name: 'Renamed', entries: LIST.entries.with(at, mended).toReversed() }
      expect(new Set(tables([sent], [list])[0].rows[0].words)).toEqual(
        new Set([mended, LIST.entries[(at + 7) % 40]]),
      )
    }
  })

  test('blames no other word for one that was taken out', () => {
    for (const at of upTo(40)) {
      const list = { ...LIST, entries: LIST.entries.toSpliced(at, 1) }
      expect(tables([result('Bo', [at])], [list])[0].hardest).toEqual([])
    }
  })

  test('of a lesson that was handed out alone joins those of that lesson in the whole list', () => {
    const lessons = [
      { name: 'One', from: 0 },
      { name: 'Two', from: 30 },
    ]
    const list = given(stamped({ ...LIST, lessons }, 1), 'desk')
    const sent = [
      result('A', [2], { list: { ...lessonAlone(list, 1), id: 'x' } }),
      result('B', [32], { list, lesson: 'Two' }),
    ]
    expect(tables(sent, [list])).toMatchObject([{ lesson: 'Two', hardest: [[LIST.entries[32], 2]] }])
  })

  test('finds its list by the words when the pupil has it under another identity', () => {
    const sent = ['a', 'b'].map((id) => result(id, [3], { list: { ...LIST, id } }))
    expect(tables(sent)).toMatchObject([{ list: LIST, hardest: [[LIST.entries[3], 2]] }])
    expect(tables(sent, [])).toMatchObject([
      { list: null, title: LIST.name, rows: { length: 2 }, hardest: [] },
    ])
  })
})

describe('a chat', () => {
  test('gives each pupil once for each list and lesson, by the latest played', () => {
    const text = [
      code('Amy Lee', [1], { at: NOON + 1 }),
      `> ${code('ａｍｙ　ｌｅｅ', [1, 2])}`,
      `${code('AmyLee', [])} OK${code('王 芳', [1, 5]).toLowerCase()}`,
      code('王芳', [0], { list: NATURE, at: NOON - 1 }).replace(/.{20}/g, '$&\r\n> '),
      code('王芳', [], { lesson: 'Lesson 2', at: NOON - 2 }),
    ].join('\n')
    const { results, unread } = findHomework(text)
    const [unit, nature, lesson] = tables(results, [LIST, NATURE], ['王芳', 'Zed'])
    expect(unread).toEqual([])
    expect(unit.rows.map(({ result }) => [result.pupil, result.missed])).toEqual([
      ['王 芳', 2],
      ['Amy Lee', 1],
    ])
    expect(unit).toMatchObject({ absent: ['Zed'], strangers: ['Amy Lee'] })
    expect(unit.hardest).toEqual([
      [LIST.entries[1], 2],
      [LIST.entries[5], 1],
    ])
    expect([nature.title, lesson.lesson]).toEqual(['山水', 'Lesson 2'])
  })

  test('reports each broken code once, but not the quoted start of a whole one', () => {
    const [whole, cut, changed] = ['A', 'B', 'C'].map((name) => code(name, [1]))
    const altered = changed.replace(/(.{30})(.)/, (_, start, one) => start + (one === '2' ? '3' : '2'))
    const newer = writeCode({ ...resultFormat, version: 2 }, result('D'))
    const lines = [
      `「${whole.slice(0, 40)}…」`,
      whole,
      'B:',
      cut.slice(0, 50),
      'C:',
      altered,
      altered,
      newer,
      'E:',
      cut.slice(9),
    ]
    expect(findHomework(lines.join('\n')).unread).toMatchObject([
      { line: 4, reason: 'cut-short', text: `B: ${cut.slice(0, 12)}…` },
      { line: 6, reason: 'altered' },
      { line: 8, reason: 'newer-version' },
      { line: 10, reason: 'cut-short' },
    ])
  })

  test('is not seen in words that happen to spell the opening', async () => {
    expect((await openText(MODES, 'all,全部\nk hw,作业\nbell k,hw')).type).toBe('words')
  })

  test('of too many codes is refused', () => {
    expect(() => findHomework('LLKHW10\n'.repeat(MOST_CODES + 1))).toThrow(/more than 10000/)
  })
})

test('a roster is read without its numbers and headings', () => {
  expect(
    readRoster('学号\t姓名\n01\t王 芳\n2. Amy  Lee\n③李雷、韩梅梅，张三 李四\namy lee\n\n李雷2'),
  ).toEqual([...['王 芳', 'Amy Lee', '李雷', '韩梅梅', '张三', '李四', '李雷2']])
})

test('names stay text in the spreadsheet', () => {
  const [table] = tables([result('=1+1', [0, 1], { list: NATURE })], [NATURE], ['007'])
  expect(tableToCsv(table, table, { headings: ['Name'], absent: 'Absent', remarkOn: () => '' })).toBe(
    '\ufeffName\r\n"\t=1+1",山水,,2026-03-01,2,4,4,2,"山 / 水",\r\n"\t007",山水,,,,,,,,Absent\r\n',
  )
})

test('a full class book lets the oldest go', () => {
  const results = upTo(MOST_RESULTS + 1).map((at) => ({
    ...result('x', [], { list: NATURE }),
    pupil: `p${at}`,
    at,
  }))
  const kept = joinBooks(EMPTY_BOOK, { results, roster: [] }).results
  expect([kept.length, kept.at(-1).pupil]).toEqual([MOST_RESULTS, 'p1'])
})

test('backups carry both, and merge them in either order, also where the list has another id', () => {
  const dataOf = (id, at) => ({
    ...NOTHING,
    lists: [{ ...NATURE, id }],
    practice: { [id]: withTry({}, { round: id, at: NOON, right: [], missed: [NATURE.entries[at]] }) },
    classBook: { results: [result('Bo', [at], { at: NOON + at }), result(id)], roster: [id] },
  })
  const both = [dataOf('here', 0), dataOf('there', 1)].map(
    (data) => readBackup(MODES, writeBackup(MODES, backupOf(data))).players[0],
  )
  for (const [ours, theirs] of [both, both.toReversed()]) {
    const { lists, practice, classBook } = merge(MODES, ours, theirs)
    expect(tallyOf(NATURE.entries, practice[lists[0].id], {}).missed).toEqual(NATURE.entries.slice(0, 2))
    expect(classBook.results.map(({ pupil, at }) => `${pupil} ${at - NOON}`).sort()).toEqual([
      'Bo 1',
      'here 0',
      'there 0',
    ])
    expect(classBook.roster.toSorted()).toEqual(['here', 'there'])
  }
})

// Players have texts like these. The fixtures never change, and neither does what they mean.
describe('version 1', () => {
  test('of results, in a chat with the list’s own code', async () => {
    const { results, unread, lists } = await openFile(MODES, fixture('homework-v1.txt'))
    const [{ rows }] = tables(results, [NATURE])
    expect(
      rows.map(({ result, words }) => [result.pupil, dateOf(result), result.learned, words.join(' ')]).sort(),
    ).toEqual([
      ['Amy Lee', '2026-03-01', 4, ''],
      ['王小明', '2026-03-02', 2, '水,water 茶,tea'],
    ])
    expect(unread).toMatchObject([{ line: 17, reason: 'cut-short' }])
    expect(lists).toMatchObject([{ words: results[0].words }])
  })

  test('of the class book and the record', () => {
    const book = decode(classBookFormat, String(fixture('class-v1.json')))
    expect(tables(book.results, [NATURE], book.roster)).toMatchObject([
      { absent: ['李雷'], hardest: [[['水', 'water'], 1]] },
    ])
    const { nature } = decode(practiceFormat, String(fixture('practice-v1.json')))
    expect(tallyOf(NATURE.entries, nature, {})).toMatchObject({
      at: NOON,
      practised: 2,
      missed: [['水', 'water']],
    })
  })
})

describe('mutated', () => {
  test('results under a correct checksum are refused with a code, or can be shown and kept', () =>
    fuzz({
      samples: [result('王小明', upTo(5), { lesson: 'One' }), result('A')].map(resultFormat.write),
      mutate: mutateBytes,
      runs: 400,
      parse(bytes) {
        const read = resultFormat.read(bytes, 1)
        expect(findCode(resultFormat, writeCode(resultFormat, read))).toEqual(read)
        expect(dateOf(tables([read])[0].rows[0].result)).toMatch(/^\d{4}-\d\d-\d\d$/)
      },
    }))

  test('chats never give a result that was not sent', () => {
    const chat = String(fixture('homework-v1.txt'))
    const sent = findHomework(chat).results
    return fuzz({
      samples: [chat],
      mutate: mutateText,
      runs: 200,
      async parse(text) {
        const { results = [] } = await openText(MODES, text)
        expect(sent).toEqual(expect.arrayContaining(results))
      },
    })
  })

  test.for([
    ['class', classBookFormat],
    ['practice', practiceFormat],
  ])('%s data is refused with a code, or can be stored again', ([name, format]) =>
    fuzz({
      samples: [String(fixture(`${name}-v1.json`))],
      mutate: mutateJson,
      runs: 200,
      parse(text) {
        const value = decode(format, text)
        expect(() => decode(format, encode(format, value))).not.toThrow()
      },
    }),
  )
})
