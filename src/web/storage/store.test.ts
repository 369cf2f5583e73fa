import { expect, test } from 'vitest'
import { fixture } from '../../formats/backup/testing/data.ts'
import { performIn } from '../../game/run.ts'
import { classic, classicStage } from '../../modes/classic.ts'
import { MODES, startRun } from '../../modes/modes.ts'
import { mergeUnseen } from './backups.ts'
import { fakeBrowser } from './testing/browser.ts'

const FREE = startRun('a', { mode: 'free', rows: 4, cols: 6, kinds: 6, slide: 'none', seed: 'a' })
const isFree = ({ run }) => run.id === FREE.id
const list = (id, length = 1) => ({
  id,
  name: id,
  entries: Array.from({ length }, (_, at) => [`front ${at}`, `back ${at}`]),
})

test('players keep their own data, and share the device’s', async () => {
  const browser = fakeBrowser()
  const [first, second] = [await browser.tab(), await browser.tab('bo')]
  first.settings.change({ theme: 'dark' })
  first.saves.save(FREE)
  second.device.lists.update(() => [list('a')])
  await browser.deliver()
  expect([second.settings.value.theme, second.saves.all, first.device.lists.value]).toEqual([
    'system',
    [],
    [list('a')],
  ])
})

test.each([...MODES.keys()])('a released save of %s is written back as it was', async (mode) => {
  const browser = fakeBrowser()
  const text = String(fixture(`save-${mode}-v1.json`)).trim()
  browser.local.set(`lianliankan.game.${mode}`, text)
  const [{ run, savedAt }] = (await browser.tab()).saves.all
  ;(await browser.tab('copy')).saves.save(run, savedAt)
  expect(JSON.parse(browser.local.get(`lianliankan.player.copy.game.${mode}`))).toEqual(JSON.parse(text))
})

test('a newer save of one mode is left alone by an older release, whose other modes go on', async () => {
  const browser = fakeBrowser()
  const newer = await browser.tab('', new Map([...MODES, ['classic', { ...classic, saveVersion: 2 }]]))
  newer.saves.save(startRun('new', classicStage('easy', 1)))
  newer.saves.save(FREE)
  const text = browser.local.get('lianliankan.game.classic')
  const older = await browser.tab()
  older.saves.save(startRun('old', classicStage('hard', 1)))
  expect([browser.local.get('lianliankan.game.classic'), older.saves.all.find(isFree).run]).toEqual([
    text,
    FREE,
  ])
  expect((await browser.tab()).saves.all.map(({ run }) => run.id).sort()).toEqual(['a', 'old'])
  expect(older.texts.troubles.value).toEqual(['newer-version'])
})

test('a tile set chosen in the first release stays, and the default is never stored', async () => {
  const browser = fakeBrowser()
  const [chooser, other] = [await browser.tab(), await browser.tab('bo')]
  chooser.storedSettings.update(() => ({ tileSet: 'animals' }))
  for (const { settings } of [chooser, other]) settings.change({ theme: 'dark' })
  expect([chooser, other].map(({ settings }) => settings.value.tileSet)).toEqual(['animals', 'seasons'])
  expect(other.storedSettings.value).toEqual({ theme: 'dark' })
})

test('a change applies to what another tab has just written, before word of it comes', async () => {
  const browser = fakeBrowser()
  const [one, other] = [await browser.tab(), await browser.tab()]
  expect(other.settings.value.theme).toBe('system')
  one.settings.change({ theme: 'dark' })
  other.settings.change({ numerals: true })
  expect((await browser.tab()).settings.value).toMatchObject({ theme: 'dark', numerals: true })
})

test.each(['local', 'database'])('the higher revision wins when %s storage missed a write', async (part) => {
  const browser = fakeBrowser()
  const tab = await browser.tab()
  for (const theme of ['dark', 'light']) {
    tab.settings.change({ theme })
    await browser.deliver()
    browser.faults[part] = !browser.faults[part]
  }
  expect([(await browser.tab()).settings.value.theme, tab.texts.troubles.value]).toEqual(['light', []])
})

