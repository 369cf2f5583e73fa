import { expect, test } from 'vitest'
import { photoSource } from '../../formats/photos.ts'
import { pictureSide } from '../../game/word-list.ts'
import { PhotoStore } from './photos.ts'
import { fakeBrowser } from './testing/browser.ts'

const URL = 'data:image/jpeg;base64,/9j/4AAQ'
const CAT = photoSource(URL)
const listOf = (id) => ({ id, name: id, entries: [[pictureSide(CAT, 'cat'), 'cat'] as const] })

async function setUp(...ids) {
  const browser = fakeBrowser()
  const { device } = await browser.tab()
  const disk = { photos: new Map<string, string>(), isFull: false }
  const open = () =>
    new PhotoStore({
      sources: async () => [...disk.photos.keys()],
      read: async (sources) => sources.map((source) => disk.photos.get(source)),
      async write(photos) {
        if (disk.isFull) throw new Error('Full.')
        for (const [source, url] of photos) disk.photos.set(source, url)
      },
      async remove(sources) {
        for (const source of sources) disk.photos.delete(source)
      },
    })
  device.lists.update(() => ids.map(listOf))
  const photoStore = open()
  photoStore.hold({ [CAT]: URL })
  return { browser, device, disk, photoStore, open }
}

test('a photo is stored outside localStorage until its last list goes, and comes back with an undo', async () => {
  const { browser, device, disk, photoStore, open } = await setUp('a', 'b')
  await photoStore.settle(device)
  expect([...browser.local.values()].join()).not.toContain('base64')
  expect(await open().find([CAT, 'photo:other-1'])).toEqual({ [CAT]: URL })

  const later = open()
  const counts = []
  for (const ids of [['b'], [], ['b']]) {
    device.lists.update(() => ids.map(listOf))
    await later.settle(device)
    counts.push(disk.photos.size)
  }
  expect(counts).toEqual([1, 0, 1])
})

test('photos stay while the lists cannot be read', async () => {
  const { browser, device, disk, photoStore, open } = await setUp('a')
  await photoStore.settle(device)
  browser.local.set('lianliankan.lists', '{"format":"lianliankan-lists","version":99}')
  browser.database.clear()
  const later = (await browser.tab()).device
  await open().settle(later)
  expect([later.lists.value.length, disk.photos.size]).toEqual([0, 1])
})

test('photos that cannot be stored are reported, still shown, and stored when there is room', async () => {
  const { device, disk, photoStore } = await setUp('a')
  disk.isFull = true
  expect(await photoStore.settle(device)).toBe(false)
  expect(await photoStore.unstored([CAT])).toEqual([CAT])
  expect(await photoStore.find([CAT])).toEqual({ [CAT]: URL })
  disk.isFull = false
  expect(await photoStore.settle(device)).toBe(true)
  expect(await photoStore.unstored([CAT])).toEqual([])
})
