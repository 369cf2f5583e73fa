import { expect, test, vi } from 'vitest'
import { openText } from '../src/formats/open.ts'
import { lessonAlone } from '../src/formats/words/giving.ts'
import { firstReleaseId, listToCode, packList, unpackList } from '../src/formats/words/list-code.ts'
import { identityOf } from '../src/game/list-edition.ts'
import { entryKey } from '../src/game/word-list.ts'
import { MODES } from '../src/modes/modes.ts'
import { packedLayout, wordsStage } from '../src/modes/words/round.ts'
import * as editions from '../src/web/modes/words/lists/editions.ts'
import { addPlayer } from '../src/web/storage/players.ts'
import { visit, withoutBrowser } from './support.ts'

withoutBrowser()

const RIGHT = Array.from({ length: 40 }, (_, at) => [String.fromCodePoint(0x5c71 + at), `word ${at}`])
const TYPO = RIGHT.with(2, [RIGHT[2][0], 'wrod 2'])
const NAME = 'Unit 3'

const listsOf = (who) => who.device.lists.value
const wordsOf = (who) => listsOf(who).map(({ entries }) => entries)
const storesOf = ({ device }) => device.players.map((player) => device.storeOf(player))
const edit = (who, change) => who.device.lists.update(([list, ...rest]) => [{ ...list, ...change }, ...rest])

async function having(list) {
  const who = await visit()
  who.device.lists.update(() => [list])
  return who
}

const teacherOf = (entries, id = 'teacher') => having({ id, name: NAME, entries })
/** As the first release keeps a list from a page. */
const handed = (entries) => ({ id: firstReleaseId({ name: NAME, entries }), name: NAME, entries })

function handOut(who) {
  vi.advanceTimersByTime(5000)
  editions.noteEdition(who.device, listsOf(who)[0])
  editions.noteHandedOut(who.device, listsOf(who)[0])
  return unpackList(packList(editions.toHandOut(who.device, listsOf(who)[0])))
}

/** Does what needs no question, and says what the list was. */
function receive(who, list) {
  const kin = editions.kinHere(who.games.store, list)
  if (!kin) editions.addArrival(who.device, list)
  if (kin?.kinship === 'newer') editions.takeEdition(who.device, kin.own, list)
  return kin?.kinship ?? 'new'
}

function learn(store, count) {
  const [{ id, entries }] = store.device.lists.value
  const standings = entries.slice(0, count).map((entry) => [entryKey(entry), [2, 9]])
  store.learning.update(() => ({ [id]: Object.fromEntries(standings) }))
}

function learned(store) {
  const [{ id, entries }] = store.device.lists.value
  return entries.filter((entry) => store.learning.value[id]?.[entryKey(entry)]).length
}

/** A teacher's list as it went out with a typo, and then corrected. */
async function twoEditions(correction = { entries: RIGHT }) {
  const teacher = await teacherOf(TYPO)
  const first = handOut(teacher)
  edit(teacher, correction)
  return { teacher, first, second: handOut(teacher) }
}

async function pupilWith(list) {
  const pupil = await visit()
  receive(pupil, list)
  learn(pupil.games.store, 14)
  return pupil
}

test.each([
  ['page', async (list) => unpackList(packList(list))],
  ['code', async (list) => (await openText(MODES, `Homework: ${listToCode(list)}!`)).source.shared],
])('a correction by %s leaves one list, with everyone’s progress and no typo in a round', async (_, send) => {
  const { teacher, first, second } = await twoEditions()
  let pupil = await pupilWith(await send(first))
  learn(pupil.device.storeOf(addPlayer(pupil.device, { id: '', name: 'Bo', tile: 1, aliases: [] })), 3)
  const plan = { list: listsOf(pupil)[0], entries: TYPO.slice(0, 4), layout: packedLayout(4, 2) }
  pupil.games.start({ ...wordsStage({ ...plan, progress: {}, timed: false, seed: 's' }), fresh: [] })
  pupil.play(1)
  pupil = await pupil.reload()

  expect(receive(pupil, await send(second))).toBe('newer')
  expect([receive(pupil, await send(first)), receive(pupil, await send(second))]).toEqual(['older', 'same'])
  pupil = await pupil.reload()
  expect(wordsOf(pupil)).toEqual([RIGHT])
  expect(storesOf(pupil).map(learned)).toEqual([14, 3])
  expect(identityOf(listsOf(pupil)[0])).toBe(identityOf(listsOf(teacher)[0]))
  const [{ run }] = storesOf(pupil)[0].saves.all
  expect(run.stage.entries).toEqual(RIGHT.slice(0, 4))
  expect(run.game.state.position.board.cells.filter(Boolean)).toHaveLength(6)
})

test('the teacher’s new name and order arrive, unless the pupil has chosen their own', async () => {
  const { first, second } = await twoEditions({ name: 'Nature', entries: RIGHT.toReversed() })
  const [plain, tidy] = [await pupilWith(first), await pupilWith(first)]
  const turned = (entries) => [...entries.slice(5), ...entries.slice(0, 5)]
  edit(tidy, { name: 'Mine', entries: turned(TYPO) })
  expect([receive(plain, second), receive(tidy, second)]).toEqual(['newer', 'newer'])
  expect(listsOf(plain)).toMatchObject([{ name: 'Nature', entries: RIGHT.toReversed() }])
  expect(listsOf(tidy)).toMatchObject([{ name: 'Mine', entries: turned(RIGHT) }])
  expect([plain, tidy].map(({ games }) => learned(games.store))).toEqual([14, 14])
})

