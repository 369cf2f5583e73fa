import { expect, test } from 'vitest'
import { triesAt } from '../game/history.ts'
import { shownSeconds } from '../game/state.ts'
import { entryKey } from '../game/word-list.ts'
import { classic } from '../modes/classic.ts'
import { MODES } from '../modes/modes.ts'
import { matchesFormat } from '../modes/versus/format.ts'
import { pairsOf } from '../modes/versus/match.ts'
import { countTiles } from '../rules/board.ts'
import { backupFormat } from './backup/backup.ts'
import { backupOf, fixture } from './backup/testing/data.ts'
import { findCode } from './code.ts'
import { saveFormat, sequelFormat, stampOf, withSequel } from './save.ts'
import {
  historyFormat,
  learningFormat,
  recordsFormat,
  rosterFormat,
  settingsFormat,
  statisticsFormat,
  wordListsFormat,
} from './stored.ts'
import { decode } from './versioned.ts'
import { listFormat } from './words/list-code.ts'

// Players have files like these. The fixtures never change, and neither does what they mean.

const read = (format, name) => decode(format, String(fixture(`${name}-v1.json`)))

const date = Date.UTC(2026, 2, 1, 12)
const entries = [
  ['山', 'mountain'],
  ['水', 'water'],
  ['月', 'moon'],
  ['茶', 'tea'],
]

const PARTS = {
  records: {
    heroes: {
      'classic-normal': [
        { id: 'a', name: '李清照', level: 4, score: 150, date },
        { id: 'b', name: '', level: 1, score: 12, date, jumpKey: true },
      ],
    },
    reached: { 'classic-normal': 4 },
    clears: {
      'journey/1': { id: 'c', ms: 41_000, stars: 3, date },
      'daily/2026-02-28': { id: 'd', ms: 95_000, stars: 1, date },
      'endgame/1': { id: 'e', ms: 20_000, stars: 0, date },
      'free/6x4/6/none': { id: 'f', ms: 15_000, stars: 0, date },
    },
    lastName: '李清照',
    originals: [{ name: '连连高手', level: 7 }],
    ended: {
      classic: [
        ['a', date],
        ['b', date],
      ],
    },
  },
  settings: { difficulty: 'hard', musicVolume: 0.4, numerals: true },
  statistics: {
    desk: {
      modes: { classic: { played: 5, won: 3, streak: 0, bestStreak: 3, bestScore: 150, bestPace: 1400 } },
      days: { '2026-03-01': [162, 260_000] },
    },
  },
  lists: [{ id: 'nature', name: '山水', entries }],
  learning: { nature: { [entryKey(entries[0])]: [2, 20_513], [entryKey(entries[1])]: [0, 20_512] } },
}

const PLAYERS = [
  { id: 'k3x9a1mz0q', name: '奶奶', tile: 4, isFirst: true, aliases: [] },
  { id: 'p7d2c8vb5e', name: 'Bo', tile: 9, isFirst: false, aliases: ['w1w2w3w4w5'] },
]

const SAVES = {
  classic: {
    stage: { difficulty: 'hard', level: 2 },
    tiles: 80,
    score: 2,
    seconds: 56,
    hints: 1,
    shuffles: 1,
  },
  arcade: { stage: { size: '12x7', level: 2 }, tiles: 80, score: 22, seconds: 161, hints: 4, shuffles: 2 },
  journey: { stage: { level: 2 }, tiles: 22, score: 2, seconds: 89, hints: 3, shuffles: 2 },
  daily: { stage: { date: '2026-03-01' }, tiles: 104, score: 2, seconds: 211, hints: 3, shuffles: 3 },
  endgame: { stage: { level: 2 }, tiles: 10, score: 2, seconds: null, shuffles: 0 },
  free: { stage: { slide: 'left', seed: 'plum' }, tiles: 22, score: 1, seconds: null, hints: null },
  words: { stage: { listId: 'nature', entries }, tiles: 4, score: 2, seconds: 27 },
  challenge: { stage: { rival: '小明', ghost: [900, 2000, 3500] }, tiles: 2, score: 2, seconds: null },
}

test.each([
  ['records', recordsFormat],
  ['settings', settingsFormat],
  ['statistics', statisticsFormat],
  ['lists', wordListsFormat],
  ['learning', learningFormat],
])('version 1 of %s', (name, format) => {
  expect(read(format, name)).toEqual(PARTS[name])
})

