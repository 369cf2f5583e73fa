// Backups between devices, and the players who share one.
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { fixture } from '../src/formats/backup/testing/data.ts'
import { reachOf } from '../src/game/history.ts'
import { rankOf } from '../src/game/records.ts'
import { hasEnded } from '../src/game/run.ts'
import { classicHeroBoard, classicStage } from '../src/modes/classic.ts'
import { dailyStage } from '../src/modes/daily/boards.ts'
import { endgameStage } from '../src/modes/endgame/puzzles.ts'
import { askHint } from '../src/web/session/advice.ts'
import { dataOf, everyoneOn } from '../src/web/storage/backups.ts'
import { addPlayer, changePlayer, deletePlayer } from '../src/web/storage/players.ts'
import { visit, withoutBrowser } from './support.ts'

withoutBrowser()

const CLASSIC = classicStage('normal', 1)
const scoresOn = ({ games }) =>
  (games.store.records.value.heroes[classicHeroBoard('normal')] ?? []).map(({ score }) => score)
const waitingOn = ({ games }) => games.unfinished().map((run) => run.game.state.position.score)

/** Two devices with one game, which has `score` on both and is on the screen of each. */
async function moved(score) {
  const [a, b] = [await visit(), await visit()]
  a.games.start(CLASSIC)
  a.play(score)
  await b.import(a.backup())
  b.games.resume(a.run())
  return [a, b]
}

test('a game restarted on one device and played on on another stands on the board with its better score', async () => {
  const [a, b] = await moved(5)
  b.play()
  b.session().nextLevel()
  b.play(4)
  const played = b.run()
  a.games.restart(a.run())
  await b.import(a.backup())
  b.games.resume(played)
  b.session().giveUp()
  await a.import(b.backup())
  expect([scoresOn(a), scoresOn(b), rankOf(b.games.store.records.value, b.run())]).toEqual([[46], [46], 1])
})

test('ending a game on one device leaves it where it is further on, and takes it back from there', async () => {
  const [a, b] = await moved(1)
  b.play(10)
  a.session().giveUp()
  await b.import(a.backup())
  await a.import(b.backup())
  expect([waitingOn(await a.reload()), waitingOn(await b.reload())]).toEqual([[11], [11]])
})

test('an import that cannot be stored says so, and succeeds when tried again', async () => {
  const page = await visit()
  Object.assign(page.browser.faults, { local: true, database: true })
  const backup = String(fixture('backup-v1.json'))
  expect((await page.import(backup)).isStored).toBe(false)
  page.browser.faults.local = false
  expect((await page.import(backup)).isStored).toBe(true)
  expect(waitingOn(await page.reload())).toHaveLength(8)
})

/** The first player has an Endgame and a line on the hero board; Bo, who is playing, a line and a game. */
async function family() {
  const page = await visit()
  const { games, device, play, session } = page
  const score = (pairs) => {
    games.start(CLASSIC)
    play(pairs)
  }
  games.store.settings.change({ theme: 'dark' })
  games.start(endgameStage(1))
  play()
  score(3)
  session().giveUp()
  games.switchTo(device.storeOf(addPlayer(device, { name: 'Bo' })))
  changePlayer(device, device.players[0], { name: '奶奶' })
  score(5)
  session().giveUp()
  score(2)
  return page.reload()
}

const portraits = ({ device }) =>
  everyoneOn(device).map(({ player, records, settings, games }) => [
    player.name,
    Object.keys(records.clears),
    settings.theme,
    games.filter(({ run }) => !hasEnded(run)).length,
  ])
const FAMILY = [
  ['奶奶', ['endgame/1'], 'dark', 0],
  ['Bo', [], undefined, 1],
]

test('what was stored becomes the first player’s, and the hero board is everyone’s', async () => {
  const page = await family()
  expect([page.games.store.player.name, portraits(page), scoresOn(page)]).toEqual(['Bo', FAMILY, [5, 3]])
})

test('a backup carries all players, once however often it travels', async () => {
  const [home, school] = [await family(), await visit()]
  for (let trip = 0; trip < 2; trip++) {
    await school.import(home.backup())
    await home.import(school.backup())
  }
  expect([portraits(await school.reload()), portraits(home), scoresOn(school)]).toEqual([
    FAMILY,
    FAMILY,
    [5, 3],
  ])
})

test('a backup from before there were players adds one, however often it is imported', async () => {
  const page = await family()
  for (let time = 0; time < 2; time++) await page.import(String(fixture('backup-v1.json')))
  expect(page.device.players.map(({ name }) => name)).toEqual(['奶奶', 'Bo', ''])
})

test('two families with the same names stay four players', async () => {
  const [one, other] = [await family(), await family()]
  await one.import(other.backup())
  expect(portraits(one)).toEqual([...FAMILY, ...FAMILY])
})

test.each([0, 1])(
  'deleting player %i leaves the other and the hero board, and a backup brings them back',
  async (at) => {
    const page = await family()
    const backup = page.backup()
    const store = page.device.storeOf(page.device.players[at])
    deletePlayer(page.device, store.player)
    expect(dataOf(store)).toMatchObject({ games: [], statistics: {}, records: { clears: {} } })
    const later = await page.reload()
    expect([portraits(later), scoresOn(later)]).toEqual([[FAMILY[1 - at]], [5, 3]])
    await later.import(backup)
    expect(portraits(later)).toEqual([FAMILY[1 - at], FAMILY[at]])
  },
)

