import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tick } from '../../game/game.ts'
import { NO_HISTORY, noteEnd } from '../../game/history.ts'
import { ENDED_REMEMBERED, enterHero, enterOriginal, NO_RECORDS, recordBoard } from '../../game/records.ts'
import { performIn } from '../../game/run.ts'
import { followSolutionFor } from '../../game/testing/games.ts'
import { boardsIn } from '../../game/totals.ts'
import { classicStage } from '../../modes/classic.ts'
import { MODES, startRun } from '../../modes/modes.ts'
import { MOST_GAMES } from '../save.ts'
import { LONE_PLAYER } from '../stored.ts'
import { NOTHING, readBackup, writeBackup } from './backup.ts'
import { matchPlayers, merge, mergeGames } from './merge.ts'
import { backupOf } from './testing/data.ts'

const early = followSolutionFor(startRun('a', classicStage('easy', 1)), 1, 500)
const late = followSolutionFor(early, 2, 500)
const over = performIn(late, { type: 'give-up' })
const other = startRun('b', classicStage('easy', 1))
const otherOver = performIn(other, { type: 'give-up' })

const saved = (run, savedAt = 5) => ({ run, savedAt })
const playing = (run, savedAt = 5) => ({ ...NOTHING, games: [saved(run, savedAt)] })
const withRecords = (records) => ({ ...NOTHING, records: { ...NO_RECORDS, ...records } })
const endedRuns = (count, from) => Array.from({ length: count }, (_, at) => [`${from}/${at}`, from + at])
const tally = (played) => ({ played, won: 0, streak: 0, bestStreak: 0, bestScore: 0, bestPace: 0 })
const ledger = (played) => ({ modes: { free: tally(played) }, days: {} })

// Few values, so that the two sides often collide.
const small = fc.integer({ min: 1, max: 3 })
const name = fc.constantFrom('', 'Bo')
const key = fc.constantFrom('a', 'b', 'toString', 'daily/2030-01-01')
const keyed = (value) => fc.dictionary(key, value, { noNullPrototype: true })
const hero = fc.record({ id: fc.nat(15).map(String), name, level: small, score: small, date: small })
const list = fc.record({ id: key, name, entries: fc.array(fc.tuple(name, name), { maxLength: 1 }) })
const anyData = fc.record({
  records: fc.record({
    heroes: keyed(fc.array(hero, { maxLength: 25, size: 'max' }).map((all) => all.reduce(enterHero, []))),
    reached: keyed(small),
    clears: keyed(fc.record({ id: name, ms: small, stars: small, date: small })),
    lastName: name,
    originals: fc.array(fc.record({ name, level: small })).map((all) => all.reduce(enterOriginal, [])),
    ended: fc.record({
      classic: fc.constantFrom([], [['a', 2]], endedRuns(60, 1), endedRuns(ENDED_REMEMBERED, 2)),
    }),
  }),
  history: fc.record({
    tries: keyed(keyed(fc.record({ count: small, helped: fc.boolean(), last: name }))),
    ends: fc.dictionary(fc.constantFrom('c', 'toString'), fc.tuple(small, small, small), {
      noNullPrototype: true,
    }),
  }),
  settings: keyed(fc.oneof(name, fc.boolean())),
  statistics: keyed(small.map(ledger)),
  lists: fc.uniqueArray(list, { selector: ({ id }) => id }),
  learning: keyed(keyed(fc.tuple(small, small))),
  practice: keyed(keyed(fc.tuple(small, small, name, fc.boolean()))),
  classBook: fc.constant(NOTHING.classBook),
  games: fc.array(fc.record({ run: fc.constantFrom(early, late, over, other, otherOver), savedAt: small }), {
    maxLength: 1,
  }),
})

const written = (data) => writeBackup(MODES, backupOf(data))

function forAnyTwo(check): void {
  fc.assert(fc.property(anyData, anyData, check), { seed: 7, numRuns: 100 })
}

