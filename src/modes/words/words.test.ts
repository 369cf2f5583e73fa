import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { saveFormat } from '../../formats/save.ts'
import { decode, encode } from '../../formats/versioned.ts'
import { guessLanguages, PINYIN } from '../../formats/words/language.ts'
import { lessonsOf } from '../../game/lessons.ts'
import { isBeingIntroduced, performIn, reshuffleRun } from '../../game/run.ts'
import { followSolutionFor } from '../../game/testing/games.ts'
import { inOrderOfNeed, pickRound, sideKey } from '../../game/word-choice.ts'
import { afterRound, entryKey } from '../../game/word-list.ts'
import { countTiles } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import { startRun } from '../modes.ts'
import { builtInLists } from './lists.ts'
import { packedLayout, spacedLayout, wordsStage } from './round.ts'
import { answersOf, sideShown, withResult } from './words.ts'

const ENTRIES = [
  ['山', 'mountain'],
  ['水', 'water'],
  ['火', 'fire'],
  ['茶', 'tea'],
]
const list = { id: 'own', name: 'Own', entries: ENTRIES }
const upTo = (count) => (round) => round.length <= count

function roundOf(progress = {}) {
  return startRun(
    'id',
    wordsStage({ list, entries: ENTRIES, layout: spacedLayout(4, 4), progress, timed: false, seed: 's' }),
  )
}

function sidesOn({ stage, game }) {
  const { board, tiles } = game.state.position
  return board.cells.flatMap((kind, place) => (kind > 0 ? [sideShown(stage, kind, tiles[place])] : [])).sort()
}

describe('a round', () => {
  test('shows each side once, after a reshuffle and a reload too', () => {
    const run = reshuffleRun(performIn(roundOf(), { type: 'resume' }))
    expect(sidesOn(run)).toEqual(ENTRIES.flat().sort())
    expect(decode(saveFormat(run.mode), encode(saveFormat(run.mode), { run, savedAt: 0 })).run).toEqual(run)
  })

  test('begins with cards only when a word is new', () => {
    const seen = Object.fromEntries(ENTRIES.map((entry) => [entryKey(entry), [2, 0]]))
    expect([roundOf(), roundOf(seen)].map(isBeingIntroduced)).toEqual([true, false])
  })

  test('never holds two words that share a side', () => {
    const entries = [
      ['他', 'tā'],
      ['她', 'tā'],
      ['茶', 'Tea'],
      ['tea', '茶叶'],
      ['３', 'three'],
      ['3', '三'],
      ['水', 'water'],
    ]
    expect(pickRound(entries, upTo(24)).map(([front]) => front)).toEqual(['他', '茶', '３', '水'])
    const side = fc.constantFrom(...'abcdefgABC')
    fc.assert(
      fc.property(fc.array(fc.tuple(side, side)), (any) => {
        const sides = pickRound(any, upTo(24)).flatMap((entry) => [...new Set(entry.map(sideKey))])
        expect(new Set(sides).size).toBe(sides.length)
      }),
      { seed: 1 },
    )
  })

  test('counts a mismatch and a hint as missed, and brings those words back first', () => {
    const begun = performIn(roundOf(), { type: 'resume' })
    const { cells } = begun.game.start
    const mistaken = performIn(begun, { type: 'miss', pair: [cells.indexOf(3), cells.indexOf(1)] })
    const hinted = performIn(mistaken, { type: 'hint', pair: [cells.indexOf(4), cells.lastIndexOf(4)] })
    const result = answersOf(begun.stage, followSolutionFor(hinted).game.state)
    expect(result).toEqual({ missed: ENTRIES.slice(2), right: ENTRIES.slice(0, 2), unanswered: [] })

    const longer = [...ENTRIES, ['人', 'person']]
    const fronts = (day) =>
      inOrderOfNeed(longer, withResult({}, result, 100), day)
        .map(([front]) => front)
        .join('')
    expect([fronts(100), fronts(101), fronts(103)]).toEqual(['火茶人山水', '火茶人山水', '火茶山水人'])
  })
})

test.each([
  ['new and right', undefined, false, [2, 10]],
  ['missed', [5, 1], true, [0, 10]],
  ['right after a miss, so due tomorrow', [0, 10], false, [1, 10]],
  ['right before it is due', [3, 9], false, [3, 9]],
  ['right when due', [3, 3], false, [4, 10]],
])('a word that is %s', (_case, standing, missed, expected) => {
  expect(afterRound(standing, missed, 10)).toEqual(expected)
})

test('layouts have two places a pair, and in a spaced one every two tiles link', () => {
  for (let pairs = 1; pairs <= 24; pairs++) {
    for (let rows = 2; rows <= 7; rows++) {
      expect(countTiles(packedLayout(pairs, rows))).toBe(pairs * 2)
      expect(openPairs(spacedLayout(pairs, rows))).toHaveLength(pairs * (pairs * 2 - 1))
    }
  }
})

test.each([
  ['en', '马', '画蛇'],
  ['zh-Hant', '馬', '畫蛇'],
])('the built-in lists in %s', (language, horse, snake) => {
  const lists = Object.fromEntries(
    builtInLists(language).map(({ id, entries }) => [id.replace('built-in-', ''), entries]),
  )
  const sizes = Object.entries(lists).map(([id, entries]) => [id, new Set(entries.map(entryKey)).size])
  expect(Object.fromEntries(sizes)).toEqual({ pinyin: 200, english: 200, idioms: 60, times: 45 })
  expect(lists.pinyin).toContainEqual([horse, 'mǎ'])
  expect(lists.english).toContainEqual([horse, 'horse'])
  expect(lists.idioms).toContainEqual([snake, '添足'])
  expect(lists.times).toContainEqual(['7×8', '56'])
})

test.each([
  ['english', ['zh', 'en'], 'Animals', '牛羊马狗猫鸟鱼虫鸡猪龙虎兔'],
  ['pinyin', ['zh', PINYIN], 'Numbers', '一二三四五六七八九十'],
  ['idioms', ['zh', 'zh'], 'Numbers', '一帆三言五颜七上九牛十全千军百发四面'],
  ['times', ['', ''], 'Times 4', '1×42×43×44×4'],
])('the built-in list %s has its languages and lessons', (id, languages, name, fronts) => {
  const builtIn = builtInLists('en').find((each) => each.id === `built-in-${id}`)
  expect(guessLanguages(builtIn.entries)).toEqual(languages)
  const { entries } = lessonsOf(builtIn).find((lesson) => lesson.name === name)
  expect(entries.map(([front]) => front).join('')).toBe(fronts)
})