const STAGES = [CLASSIC, CLASSIC, endgameStage(1), endgameStage(2), dailyStage('2030-01-07')]
const some = fc.nat(11)
const step = (type, weight) => ({ weight, arbitrary: fc.tuple(fc.constant(type), fc.nat(2), some, some) })
const anyStep = fc.oneof(
  ...Object.entries({ start: 4, resume: 4, clear: 2, end: 3, list: 2, export: 4, import: 5, visit: 3 }).map(
    (each) => step(...each),
  ),
)

/** All that must never get worse, as numbers that must never fall. */
function achievements({ games }) {
  const { records, lists, history, games: saves } = dataOf(games.store)
  const far = ([level, start, matches]) => level * 1e6 + start * 1e3 + matches
  const all = new Map()
  const note = (key, value) => all.set(key, Math.max(value, all.get(key) ?? value))
  for (const [rank, { score }] of (records.heroes[classicHeroBoard('normal')] ?? []).entries())
    note(`hero ${rank}`, score)
  for (const [key, { stars, ms }] of Object.entries(records.clears))
    note(key, stars * 1e9 - (key.startsWith('daily') ? 0 : ms))
  for (const { entries } of lists) note(`list ${entries[0][0]}`, 1)
  for (const run of saves.map((save) => save.run).filter((run) => !hasEnded(run) && reachOf(run)[2] > 0))
    note(`game ${run.id}`, far(reachOf(run)))
  for (const [id, reach] of Object.entries(history.ends))
    if (far(reach) > 1e6 * reach[0]) note(`game ${id}`, far(reach))
  return all
}

function expectKept(page, earlier): void {
  const now = achievements(page)
  expect([...earlier].filter(([key, value]) => !(now.get(key) >= value))).toEqual([])
}

async function act(page, [type, , a, b], backups) {
  const { games, device } = page
  const waiting = games.unfinished()
  const chosen = waiting[a % waiting.length]
  if (type === 'start') games.start(STAGES[a % STAGES.length])
  else if (chosen && ['resume', 'clear', 'end'].includes(type)) games.resume(chosen)
  if (games.session.value) {
    page.session().nextLevel()
    vi.advanceTimersByTime(100 * b)
    if (b % 4 === 0) await askHint(page.session())
    if (type === 'end') page.session().giveUp()
    else page.play(type === 'clear' ? undefined : 1 + (b % 3))
    games.close()
  }
  if (type === 'list') {
    // Some are too long for local storage, and some share their id with another device's.
    const entries = Array.from({ length: b < 3 ? 450 : 1 }, () => [`${a}/${b}`, 'x'.repeat(900)])
    const id = `list-${a % 3}`
    device.lists.update((lists) =>
      lists.some((list) => list.id === id) ? lists : [...lists, { id, name: id, entries }],
    )
  }
  if (type === 'export') backups.push({ text: page.backup(), holds: achievements(page) })
  if (type === 'import' && backups.length > 0) {
    const { text, holds } = backups[a % backups.length]
    await page.import(text)
    expectKept(page, holds)
  }
  await vi.advanceTimersByTimeAsync(0)
}

test('whatever devices play, end, export and import, with storage failing, nothing is lost in any order', async () => {
  const check = async (steps) => {
    let chance = 0
    vi.stubGlobal('crypto', { getRandomValues: (words) => words.map(() => 1e9 + 7919 * ++chance) })
    const pages = [await visit(), await visit(), await visit()]
    /** For each device, all that it has had while it was not warning that it could not save. */
    const owed = pages.map(() => [])
    const backups = []
    for (const each of steps) {
      const [type, at, fault] = each
      if (type === 'visit') {
        Object.assign(pages[at].browser.faults, { local: fault % 3 === 1, database: fault % 4 > 1 })
        pages[at] = await pages[at].reload()
        continue
      }
      const before = achievements(pages[at])
      await act(pages[at], each, backups)
      expectKept(pages[at], before)
      if (!pages[at].device.texts.troubles.value.includes('cannot-save'))
        owed[at].push(...achievements(pages[at]))
    }
    for (const [at, page] of pages.entries()) {
      Object.assign(page.browser.faults, { local: false, database: false })
      pages[at] = await page.reload()
      expectKept(pages[at], owed[at])
    }
    const texts = [...backups.map(({ text }) => text), ...pages.map((page) => page.backup())]
    const outcomes = []
    for (const order of [texts, texts.toReversed()]) {
      const page = await visit()
      for (const text of order) await page.import(text)
      expectKept(page, owed.flat())
      outcomes.push(Object.fromEntries(achievements(page)))
    }
    expect(outcomes[0]).toEqual(outcomes[1])
  }
  await fc.assert(fc.asyncProperty(fc.array(anyStep, { minLength: 20, maxLength: 45 }), check), {
    seed: 12,
    numRuns: 40,
  })
})