test('a second import changes nothing, and nor does a browser’s own backup', () => {
  forAnyTwo((ours, theirs) => {
    const once = merge(MODES, ours, theirs)
    expect(written(merge(MODES, once, theirs))).toBe(written(once))
    expect(written(merge(MODES, once, ours))).toBe(written(once))
    expect(written(merge(MODES, once, readBackup(MODES, written(once)).players[0]))).toBe(written(once))
  })
})

test('nothing of either side is lost or made worse', () => {
  forAnyTwo((ours, theirs) => {
    const merged = merge(MODES, ours, theirs)
    expect(merged.settings).toMatchObject(ours.settings)
    expect(merged.lists).toEqual(expect.arrayContaining(ours.lists))
    for (const { records, statistics, lists } of [ours, theirs]) {
      for (const { entries } of lists)
        expect(merged.lists.map((each) => each.entries)).toContainEqual(entries)
      expect(Object.keys(merged.records.clears)).toEqual(expect.arrayContaining(Object.keys(records.clears)))
      expect(merged.records.originals).toEqual(expect.arrayContaining(records.originals))
      for (const [board, heroes] of Object.entries(records.heroes))
        expect(heroes.filter(({ score }, rank) => merged.records.heroes[board][rank].score < score)).toEqual(
          [],
        )
      for (const [board, level] of Object.entries(records.reached))
        expect(merged.records.reached[board]).toBeGreaterThanOrEqual(level)
      for (const [browser, each] of Object.entries(statistics))
        expect(boardsIn(merged.statistics[browser])).toBeGreaterThanOrEqual(boardsIn(each))
    }
  })
})

test.each([0, 1])(
  'the better clear counts, but of a Daily board the earlier, unless it has %i stars and so fewer',
  (stars) => {
    const [first, better] = [
      { id: 'a', ms: 9, stars, date: 1 },
      { id: 'b', ms: 5, stars: 1, date: 2 },
    ]
    const [a, b] = [first, better].map((clear) =>
      withRecords({ clears: { 'daily/x': clear, 'endgame/1': clear } }),
    )
    for (const { records } of [merge(MODES, a, b), merge(MODES, b, a)])
      expect(records.clears).toEqual({ 'daily/x': stars ? first : better, 'endgame/1': better })
  },
)

test('ledgers are never added up, and settings made here stay', () => {
  const ours = {
    ...NOTHING,
    statistics: { desk: ledger(5), phone: ledger(1) },
    settings: { numerals: false },
  }
  const theirs = {
    ...NOTHING,
    statistics: { desk: ledger(2), phone: ledger(3) },
    settings: { numerals: true, theme: 'dark' },
  }
  expect(merge(MODES, ours, theirs)).toMatchObject({
    statistics: { desk: ledger(5), phone: ledger(3) },
    settings: { numerals: false, theme: 'dark' },
  })
})

test('a word stands where it stood on the later day', () => {
  const ours = { ...NOTHING, learning: { list: { a: [5, 10], b: [1, 30] } } }
  const theirs = { ...NOTHING, learning: { list: { a: [0, 20], b: [4, 20], c: [2, 20] } } }
  expect(merge(MODES, ours, theirs).learning).toEqual({ list: { a: [0, 20], b: [1, 30], c: [2, 20] } })
})

test('a list edited on two devices is kept twice, however often they trade backups', () => {
  const edited = (back) => ({ ...NOTHING, lists: [{ id: 'x', name: 'Nature', entries: [['山', back]] }] })
  const desk = merge(MODES, edited('hill'), { ...edited('peak'), learning: { x: { a: [2, 1] } } })
  expect(desk.lists.map((each) => [each.name, each.entries[0][1]])).toEqual([
    ['Nature', 'hill'],
    ['Nature (2)', 'peak'],
  ])
  expect(desk.learning).toEqual({ [desk.lists[1].id]: { a: [2, 1] } })
  const phone = merge(MODES, edited('peak'), desk)
  expect([phone.lists.length, merge(MODES, desk, phone).lists.length]).toEqual([2, 2])
})

