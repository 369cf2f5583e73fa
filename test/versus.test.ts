import { beforeEach, expect, test, vi } from 'vitest'
import { reportLink } from '../src/cli/check-link.ts'
import { formatBoard } from '../src/formats/board-text.ts'
import { WARNING_MS } from '../src/modes/versus/items.ts'
import { pairsOf, resultOf } from '../src/modes/versus/match.ts'
import { nextRung } from '../src/modes/versus/rivals.ts'
import { begun } from '../src/modes/versus/testing/play.ts'
import { Contest } from '../src/web/modes/versus/contest.ts'
import {
  dropMatchesOf,
  ladderMatch,
  matchesOn,
  openMatch,
  quickMatch,
  saverFor,
  startMatch,
  twoPlayerMatch,
  unfinishedMatches,
} from '../src/web/modes/versus/matches.ts'
import { realClock } from '../src/web/session/session.ts'
import { addPlayer } from '../src/web/storage/players.ts'
import { visit, withoutBrowser } from './support.ts'

withoutBrowser()
beforeEach(() => {
  vi.stubGlobal('document', {})
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      observe() {}
      disconnect() {}
    },
  )
})

/** Plays the latest match as its screen would. */
function sit(store, clock = realClock) {
  const saver = saverFor(store)
  const contest = new Contest(matchesOn(store).latest.latest()[0], clock, saver)
  const match = () => contest.match.value
  contest.resume()
  vi.advanceTimersByTime(Math.max(0, 3000 - match().at))
  return {
    contest,
    match,
    selected: () => contest.selected.map(({ value }) => value),
    play(seat, pairs = Infinity) {
      for (const pair of match().sides[seat].run.solution.slice(0, pairs))
        for (const place of pair) contest.press(seat, place)
      saver.flush()
    },
  }
}

function start(store, offer) {
  startMatch(store, offer)
  return sit(store)
}

async function twoPeople(settings = {}) {
  const page = await visit()
  const { store } = page.games
  store.settings.change(settings)
  return { page, store, ...start(store, twoPlayerMatch(store)) }
}

test('each side has its own selection, which does not outlast the round', async () => {
  const { contest, play, selected } = await twoPeople()
  contest.press(0, 5)
  play(1, 2)
  expect(selected()).toEqual([5, null])
  play(1)
  contest.press(0, 6)
  contest.nextRound()
  expect(selected()).toEqual([null, null])
})

test('time stands still in a pause, and a reload goes on from there', async () => {
  const { page, contest, play } = await twoPeople()
  play(1, 3)
  vi.advanceTimersByTime(1234)
  contest.pause()
  play(0, 1)
  vi.advanceTimersByTime(1e6)
  const match = sit((await page.reload()).games.store).match()
  expect([match.at, ...match.sides.map(pairsOf)]).toEqual([4234, 0, 3])
})

test('a tab whose match another has played on lets go of it', async () => {
  const { page, store, contest, play } = await twoPeople()
  play(0, 1)
  sit((await visit(page.browser)).games.store).play(1, 2)
  play(0, 1)
  expect(contest.status.value).toBe('taken')
  expect(matchesOn(store).latest.latest()[0].sides.map(pairsOf)).toEqual([1, 2])
})

/** The second side is about to be hit, and no timer fires: only a press moves the match on. */
async function beforeHit(item) {
  const { store } = (await visit()).games
  const match = begun()
  const items = [{ item, from: 0, at: match.at + WARNING_MS, state: 'coming', tiles: [] }]
  openMatch(store, { ...match, sides: [match.sides[0], { ...match.sides[1], items }] })
  return sit(store, { now: realClock.now, after: () => () => {} })
}

test('a press that was aimed before a shuffle chooses nothing after it', async () => {
  const { contest, selected } = await beforeHit('shuffle')
  contest.press(1, 0)
  vi.advanceTimersByTime(WARNING_MS)
  contest.press(1, 1)
  expect(selected()).toEqual([null, null])
})

