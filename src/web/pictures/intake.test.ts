import { expect, test, vi } from 'vitest'
import { LONGEST_PHOTO, MOST_PHOTOS_IN_LIST, photoSource } from '../../formats/photos.ts'
import { pictureSide } from '../../game/word-list.ts'
import { Intake } from './intake.ts'

const listOf = (sources) => ({
  id: 'a',
  name: 'A',
  entries: sources.map((each) => [pictureSide(each, 'x'), 'x']),
})

/** Each file's text stands for its shrunk picture. */
async function take(files, around = {}) {
  let [busy, mostBusy] = [0, 0]
  async function shrink(file) {
    mostBusy = Math.max(mostBusy, ++busy)
    const url = await file.text()
    busy--
    return url ? { url } : { refusal: 'no-picture' as const }
  }
  const intake = new Intake({ list: undefined, allLists: [], restore() {}, shrink, ...around })
  await Promise.all(
    files.map((batch) => intake.add(Object.keys(batch).map((name) => new File([batch[name]], name)))),
  )
  return {
    mostBusy,
    words: intake.photos.value.map(({ word }) => word),
    reasons: intake.leftOut.value.map(({ reason }) => reason),
  }
}

test('photos are read one at a time, in the order of their names, and each once', async () => {
  const files = [
    { '10_fox.jpg': 'f', '2_cat.jpg': 'c', 'notes.txt': '' },
    { 'IMG_2041.jpg': 'd', 'kitten.jpg': 'c' },
  ]
  expect(await take(files)).toEqual({
    mostBusy: 1,
    words: ['cat', 'fox', ''],
    reasons: ['no-picture', 'twice'],
  })
})

test('a photo that the list names already is restored and not added', async () => {
  const restore = vi.fn()
  const { words } = await take([{ 'cat.jpg': 'c' }], { list: listOf([photoSource('c')]), restore })
  expect(words).toEqual([])
  expect(restore).toHaveBeenCalledWith(photoSource('c'), 'c')
})

test('a list and a device take only so many', async () => {
  const large = (count) =>
    listOf(Array.from({ length: count }, (_, at) => `photo:${at}-${LONGEST_PHOTO.toString(36)}`))
  const files = [{ 'cat.jpg': 'c', 'dog.jpg': 'd' }]
  expect(await take(files, { list: large(MOST_PHOTOS_IN_LIST - 1) })).toMatchObject({
    words: ['cat'],
    reasons: ['too-many'],
  })
  expect(await take(files, { allLists: [large(300)] })).toMatchObject({
    words: [],
    reasons: ['no-room', 'no-room'],
  })
})
