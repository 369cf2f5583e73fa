import { expect, test } from 'vitest'
import { newRun, performIn } from '../../../../../game/run.ts'
import { type Entry, entryKey, LEARNED_BOX, type WordList } from '../../../../../game/word-list.ts'
import { packedLayout, wordsStage } from '../../../../../modes/words/round.ts'
import { answersOf, words } from '../../../../../modes/words/words.ts'
import { Games } from '../../../../play/games.ts'
import { realClock } from '../../../../session/session.ts'
import { Solver } from '../../../../session/solver.ts'
import { addPlayer } from '../../../../storage/players.ts'
import { fakeBrowser } from '../../../../storage/testing/browser.ts'
import { saveList } from '../../rounds.ts'
import { view } from '../../view.ts'
import { stampOf } from './draft.ts'
import { saveEdit } from './save-edit.ts'

const entries: Entry[] = [
  ['猫', 'cta'],
  ['狗', 'dog'],
  ['鱼', 'fish'],
  ['鸟', 'bird'],
]
const list: WordList = { id: 'pets', name: 'Pets', entries, lessons: [{ name: 'One', from: 0 }] }
const mended: Entry[] = [['猫', 'cat'], ...entries.slice(1)]

/** The teacher edits, while a pupil of the same device has answered one word of a round. */
async function classroom() {
  const teacher = await fakeBrowser().tab()
  const pupil = teacher.device.storeOf(addPlayer(teacher.device, { name: 'Bo' }))
  const games = new Games(
    teacher,
    new Map([['words', view]]),
    new Solver(() => new Promise(() => {})),
    realClock,
  )
  saveList(teacher, list)
  const stage = wordsStage({
    list,
    entries,
    layout: packedLayout(4, 2),
    progress: {},
    timed: false,
    seed: 'a',
  })
  const begun = performIn(newRun('round', words, stage), { type: 'resume' })
  const run = performIn(begun, { type: 'match', pair: begun.solution![0]! })
  pupil.saves.save(run)
  const save = (edited: Entry[]) => saveEdit(games, list.id, { name: 'Pets', entries: edited }, stampOf(list))
  return { teacher, pupil, run, answered: answersOf(stage, run.game.state).right[0]!, save }
}

test('a corrected word keeps every player’s progress', async () => {
  const { teacher, pupil, save } = await classroom()
  teacher.learning.update(() => ({ pets: { [entryKey(entries[0]!)]: [2, 10] } }))
  pupil.learning.update(() => ({ pets: { [entryKey(entries[0]!)]: [4, 20] } }))
  save(mended)
  expect(teacher.learning.value.pets).toEqual({ [entryKey(mended[0]!)]: [2, 10] })
  expect(pupil.learning.value.pets).toEqual({ [entryKey(mended[0]!)]: [4, 20] })
})

test('a round under way goes on with the corrected word', async () => {
  const { pupil, run, save } = await classroom()
  expect(save(mended)).toBe('saved')
  expect(pupil.saves.all).toMatchObject([
    { run: { stage: { entries: mended }, game: { log: run.game.log } } },
  ])
})

test('a round that has lost a word ends, says so, and its answers count', async () => {
  const { pupil, answered, save } = await classroom()
  expect(save([answered])).toBe('round-ended')
  expect(pupil.saves.all).toEqual([])
  expect(pupil.learning.value.pets![entryKey(answered)]![0]).toBe(LEARNED_BOX)
})

test('removed lessons stay removed, and a later edit of the old list overwrites nothing', async () => {
  const { teacher, save } = await classroom()
  save(mended)
  expect(save(entries.slice(1))).toBe('changed-elsewhere')
  expect(teacher.device.lists.value).toEqual([{ id: 'pets', name: 'Pets', entries: mended }])
})
