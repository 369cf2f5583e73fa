import { describe, expect, test } from 'vitest'
import { parseBoard } from '../../formats/board-text.ts'
import { decode, encode } from '../../formats/versioned.ts'
import { countTiles, tilePlaces } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import { areNeighbours } from '../../solver/clearing.ts'
import { pick, seededRandom } from '../../solver/random.ts'
import { MAX_SEED_LENGTH } from '../free.ts'
import { startRun } from '../modes.ts'
import { newMatch, nextRound } from './boards.ts'
import { matchesFormat } from './format.ts'
import { coming, FREEZE_MS, icedPlaces, WARNING_MS, working } from './items.ts'
import { readVersusBoard, readVersusLink } from './link.ts'
import { bellAt, champion, ITEMS, pairsOf, person, resultOf, rival, SIZES, SLIDES } from './match.ts'
import { advance, judgePress, miss, takePair } from './referee.ts'
import { begun, play, unheard, wait, wordsOf } from './testing/play.ts'

const boardOf = (match, seat) => match.sides[seat].run.game.state.position.board
const stored = (match) => decode(matchesFormat, encode(matchesFormat, [match]))[0]
const withSide = (match, seat, change) => ({
  ...match,
  sides: match.sides.map((side, at) => (at === seat ? { ...side, ...change } : side)),
})

describe('rounds', () => {
  test.each(SIZES.flatMap((size) => SLIDES.map((slide) => [size, slide])))(
    '%s boards that slide %s stay mirror images under any play, and both can be won',
    (size, slide) => {
      for (const seed of 'ab') {
        let match = begun({ size, slide, seed })
        for (const seat of [0, 1]) expect(countTiles(boardOf(play(match, seat), seat))).toBe(0)
        const { cols } = boardOf(match, 0)
        const across = (place) => place + cols - 1 - 2 * (place % cols)
        const random = seededRandom(seed)
        while (countTiles(boardOf(match, 0)) > 2 && openPairs(boardOf(match, 0)).length > 0) {
          const pair = pick(openPairs(boardOf(match, 0)), random)
          match = takePair(takePair(match, 0, pair, unheard), 1, pair.map(across), unheard)
          const { cells } = boardOf(match, 0)
          expect(boardOf(match, 1).cells).toEqual(cells.map((_, place) => cells[across(place)]))
        }
      }
    },
  )

  test('a press counts only between the countdown and the end', () => {
    const match = begun()
    const outcomes = [newMatch(match.setup), match, play(match, 1)].map(
      (each) => judgePress(each, 0, null, 0).type,
    )
    expect(outcomes).toEqual(['nothing', 'select', 'nothing'])
  })

  test('at the bell most pairs win, and a draw is played again', () => {
    const match = play(play(begun(), 0, 2), 1, 2)
    const bell = bellAt(match.setup)
    expect(resultOf(advance(match, bell - 1, unheard))).toBeUndefined()
    expect(champion(advance(play(match, 1, 1), bell, unheard))).toBe(1)
    const drawn = wait(match, 1e6)
    expect([resultOf(drawn).winner, champion(drawn), drawn.at]).toEqual([null, -1, bell])
    expect(champion(play(wait(nextRound(drawn), 3000), 0))).toBe(0)
  })

  test.each([
    [3, [1, 1]],
    [3, [0, 1, 0]],
    [5, [0, 0, 1, 1, 1]],
  ])('best of %i is decided by the last of %j, each on a new board', (bestOf, winners) => {
    let match = begun({ bestOf, size: '6x4' })
    const boards = new Set()
    for (const [round, seat] of winners.entries()) {
      expect(champion(match)).toBe(-1)
      if (round > 0) match = wait(nextRound(match), 3000)
      boards.add(boardOf(match, 0).cells.join())
      match = play(match, seat)
    }
    expect([champion(match), boards.size]).toEqual([winners.at(-1), winners.length])
  })

  test.each([
    [1, 5],
    [4, 19],
  ])('a head start of %i fifths counts as %i pairs, and leaves a board that can be won', (fifths, pairs) => {
    const match = begun({ slide: 'left', seats: [person(), person('', fifths)] })
    expect([...match.sides.map(pairsOf), countTiles(boardOf(match, 1))]).toEqual([0, pairs, 48 - 2 * pairs])
    expect(play(match, 1).sides.map(pairsOf)).toEqual([0, 24])
  })

  test('a dead board is seen for a moment, and then reshuffles itself', () => {
    const start = begun()
    const stage = { ...start.sides[0].run.stage, board: parseBoard('A A B C\n. . C B'), solution: null }
    const dead = takePair(withSide(start, 0, { run: startRun('id', stage) }), 0, [0, 1], unheard)
    expect(openPairs(boardOf(wait(dead, 1000), 0))).toEqual([])
    const after = wait(dead, 2000)
    expect(after.sides[1]).toBe(start.sides[1])
    expect(countTiles(boardOf(play(after, 0), 0))).toBe(0)
  })
})

