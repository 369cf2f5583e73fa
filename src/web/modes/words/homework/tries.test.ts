import { expect, test } from 'vitest'
import { tallyOf } from '../../../../game/practice.ts'
import { performIn } from '../../../../game/run.ts'
import { startRun } from '../../../../modes/modes.ts'
import { packedLayout, wordsStage } from '../../../../modes/words/round.ts'
import { followCorrections } from '../../../storage/corrections.ts'
import { practiceIn } from '../../../storage/homework.ts'
import { addPlayer, deletePlayer } from '../../../storage/players.ts'
import { fakeBrowser } from '../../../storage/testing/browser.ts'
import { deleteList } from '../rounds.ts'
import { answersOverTries, noteTry, withUnfinished } from './tries.ts'

const entries = [
  ['山', 'mountian'],
  ['水', 'water'],
  ['月', 'moon'],
  ['茶', 'tea'],
]
const list = { id: 'nature', name: '山水', entries }
const round = (seed) =>
  wordsStage({ list, entries, layout: packedLayout(4, 2), progress: {}, timed: false, seed })
const stateOf = (stage, missed) => ({ ...startRun('a', stage).game.state, missed })
const missedBy = (store, words = entries) => tallyOf(words, practiceIn(store).value.nature ?? {}, {})?.missed

async function twoPupils() {
  const { device } = await fakeBrowser().tab()
  addPlayer(device, { name: 'Bo' })
  const stores = device.players.map((player) => device.storeOf(player))
  for (const store of stores) noteTry(store, round('x'), stateOf(round('x'), [1]))
  return { device, stores }
}

test('a miss counts against another try at its round, but not against the next round', async () => {
  const [store] = (await twoPupils()).stores
  const missedIn = (seed) => answersOverTries(store, round(seed), stateOf(round(seed), [])).missed
  expect([missedIn('x'), missedIn('y')]).toEqual([[entries[0]], []])
})

test('a miss in a round that was left unfinished counts', async () => {
  const [store] = (await twoPupils()).stores
  const run = performIn(startRun('b', round('y')), { type: 'resume' })
  store.saves.save(performIn(run, { type: 'hint', pair: run.solution[0] }), Date.now())
  const hinted = entries[run.stage.board.cells[run.solution[0][0]] - 1]
  expect(tallyOf(entries, withUnfinished(store, 'nature', {}), {}).missed).toEqual([hinted])
})

test('the record follows a correction, and goes with its player or its list', async () => {
  const { device, stores } = await twoPupils()
  const mended = entries.with(0, ['山', 'mountain'])
  followCorrections(device, 'nature', entries, mended)
  expect(stores.map((store) => missedBy(store, mended))).toEqual([[mended[0]], [mended[0]]])
  deletePlayer(device, device.players[1])
  expect(stores.map((store) => missedBy(store, mended))).toEqual([[mended[0]], undefined])
  deleteList(device.storeOf(addPlayer(device, { name: 'Cy' })), 'nature')
  expect(practiceIn(stores[0]).value).toEqual({})
})
