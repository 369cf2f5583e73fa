import { expect, test } from 'vitest'
import { reportLink } from '../src/cli/check-link.ts'
import { findLink } from '../src/formats/link.ts'
import { isBeingIntroduced } from '../src/game/run.ts'
import { tallyOf } from '../src/game/totals.ts'
import { MODES } from '../src/modes/modes.ts'
import { isCramped, levelReached, readRelaxLink, relaxStage } from '../src/modes/relax/stages.ts'
import { visit, withoutBrowser } from './support.ts'

withoutBrowser()

const own = (level, seed = 'own') => relaxStage({ level, seed, linked: false, small: false })
const linked = (query) => readRelaxLink((name) => new URLSearchParams(query).get(name), 'fresh')
const levelOf = ({ games }) => levelReached(games.store.records.value)

function win(page, stage) {
  page.games.start(stage)
  page.play()
  expect(page.run().game.state.phase).toBe('cleared')
}

test('a win leads on, is counted, and leaves one number behind', async () => {
  const page = await visit()
  for (const level of [1, 2, 3, 1]) win(page, own(level))
  const { records, statistics, history } = (await page.reload()).games.store
  expect(records.value).toMatchObject({ reached: { relax: 4 } })
  expect([records.value.clears, history.value.tries]).toEqual([{}, {}])
  expect(tallyOf(statistics.value, 'relax', '').won).toBe(4)
})

test('a link has no introduction, and leaves the player’s level and their board alone', async () => {
  const page = await visit()
  win(page, own(2))
  page.games.start(own(3))
  expect(isBeingIntroduced(page.run())).toBe(true)
  page.play(2)
  for (const query of ['level=3&seed=own', 'level=39&seed=abc']) {
    page.games.start(linked(query))
    expect(page.run().game.state).toMatchObject({ paused: false, position: { pairs: 0 } })
    page.play()
  }
  const later = await page.reload()
  expect(levelOf(later)).toBe(3)
  later.games.start(own(3, 'another'))
  expect(later.run()).toMatchObject({ stage: { seed: 'own' }, game: { state: { position: { pairs: 2 } } } })
})

test('backups merge to the higher level, and bring an unfinished board along', async () => {
  const [ahead, behind] = [await visit(), await visit()]
  win(ahead, own(11))
  ahead.games.start(own(12))
  ahead.play(1)
  win(behind, own(1))
  const [fromAhead, fromBehind] = [ahead.backup(), behind.backup()]
  ahead.import(fromBehind)
  behind.import(fromAhead)
  expect([levelOf(ahead), levelOf(behind)]).toEqual([12, 12])
  expect(behind.games.unfinished().map(({ stage }) => stage)).toEqual([own(12)])
})

test.each([
  'level=0',
  'level=-1',
  'level=1.5',
  'level=',
  'level=x',
  `level=${'9'.repeat(16)}`,
  `seed=${'a'.repeat(101)}`,
])('the link %s is refused', (query) =>
  expect(() => linked(query)).toThrow(expect.objectContaining({ code: 'bad-argument' })),
)

test('a link is found in a message, and the command names its level', () => {
  const link = findLink(MODES, 'Try https://example.org/#/relax?level=6&seed=abc!')
  expect(reportLink(link).facts).toMatchObject({ mode: 'relax', level: 6, seed: 'abc', slide: 'down' })
})

test('a window is cramped below a small phone’s, or when that phone lies on its side', () => {
  const windows = [
    [360, 640],
    [1366, 600],
    [320, 640],
    [360, 560],
    [640, 360],
  ]
  expect(windows.map(([width, height]) => isCramped(width, height))).toEqual([false, false, true, true, true])
})
