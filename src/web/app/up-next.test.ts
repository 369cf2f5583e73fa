import { expect, test, vi } from 'vitest'
import { classicStage } from '../../modes/classic.ts'
import { startRun } from '../../modes/modes.ts'
import { today } from '../browser/system.ts'
import * as everyView from '../modes/all.ts'
import { allLists } from '../modes/word-lists.ts'
import { fakeBrowser } from '../storage/testing/browser.ts'
import { upNext } from './up-next.ts'

vi.stubGlobal('navigator', { languages: ['en'] })

const VIEWS = new Map(Object.entries(everyView))

const clearOn = (date) => ({ id: 'a', ms: 1000, stars: 1, date })

async function playerWith(records) {
  const store = await fakeBrowser().tab()
  store.records.update((all) => ({ ...all, ...records }))
  return store
}

const stageFor = (store) => upNext(store, VIEWS).stage()

test('a newcomer is offered Classic, and so is one who has played only custom boards', async () => {
  for (const records of [{}, { ended: { free: [['a', 5]] } }])
    expect(await stageFor(await playerWith(records))).toEqual(classicStage('normal', 1))
})

test('the next board of the mode played last is offered', async () => {
  const store = await playerWith({ clears: { 'journey/1': clearOn(9) }, ended: { relax: [['b', 5]] } })
  expect(await stageFor(store)).toMatchObject({ mode: 'journey', level: 2 })
  store.saves.save(startRun('c', classicStage('normal', 1)), 10)
  expect(await stageFor(store)).toMatchObject({ mode: 'classic' })
})

test('a run counts by its date, though a backup has put it ahead of older ones', async () => {
  const relax = [
    ['theirs', 20],
    ['ours', 5],
  ]
  const store = await playerWith({ clears: { 'journey/1': clearOn(9) }, ended: { relax } })
  expect(upNext(store, VIEWS).mode).toBe('relax')
})

test('Endgames offer the first puzzle that is not solved', async () => {
  const store = await playerWith({ clears: { 'endgame/1': clearOn(1), 'endgame/3': clearOn(2) } })
  expect(await stageFor(store)).toMatchObject({ mode: 'endgame', level: 2 })
})

test('Daily is offered until today’s board is cleared, and then the mode played before it', async () => {
  const earlier = { ended: { relax: [['b', 5]] }, reached: { relax: 7 } }
  const waiting = await playerWith({ ...earlier, clears: { 'daily/2020-01-01': clearOn(9) } })
  expect(await stageFor(waiting)).toMatchObject({ mode: 'daily', date: today() })
  const done = await playerWith({ ...earlier, clears: { [`daily/${today()}`]: clearOn(9) } })
  expect(upNext(done, VIEWS)).toMatchObject({ mode: 'relax', details: [expect.arrayContaining(['Level 7'])] })
})

test('Arcade begins at the size chosen last', async () => {
  const store = await playerWith({ ended: { arcade: [['a', 5]] } })
  store.settings.change({ arcadeSize: '16x9' })
  expect(await stageFor(store)).toEqual({ mode: 'arcade', size: '16x9', level: 1 })
})

test('Words deals a round of the last list, and none if that list has gone', async () => {
  vi.stubGlobal('innerWidth', 1366).stubGlobal('innerHeight', 768)
  const store = await playerWith({ ended: { words: [['a', 5]] } })
  const { id } = allLists(store).at(-1)
  store.settings.change({ wordList: id })
  expect(await stageFor(store)).toMatchObject({ mode: 'words', listId: id })
  store.settings.change({ wordList: 'deleted' })
  expect(await stageFor(store)).toBeUndefined()
})