describe('items', () => {
  const send = (match, item) =>
    withSide(match, 1, {
      items: [
        ...match.sides[1].items,
        { item, from: 0, at: match.at + WARNING_MS, state: 'coming', tiles: [] },
      ],
    })
  const landed = (match, item) => wait(send(match, item), WARNING_MS)

  test('five quick pairs earn one, which is announced before it lands', () => {
    const seen = new Set()
    for (const seed of 'abcdefghijklmnopqrst') {
      const four = play(begun({ items: true, seed }), 0, 4)
      expect(four.sides.flatMap(({ items }) => items)).toEqual([])
      const match = play(four, 0, 1)
      const seat = match.sides.findIndex(coming)
      const { item } = coming(match.sides[seat])
      expect(seat).toBe(item === 'shield' ? 0 : 1)
      expect(wait(match, WARNING_MS - 1).sides).toBe(match.sides)
      expect(wait(match, WARNING_MS).sides[seat].items[0].state).toBe('landed')
      seen.add(item)
    }
    expect(seen).toEqual(new Set(ITEMS))
  })

  test('slow pairs earn none, and nor do quick ones with items off', () => {
    for (const match of [play(begun({ items: true }), 0, 12, 4000), play(begun(), 0, 12)])
      expect(match.sides.flatMap(({ items }) => items)).toEqual([])
  })

  test.each(['mist', 'ice', 'shuffle'])(
    '%s is over in five seconds, and the board can still be won',
    (item) => {
      for (const slide of SLIDES) {
        const before = play(begun({ slide }), 1, 3)
        const hit = landed(before, item)
        if (item === 'shuffle') expect(boardOf(hit, 1)).not.toEqual(boardOf(before, 1))
        else expect(working(hit.sides[1], item, hit.at)).toBeDefined()
        const after = wait(hit, 5000)
        expect(working(after.sides[1], item, after.at)).toBeUndefined()
        expect(champion(play(after, 1))).toBe(1)
      }
    },
  )

  test('ice closes a few tiles, and a pair beside one frees it', () => {
    const match = landed(begun(), 'ice')
    const [iced, board] = [icedPlaces(match.sides[1], match.at), boardOf(match, 1)]
    expect(iced.map((place) => judgePress(match, 1, null, place).type)).toEqual(Array(6).fill('closed'))
    const freed = (pair) => iced.filter((ice) => pair.some((place) => areNeighbours(board, place, ice)))
    const pair = openPairs(board).find(
      (each) => freed(each).length > 0 && !each.some((at) => iced.includes(at)),
    )
    expect(icedPlaces(takePair(match, 1, pair, unheard).sides[1], match.at)).toEqual(
      iced.filter((place) => !freed(pair).includes(place)),
    )
  })

  test('a shield parries one item', () => {
    const parried = landed(landed(begun(), 'shield'), 'shuffle')
    expect(boardOf(parried, 1)).toEqual(boardOf(begun(), 1))
    expect(landed(parried, 'mist').sides[1].items.map(({ state }) => state)).toEqual([
      'spent',
      'parried',
      'landed',
    ])
  })
})