test('words are never lost without a question', async () => {
  const { teacher, first, second } = await twoEditions()
  const pupil = await pupilWith(first)
  edit(pupil, { entries: [...TYPO, ['猫', 'cat']] })
  expect([receive(pupil, first), receive(pupil, second)]).toEqual(['same', 'edited'])
  vi.advanceTimersByTime(5000)
  editions.takeOver(pupil.device, listsOf(pupil)[0], 'correction')
  expect([receive(teacher, handOut(pupil)), receive(pupil, second)]).toEqual(['edited', 'unsure'])
  editions.takeOver(pupil.device, listsOf(pupil)[0], 'new')
  expect(receive(await pupilWith(first), handOut(pupil))).toBe('new')
  edit(teacher, { entries: [['猫', 'cat']] })
  expect(receive(await pupilWith(first), handOut(teacher))).toBe('rewritten')
})

test('two teachers’ lists stay apart, even if they began as one page of the first release', async () => {
  for (const make of [teacherOf, (entries) => having({ ...handed(TYPO), entries })]) {
    const pupil = await pupilWith(handOut(await make(TYPO, 'one')))
    expect(receive(pupil, handOut(await make(RIGHT, 'two')))).toBe('new')
    expect(new Set(listsOf(pupil).map(({ id }) => id)).size).toBe(2)
  }
})

test('a lesson handed out alone is corrected too', async () => {
  const teacher = await teacherOf(TYPO)
  edit(teacher, { lessons: [0, 20].map((from) => ({ name: `From ${from}`, from })) })
  const pupil = await pupilWith(lessonAlone(handOut(teacher), 0))
  edit(teacher, { entries: RIGHT })
  const list = handOut(teacher)
  expect([0, 1].map((at) => receive(pupil, lessonAlone(list, at)))).toEqual(['newer', 'new'])
  expect(wordsOf(pupil)).toEqual([RIGHT.slice(0, 20), RIGHT.slice(20)])
})

test.each([
  ['from a page', handed(TYPO), true, 'newer'],
  ['from a page, and renamed', { ...handed(TYPO), name: 'Mine' }, true, 'newer'],
  ['from a code', { ...handed(TYPO), id: 'random' }, true, 'newer'],
  ['from a page, and corrected in that release', handed(TYPO), false, 'newer'],
  ['from a code, and corrected in that release', { ...handed(TYPO), id: 'random' }, false, 'unsure'],
  ['and edited by the pupil', { ...handed(TYPO), entries: TYPO.with(7, ['猫', 'cat']) }, true, 'unsure'],
  ['with only its name in common', handed([['猫', 'cat']]), true, 'new'],
])('a list of the first release %s', async (_, own, knowsTypo, expected) => {
  const pupil = await having(own)
  editions.noteEdition(pupil.device, own)
  learn(pupil.games.store, 14)
  const corrected = knowsTypo ? (await twoEditions()).second : handOut(await teacherOf(RIGHT))
  expect(receive(pupil, corrected)).toBe(expected)
  if (expected !== 'newer') return
  expect(receive(pupil, { name: NAME, entries: TYPO })).toBe('older')
  expect(listsOf(pupil)).toMatchObject([{ id: own.id, name: own.name, entries: RIGHT }])
  expect(learned(pupil.games.store)).toBe(14)
})

test('two codes of the first release are asked about once', async () => {
  const [typo, right] = [TYPO, RIGHT].map((entries) => ({ name: NAME, entries }))
  const [early, late] = [await pupilWith(typo), await pupilWith(right)]
  expect([receive(early, right), receive(late, typo)]).toEqual(['unsure', 'unsure'])
  editions.takeEdition(early.device, listsOf(early)[0], right)
  editions.declineEdition(late.device, listsOf(late)[0], typo)
  for (const pupil of [early, late])
    expect([receive(pupil, typo), receive(pupil, right)]).toEqual(['older', 'same'])
})

test('a frozen page finds its id taken, even where the correction came first', async () => {
  expect(listsOf(await pupilWith((await twoEditions()).second))[0].id).toBe(handed(TYPO).id)
})

test.each(['pupil', 'first release', 'edited', 'teacher'])('backups merge in any order: %s', async (kind) => {
  const { teacher, first, second } = await twoEditions()
  const early = await pupilWith(kind === 'first release' ? { name: NAME, entries: TYPO } : first)
  const mine = [...TYPO, ['猫', 'cat']]
  if (kind === 'edited') edit(early, { entries: mine })
  const late = kind === 'teacher' ? teacher : await visit()
  receive(late, second)
  const backups = [early.backup(), late.backup()]
  for (const order of [backups, backups.toReversed()]) {
    const here = await visit()
    for (const backup of [...order, ...order]) await here.import(backup)
    expect(wordsOf(here)).toEqual(kind === 'edited' ? [RIGHT, mine] : [RIGHT])
    expect(learned(here.games.store)).toBe(14)
  }
})

test('a backup that corrects a list does so for players who are not in it, and for its own rounds', async () => {
  const { first, second } = await twoEditions()
  const home = await pupilWith(first)
  const plan = { list: listsOf(home)[0], entries: TYPO.slice(0, 4), layout: packedLayout(4, 2) }
  home.games.start({ ...wordsStage({ ...plan, progress: {}, timed: false, seed: 's' }), fresh: [] })
  home.play(1)
  const before = home.backup()
  learn(home.device.storeOf(addPlayer(home.device, { id: '', name: 'Bo', tile: 1, aliases: [] })), 3)
  const school = await pupilWith(second)
  await home.import(school.backup())
  await school.import(before)
  expect(storesOf(home).slice(0, 2).map(learned)).toEqual([14, 3])
  for (const who of [home, school])
    expect(storesOf(who)[0].saves.all.map(({ run }) => run.stage.entries)).toEqual([RIGHT.slice(0, 4)])
})
