import { identityOf, wordsMark } from '../../game/list-edition.ts'
import { type Entry, sideText, type WordList } from '../../game/word-list.ts'
import { csvCell } from '../words/export.ts'
import { lessonAlone } from '../words/giving.ts'
import { type ClassBook, latestBy } from './class-book.ts'
import { finderIn } from './prints.ts'
import { dateOf, lessonTitle, pupilKey, type Result, shortMark } from './result.ts'

/** The results for one list or lesson. */
export interface Assignment {
  readonly key: string
  /** `null` if it is not on this device. */
  readonly list: WordList | null
  readonly title: string
  readonly lesson: string
  /** All that were sent for it, the latest first. A pupil with two copies of the list may have two. */
  readonly results: readonly Result[]
  /** For each, the words among which its prints were made. */
  readonly among: ReadonlyMap<Result, readonly Entry[]>
}

/** What a pupil was given. */
interface Given {
  readonly list: WordList
  /** The lesson, if it was handed out as a list of its own. */
  readonly alone?: { readonly name: string; readonly entries: readonly Entry[] }
}

function lessonsAlone(list: WordList): (readonly [identity: string, given: Given])[] {
  const edition = list.edition ?? { of: list.id, number: 0, past: [], firstId: '' }
  return (list.lessons ?? []).map(({ name }, at) => {
    const lesson = lessonAlone({ ...list, edition }, at)
    return [lesson.edition!.of, { list, alone: { name, entries: lesson.entries } }]
  })
}

function wordsOver({ edition, entries }: WordList): string[] {
  return [...(edition ? [...edition.past, edition.marks[0]] : []), wordsMark({ entries })]
}

/** By its identity, or else by words that it has had. Each way is worked out only if it is needed. */
function givenFinder(lists: readonly WordList[]): (result: Result) => Given | undefined {
  function index(
    make: (list: WordList) => (readonly [string, Given])[],
  ): (mark: number) => Given | undefined {
    let marks: Map<number, Given> | undefined
    return (mark) => {
      marks ??= new Map(lists.flatMap(make).map(([text, given]) => [shortMark(text), given]))
      return marks.get(mark)
    }
  }
  const byIdentity = index((list) => [[identityOf(list), { list }]])
  const byLesson = index(lessonsAlone)
  const byWords = index((list) => wordsOver(list).map((mark) => [mark, { list }]))
  return ({ list, words }) => byIdentity(list) ?? byLesson(list) ?? byWords(words)
}

type Gathering = Assignment & { results: Result[]; among: Map<Result, readonly Entry[]> }

/** The one with the latest result first. `results` must be in that order too. */
export function assignmentsOf(results: readonly Result[], lists: readonly WordList[]): Assignment[] {
  const givenFor = givenFinder(lists)
  /** Lists that are not here are one if they have the same identity or the same words. */
  const [byIdentity, byWords] = [new Map<number, string>(), new Map<number, string>()]
  const assignments = new Map<string, Gathering>()
  for (const result of results) {
    const { list = null, alone } = givenFor(result) ?? {}
    const id = list?.id ?? byIdentity.get(result.list) ?? byWords.get(result.words) ?? `#${result.list}`
    if (!list) {
      byIdentity.set(result.list, id)
      byWords.set(result.words, id)
    }
    const lesson = alone ? lessonTitle(alone.name) : result.lesson
    const key = `${id}/${lesson}`
    const title = list?.name ?? result.title
    const assignment: Gathering = assignments.get(key) ?? {
      key,
      list,
      title,
      lesson,
      results: [],
      among: new Map(),
    }
    assignment.results.push(result)
    if (list) assignment.among.set(result, (alone ?? list).entries)
    assignments.set(key, assignment)
  }
  return [...assignments.values()]
}

export interface Row {
  readonly result: Result
  /** Those of the missed words that can be named. */
  readonly words: readonly Entry[]
}

export interface ClassTable {
  /** Each pupil once: in the roster's order, and then by name. */
  readonly rows: readonly Row[]
  /** Those on the roster who have sent nothing. */
  readonly absent: readonly string[]
  /** The names in `rows` that are not on the roster, if there is one. */
  readonly strangers: readonly string[]
  /** With how many pupils missed each, the most first. */
  readonly hardest: readonly (readonly [word: Entry, pupils: number])[]
}

export function tableOf({ list, results, among }: Assignment, roster: ClassBook['roster']): ClassTable {
  const finders = new Map([...new Set(among.values())].map((entries) => [entries, finderIn(entries)]))
  const find = (result: Result): Entry[] => finders.get(among.get(result) ?? [])?.(result.prints) ?? []
  const order = new Map(list?.entries.map((entry, at) => [entry, at]))
  const inOrder = (a: Entry, b: Entry): number => order.get(a)! - order.get(b)!
  const places = new Map(roster.map((name, at) => [pupilKey(name), at]))
  const placeOf = (key: string): number => places.get(key) ?? roster.length
  const rows = latestBy(results, ({ pupil }) => pupilKey(pupil))
    .map((result) => ({ result, key: pupilKey(result.pupil), words: find(result).sort(inOrder) }))
    .sort((a, b) => placeOf(a.key) - placeOf(b.key) || a.key.localeCompare(b.key, 'zh', { numeric: true }))
  const counts = new Map<Entry, number>()
  for (const word of rows.flatMap(({ words }) => words)) counts.set(word, (counts.get(word) ?? 0) + 1)
  const present = new Set(rows.map(({ key }) => key))
  return {
    rows,
    absent: roster.filter((name) => !present.has(pupilKey(name))),
    strangers: rows
      .filter(({ key }) => places.size > 0 && !places.has(key))
      .map(({ result }) => result.pupil),
    hardest: [...counts].sort((a, b) => b[1] - a[1] || inOrder(a[0], b[0])),
  }
}

export interface SheetWords {
  /** For the name, list, lesson, day, learned, practised, total, missed, the missed words and a remark. */
  readonly headings: readonly string[]
  readonly absent: string
  remarkOn(row: Row): string
}

/** For Excel. Counts and days are numbers and dates there; whatever a pupil typed stays text. */
export function tableToCsv({ title, lesson }: Assignment, table: ClassTable, words: SheetWords): string {
  const texts = (...cells: readonly string[]): string[] => cells.map((cell) => csvCell(cell, false))
  const handedIn = table.rows.map((row) => {
    const { pupil, learned, practised, total, missed } = row.result
    const named = row.words.map(([front]) => sideText(front)).join(' / ')
    const figures = [dateOf(row.result), learned, practised, total, missed]
    return [...texts(pupil, title, lesson), ...figures, ...texts(named, words.remarkOn(row))]
  })
  const absent = table.absent.map((name) => texts(name, title, lesson, ...Array(6).fill(''), words.absent))
  return `\ufeff${[texts(...words.headings), ...handedIn, ...absent].map((cells) => `${cells.join(',')}\r\n`).join('')}`
}