test('a list too long for local storage reaches the database and other tabs', async () => {
  const browser = fakeBrowser()
  const [one, other] = [await browser.tab(), await browser.tab()]
  one.device.lists.update(() => [list('long', 20_000)])
  await browser.deliver()
  expect(browser.local.has('lianliankan.lists')).toBe(false)
  for (const { device } of [other, await browser.tab()])
    expect(device.lists.value[0].entries).toHaveLength(20_000)
})

test('a damaged copy is set aside and mended from the other', async () => {
  const browser = fakeBrowser()
  ;(await browser.tab()).saves.save(FREE)
  await browser.deliver()
  browser.local.set('lianliankan.game.free', '\0\0')
  const tab = await browser.tab()
  expect([tab.saves.all.find(isFree).run, tab.texts.troubles.value]).toEqual([FREE, ['damaged']])
  await browser.deliver()
  expect([...browser.database.values()].map(({ text }) => text)).toContain('\0\0')
})

test('a long game writes only its latest actions, and a crash loses none', async () => {
  const browser = fakeBrowser()
  const tab = await browser.tab()
  let run = performIn(FREE, { type: 'match', pair: FREE.solution[0] })
  for (let action = 0; action < 333; action++) {
    run = performIn(run, action % 2 ? { type: 'redo' } : { type: 'undo', steps: 1 })
    tab.saves.save(run)
  }
  expect(Math.max(...[...browser.local.values()].map(({ length }) => length))).toBeLessThan(4000)
  expect((await browser.tab()).saves.all.find(isFree).run.game.log).toEqual(run.game.log)
  tab.saves.save(performIn(run, { type: 'pause' }))
  expect(browser.local.has('lianliankan.game.free+0')).toBe(false)
})

const idsIn = ({ device }) => device.lists.value.map(({ id }) => id).sort()

test.each([1, 5])(
  'a list in a database that could not be read outlasts %i writes made meanwhile',
  async (writes) => {
    const browser = fakeBrowser()
    const before = await browser.tab()
    for (const id of ['old', 'long']) before.device.lists.update(() => [list(id, 20_000)])
    await browser.deliver()
    browser.faults.database = true
    const blind = await browser.tab()
    expect([idsIn(blind), blind.texts.troubles.value]).toEqual([[], ['cannot-read']])
    for (let write = 1; write <= writes; write++) blind.device.lists.update(() => [list('small', write)])
    browser.faults.database = false
    // A visit that ends before the two are merged loses neither.
    ;(await browser.tab()).device.lists.update((lists) => [...lists, list('third')])
    await browser.deliver()
    await mergeUnseen((await browser.tab()).device)
    await browser.deliver()
    const after = await browser.tab()
    expect([idsIn(after), after.texts.unseen.value.size]).toEqual([['long', 'small', 'third'], 0])
    await mergeUnseen(before.device)
    expect(idsIn(before)).toEqual(idsIn(after))
  },
)

test('what is deleted while the database fails stays deleted, if it could be seen', async () => {
  const browser = fakeBrowser()
  ;(await browser.tab()).device.lists.update(() => [list('a'), list('b')])
  await browser.deliver()
  browser.faults.database = true
  ;(await browser.tab()).device.lists.update((lists) => lists.slice(1))
  browser.faults.database = false
  const after = await browser.tab()
  expect([idsIn(after), after.texts.unseen.value.size]).toEqual([['b'], 0])
})

test('a list that grows too long for local storage stays there if the database refuses it', async () => {
  const browser = fakeBrowser()
  const tab = await browser.tab()
  browser.faults.database = true
  tab.device.lists.update(() => [list('long', 20_000)])
  await browser.deliver()
  expect([idsIn(await browser.tab()), tab.texts.troubles.value]).toEqual([['long'], []])
})