describe('words', () => {
  const kindsOf = (match, seat) => match.sides[seat].run.stage.entries

  test.each([1, 2, 3, 5, 7, 8, 20])(
    'of a list of %i both sides get the same, and no right answer is blocked',
    (count) => {
      const match = begun({ words: wordsOf(count) })
      expect(kindsOf(match, 0)).toEqual(kindsOf(match, 1))
      if (count > 3) expect(boardOf(match, 0).cells).not.toEqual(boardOf(match, 1).cells)
      for (const seat of [0, 1]) expect(openPairs(boardOf(match, seat))).toHaveLength(Math.min(8, count))
    },
  )

  test('the next round goes on down the list', () => {
    const match = begun({ words: wordsOf(16), bestOf: 3 })
    expect([...kindsOf(match, 0), ...kindsOf(nextRound(match), 0)]).toEqual(wordsOf(16).entries)
  })

  /** Tries the backs for each front in turn, five presses a second, and forgets no wrong answer. */
  function guess(start) {
    let match = start
    const { fronts } = match.sides[0].run.stage
    const left = (isFront) =>
      tilePlaces(boardOf(match, 0)).filter((place) => fronts.includes(place + 1) === isFront)
    for (const front of left(true)) {
      for (const back of left(false)) {
        match = wait(match, 400)
        const { type, pair } = judgePress(match, 0, front, back)
        match = (type === 'match' ? takePair : miss)(match, 0, pair, unheard)
        if (type === 'match') break
        expect(judgePress(wait(match, FREEZE_MS - 1), 0, null, front).type).toBe('nothing')
        match = wait(match, FREEZE_MS)
      }
    }
    return match
  }

  test('the quickest guessing loses to knowing at three seconds a word, and its misses are listed', () => {
    const starts = [...'abcdefghijklmnopqrst'].map((seed) => begun({ words: wordsOf(8), seed }))
    expect(starts.filter((match) => guess(match).at < play(match, 1, 8, 3000).at).length).toBeLessThanOrEqual(
      2,
    )
    const [guesser, other] = resultOf(guess(starts[0])).missed
    expect([guesser.length > 0, other]).toEqual([true, []])
  })
})

describe('time and storage', () => {
  const crowded = () =>
    begun({ size: 'shape', items: true, seats: [person(), rival(4), rival(8), rival(12)] })
  const data = (match) => JSON.parse(encode(matchesFormat, [match]))

  test('one long step is the same as many short, with or without reloads between them', () => {
    const whole = wait(crowded(), 200_000)
    expect(whole.sides.flatMap(({ items }) => items).length).toBeGreaterThan(1)
    for (const [ms, between] of [
      [37, (match) => match],
      [2111, stored],
    ]) {
      let match = crowded()
      while (!resultOf(match)) match = between(wait(match, ms))
      expect(data(match)).toEqual(data(whole))
    }
  })

  test.each([
    ['a seat without a board', (match) => ({ ...match, sides: match.sides.slice(1) })],
    ['a round without a result', (match) => ({ ...match, round: 2 })],
    ['pictures in a match of words', (match) => ({ ...match, setup: { ...match.setup, words: wordsOf(4) } })],
    ['a move after its present', (match) => ({ ...match, at: 0 })],
  ])('a stored match with %s is damaged', (_, spoil) => {
    expect(() => stored(spoil(play(begun(), 0, 1)))).toThrow(
      expect.objectContaining({ code: 'damaged-data' }),
    )
  })
})

describe('links', () => {
  const get = (query) => (name) => new URLSearchParams(query).get(name)

  test('name a plain match, which the seed settles', () => {
    const plain = { slide: 'none', items: false, words: null }
    expect(readVersusLink(get('players=2&seed=abc'), 'x')).toMatchObject({
      ...plain,
      seed: 'abc',
      seats: [person(), person()],
    })
    expect(readVersusLink(get('rival=12'), 'x')).toMatchObject({
      ...plain,
      seed: 'x',
      seats: [person(), rival(12)],
    })
    expect(readVersusBoard(get('rival=1&seed=abc'), 'x').board).toEqual(boardOf(begun(), 0))
    expect(readVersusBoard(get('from=chat'), 'x')).toBeNull()
  })

  test.each(['', '山'.repeat(MAX_SEED_LENGTH)])(
    'with the seed "%s" name a match that can be stored',
    (seed) => {
      const offer = readVersusLink(get(`rival=12&seed=${seed}`), 'x')
      expect(stored(play(begun(offer), 0, 1)).setup.seed).toBe(seed)
    },
  )

  test.each([
    'players=3',
    'players=',
    'rival=0',
    'rival=13',
    'rival=1.5',
    `rival=1&seed=${'a'.repeat(MAX_SEED_LENGTH + 1)}`,
  ])('such as %s are refused', (query) => {
    expect(() => readVersusLink(get(query), 'x')).toThrow(expect.objectContaining({ code: 'bad-argument' }))
  })
})