const endedAt = (run) => ({ ...NOTHING, history: noteEnd(NO_HISTORY, run) })
const earlyOver = performIn(early, { type: 'give-up' })
const idled = performIn({ ...early, game: tick(early.game, 30_000) }, { type: 'pause' })
const crowd = Array.from({ length: MOST_GAMES }, (_, at) => ({ ...other, id: `b${at}` }))

test.each([
  ['no game here', NOTHING, early, 'new', [early]],
  ['the same run, earlier here but saved later', playing(early, 9), late, 'further', [late]],
  ['the same run, with fewer pairs here in more time', playing(idled), late, 'further', [late]],
  ['the same run, later here', playing(late, 1), early, 'already-here', [late]],
  ['the same run, played on and finished there', playing(early), over, 'finished', []],
  ['the same run, played on here and finished there', playing(late), earlyOver, 'finished', [late]],
  ['the same run, ended there just as it stands here', playing(early), earlyOver, 'finished', [early]],
  ['the same run, finished here', playing(over), early, 'finished', [over]],
  ['the same run, ended here and played on there', endedAt(earlyOver), late, 'new', [late]],
  ['the same run, finished and left here', endedAt(over), late, 'finished', []],
  [
    'the same run, finished in an earlier release',
    withRecords(recordBoard(NO_RECORDS, over, 1)),
    early,
    'finished',
    [],
  ],
  ['a run finished there', NOTHING, over, 'finished', []],
  ['another game under way here', playing(other), early, 'new', [other, early]],
  [
    'as many games here as are kept',
    { ...NOTHING, games: crowd.map((run) => saved(run)) },
    early,
    'no-room',
    crowd,
  ],
  [
    'a run older than any remembered',
    withRecords({ ended: { classic: endedRuns(ENDED_REMEMBERED, 6) } }),
    early,
    'too-old',
    [],
  ],
])('saved games: %s', (_, ours, run, fate, kept) => {
  const { fates, games } = mergeGames(ours, playing(run))
  expect([fates, games.map((save) => save.run)]).toEqual([[fate], kept])
})

const named = (id, more = {}) => ({
  ...NOTHING,
  player: { ...LONE_PLAYER, id, name: 'Anna', isFirst: false, ...more },
})
const first = (id, statistics = {}) => ({ ...named(id, { isFirst: true }), statistics })
const [DESK, PHONE] = [{ desk: ledger(1) }, { phone: ledger(1) }]

test.each([
  ['two who play alone are one', [first('', DESK)], [first('', PHONE)], ['=']],
  [
    'an unused device takes the first player as its own',
    [first('')],
    [first('a', PHONE), named('b')],
    ['?', '+'],
  ],
  ['a stranger is not mixed with whoever plays here', [first('', DESK)], [first('a', PHONE)], ['+']],
  [
    'nor is an unnamed stranger with the first of several',
    [first('a', DESK), named('b')],
    [first('', PHONE)],
    ['+'],
  ],
  [
    'a backup from before there were players goes to the first',
    [first('a', DESK), named('b')],
    [first('', DESK)],
    ['?a'],
  ],
  [
    'ids decide, and neither names nor order',
    [first('a'), named('b')],
    [first('b'), named('c'), named('a')],
    ['=b', '+', '=a'],
  ],
  ['an earlier choice is remembered', [named('a', { aliases: ['x'] })], [named('x')], ['=a']],
  ['two never become one', [named('a', { aliases: ['x'] })], [named('x'), named('a')], ['+', '=a']],
])('players: %s', (_, ours, theirs, expected) => {
  const shown = ({ player, isCertain }) => (player ? (isCertain ? '=' : '?') + player.id : '+')
  expect(matchPlayers(ours, theirs).map(shown)).toEqual(expected)
})