test('ice takes the selection from a tile that it covers, and from no other', async () => {
  const kept = []
  for (let place = 0; place < 48; place++) {
    const { contest, selected } = await beforeHit('ice')
    contest.press(1, place)
    vi.advanceTimersByTime(WARNING_MS)
    contest.pause()
    kept.push(selected()[1] === place)
  }
  expect(kept.filter(Boolean)).toHaveLength(48 - 6)
})

test('a wrong word leaves nothing selected, and no match of words touches what is learnt', async () => {
  const page = await visit()
  const { store } = page.games
  const entries = [...'山水月茶'].map((word, index) => [word, `word ${index}`])
  store.device.lists.update(() => [{ id: 'list', name: 'List', entries }])
  store.settings.change({ versusList: 'list', versusItems: true })
  const { contest, match, play, selected } = start(store, twoPlayerMatch(store))
  const { stage, solution } = match().sides[0].run
  const half = (pair, isFront) => pair.find((place) => stage.fronts.includes(place + 1) === isFront)
  for (const place of [half(solution[0], true), half(solution[1], false), half(solution[2], true)])
    contest.press(0, place)
  expect(selected()).toEqual([null, null])
  play(1)
  expect(resultOf(match()).missed.map(({ length }) => length)).toEqual([1, 0])
  expect([match().setup.items, store.learning.value, store.statistics.value]).toEqual([false, {}, {}])
})

test('the ladder is climbed a rung at a time, by each player, and a backup carries it', async () => {
  const page = await visit()
  const { store } = page.games
  const other = page.device.storeOf(addPlayer(page.device, { name: 'Bo' }))
  for (const offer of [ladderMatch(store, 3), quickMatch(store)]) start(store, offer).play(0)
  expect(store.records.value.clears).toEqual({})
  for (const rung of [1, 2]) start(store, ladderMatch(store, rung)).play(0)
  start(other, ladderMatch(other, 1))
  vi.advanceTimersByTime(200_000)
  const elsewhere = await visit()
  await elsewhere.import(page.backup())
  for (const { device } of [page, elsewhere])
    expect(device.players.map((player) => nextRung(device.storeOf(player).records.value))).toEqual([3, 1])
})

test('a round against a rival counts once in the statistics, won or lost', async () => {
  const { store } = (await visit()).games
  const { play, contest } = start(store, ladderMatch(store, 1))
  play(0)
  contest.pause()
  start(store, ladderMatch(store, 2))
  vi.advanceTimersByTime(200_000)
  expect(Object.values(store.statistics.value)[0].modes.versus).toMatchObject({
    played: 2,
    won: 1,
    streak: 0,
  })
})

test('unfinished matches wait: those against rivals for their player, and go when that player does', async () => {
  const { page, store, play, contest } = await twoPeople()
  play(0, 1)
  contest.pause()
  const other = page.device.storeOf(addPlayer(page.device, { name: 'Bo' }))
  for (const offer of [quickMatch(other), ladderMatch(other, 1)]) start(other, offer).play(0, 2)
  const keys = (whose) => unfinishedMatches(whose).map(({ setup }) => setup.key.split('/')[0])
  expect([keys(store), keys(other)]).toEqual([['two'], ['ladder', 'quick', 'two']])
  expect(pairsOf(start(other, quickMatch(other)).match().sides[0])).toBe(2)
  dropMatchesOf(other)
  expect(keys(other)).toEqual(['two'])
})

test('the command reports the board of a link, and refuses a bad one', () => {
  const report = (query) => reportLink({ mode: 'versus', query }).facts
  expect(report('players=2&seed=abc').board).toBe(formatBoard(begun().sides[0].run.game.start))
  expect(report('from=chat')).toEqual({ mode: 'versus' })
  expect(() => report('rival=13')).toThrow('from 1 to 12')
})