test('version 1 of the players', () => {
  expect(read(rosterFormat, 'players')).toEqual({ players: PLAYERS, current: 'p7d2c8vb5e' })
})

test('version 1 of the history, whose tries are found by their deal', () => {
  const history = read(historyFormat, 'history')
  const { run } = read(saveFormat(MODES.get('endgame')), 'save-endgame')
  expect(triesAt(history, run)).toEqual({ count: 2, helped: true, last: 'second' })
  expect(history.ends).toEqual({ first: [2, 0, 1], second: [2, 0, 7], a: [4, 126, 24] })
})

/** Of the modes that the frozen backups do not have. */
const LATER_SAVES = {
  relax: { stage: { level: 3, seed: 'abc', linked: true }, tiles: 16, seconds: null, hints: null },
  versus: { stage: { rules: { slide: 'down' } }, tiles: 20, score: 2, seconds: null, hints: 0 },
}

test.each([...MODES.keys()])('version 1 of a save of %s', (mode) => {
  const { id, stage, game } = read(saveFormat(MODES.get(mode)), `save-${mode}`).run
  const { position, rules, hints, shuffles, paused, elapsed } = game.state
  const seconds = rules.clock && shownSeconds(game.state)
  expect([id, stage.mode, paused, elapsed]).toEqual([`${mode}-run`, mode, true, 3000])
  expect({
    stage,
    tiles: countTiles(position.board),
    score: position.score,
    seconds,
    hints,
    shuffles,
  }).toMatchObject(SAVES[mode] ?? LATER_SAVES[mode])
})

test('version 1 of the matches', () => {
  const [pictures, words] = read(matchesFormat, 'matches')
  expect(pictures).toMatchObject({
    setup: { seats: [{ name: '奶奶' }, { rival: 4 }], size: '8x6', slide: 'left', items: true },
    sides: [{ items: [] }, { items: [{ from: 0, at: 7000, state: 'coming' }] }],
    at: 5500,
  })
  expect(pictures.sides.map(pairsOf)).toEqual([5, 0])
  expect(words).toMatchObject({
    setup: { bestOf: 3, words: { entries } },
    round: 1,
    results: [{ winner: 1 }],
  })
  expect(words.results[0].missed.map(({ length }) => length)).toEqual([1, 0])
  expect(words.sides.map(pairsOf)).toEqual([0, 1])
})

test('version 1 of a sequel', () => {
  const [save, sequel] = [read(saveFormat(classic), 'save-classic'), read(sequelFormat, 'sequel')]
  expect(sequel.of).toBe(stampOf(save))
  expect(withSequel(save, sequel).run.game.state).toMatchObject({ elapsed: 4500, position: { score: 3 } })
})

test('version 1 of a backup', () => {
  const games = Object.keys(SAVES).map((mode) => read(saveFormat(MODES.get(mode)), `save-${mode}`))
  expect(read(backupFormat(MODES), 'backup')).toEqual(backupOf({ ...PARTS, games }, date))
})

test('version 2 of a backup', () => {
  const { savedAt, players } = decode(backupFormat(MODES), String(fixture('backup-v2.json')))
  const [alone] = read(backupFormat(MODES), 'backup').players
  expect([savedAt, players.map(({ player }) => player)]).toEqual([date, PLAYERS])
  expect(players[0]).toEqual({ ...alone, player: PLAYERS[0], settings: { ...PARTS.settings, theme: 'dark' } })
  expect(players[1].games.map(({ run }) => run.id)).toEqual(['bo-1', 'bo-2'])
  expect(players[1].history.ends).toEqual({ try: [1, 0, 0] })
})

test('version 1 of a word-list code', () => {
  expect(findCode(listFormat, String(fixture('words-v1.txt')))).toEqual({ name: '山水', entries })
})

test('version 2 of a word-list code', () => {
  expect(findCode(listFormat, String(fixture('words-v2.txt')))).toEqual({
    name: '山水',
    entries: [...entries, ['\ufffcart:cat\ufffccat', '猫']],
    lessons: [
      { name: '第一课', from: 0 },
      { name: '第二课', from: 2 },
    ],
    languages: ['zh', 'en'],
    edition: { of: 'k3j9x0q2mz', number: date / 1000, past: ['1x9k2jq7a'], firstId: 'handed-m6w7bm2l' },
  })
})
