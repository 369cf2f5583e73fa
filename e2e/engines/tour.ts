import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import type { StoredSettings } from '../../src/formats/stored.ts'
import { DEAD_END, FIRST_PAIR, TRAP } from '../support/boards.ts'
import { freeRunOn, journeyClears, runOn, type StoredData } from '../support/stored.ts'
import * as inPage from './in-page.ts'
import { action, dialog, type Player, TILE } from './player.ts'

/** The Kite, the first board of the Journey with stones. */
const STONY_LEVEL = 10

const WORDS = ['山\tmountain', '水\twater', '月亮\tmoon', '千里之行\ta long journey']

/** 猫, 狗, 鱼 and 鸟, as Excel saves them on a Chinese Windows. */
const GBK_LIST = Buffer.from('\xc3\xa8,cat\r\n\xb9\xb7,dog\r\n\xd3\xe3,fish\r\n\xc4\xf1,bird\r\n', 'latin1')

/** The pages that no game of the tour passes through, each with what shows that it has arrived. */
const MENUS = {
  classic: action('start'),
  arcade: action('start'),
  daily: '[data-recent]',
  endgame: '[data-puzzle]',
  free: action('start'),
  'relax/garden': '.moon-gate',
  album: action('back'),
  'album/seals': action('back'),
  more: action('back'),
  heroes: dialog('hero'),
  statistics: action('back'),
  help: action('back'),
  settings: action('back'),
  about: action('back'),
}

function fixture(name: string): Buffer {
  return readFileSync(new URL(`../../src/formats/fixtures/${name}`, import.meta.url))
}

/** What the browser holds when the tour begins. Without effects, any sound is the music. */
export function startingData(settings: StoredSettings): StoredData {
  return {
    settings: { ...settings, effectsVolume: 0, wordPairs: 4 },
    records: { clears: journeyClears(STONY_LEVEL - 1) },
  }
}

/** Each check can run alone. They share a browser, and meet what the earlier ones left in it. */
export const TOUR: Readonly<Record<string, (player: Player) => Promise<void>>> = {
  async 'Classic has tiles of a good size, with pictures and names, and music'(player) {
    await player.look('home', '[data-scenery]')
    await player.goTo('classic')
    await player.click('start')
    await player.lookAtBoard('classic-board')
    await player.until('a picture on every tile', async () => {
      const screenshot = await player.driver.screenshot()
      return (await player.run(inPage.blankTiles, screenshot.toString('base64'))) === 0
    })
    assert.match(await player.driver.accessibleName(TILE), /\p{L}/u, 'A tile has no accessible name')
    await player.until('music', () => player.run(inPage.isSounding))
  },

  async 'a pause hides the tiles, and a reload keeps the game'(player) {
    await player.goTo('classic')
    await player.click('start')
    await player.match(await player.askHint())
    const before = [await player.board(), await player.run(inPage.stat, 'score')]
    await player.run(inPage.pressKey, 'p')
    await player.look('paused', dialog('paused'))
    assert.deepEqual(await player.run(inPage.tiles), [])
    await player.load()
    await player.click('resume')
    assert.deepEqual([await player.board(), await player.run(inPage.stat, 'score')], before)
  },

  async 'a sliding board is cleared and reviewed'(player) {
    await player.goTo('free?size=4x4&slide=down&seed=abc')
    await player.lookAtBoard('free-board')
    await player.clearBoard('down')
    // The site fetches these, and each moves the buttons as it arrives.
    await player.see(action('next'))
    await player.look('cleared', '.vignette')
    await player.click('more')
    await player.see(action('challenge'))
    await player.click('review')
    await player.look('review', '[data-review]')
  },

  async 'a Words round is played'(player) {
    await player.goTo('words')
    await player.look('words', action('start'))
    await player.click('start')
    await player.look('words-cards', action('resume'))
    await player.click('resume')
    await player.lookAtBoard('words-board')
    await player.clearBoard('none')
    await player.look('words-result', action('next'))
  },

  async 'a Journey board with stones is reshuffled'(player) {
    await player.goTo('journey')
    await player.until('the handscroll to be painted', () => player.run(inPage.isPaintedAcross))
    await player.look('journey', `[data-level="${STONY_LEVEL}"]`)
    await player.press(`[data-level="${STONY_LEVEL}"]`)
    await player.look('journey-intro', action('resume'))
    await player.click('resume')
    const before = await player.board()
    const shuffles = await player.run(inPage.stat, 'shuffles')
    await player.click('shuffle')
    await player.until('a reshuffle', async () => (await player.run(inPage.stat, 'shuffles')) < shuffles)
    assert.notDeepEqual(await player.board(), before)
    const pair = await player.askHint()
    await player.lookAtBoard('journey-board')
    await player.match(pair)
  },

  async 'a cleared shape becomes its painting, and a picture to keep'(player) {
    await player.goTo('relax')
    await player.clearBoard('none')
    await player.see(action('next'))
    await player.look('painting', '[data-painting]')
    await player.click('picture')
    await player.look('picture', `${dialog('picture')} img`)
  },

  async 'two people get a board each, and their own selection'(player) {
    await player.goTo('versus')
    await player.look('versus', '.ladder img')
    await player.click('two-players')
    await player.look('versus-two', `[data-player="2"] ${TILE}`)
    for (const side of [1, 2]) await player.press(`[data-player="${side}"] ${TILE}`)
    for (const side of [1, 2]) await player.see(`[data-player="${side}"] [data-selected]`)
    await player.click('pause')
    await player.look('versus-paused', dialog('paused'))
    assert.deepEqual(await player.run(inPage.tiles), [])
  },

  async 'a list is pasted and saved, and another opened from a file'(player) {
    const preview = (): Promise<string> =>
      player.run(() => document.querySelector('[data-table="pairs"]')!.textContent)
    await player.goTo('list/new')
    await player.look('list-new', action('preview'))
    await player.press('textarea')
    await player.driver.paste(WORDS.join('\n'))
    await player.until('the paste', () => player.run(() => document.querySelector('textarea')!.value))
    await player.click('preview')
    await player.look('list-preview', '[data-table="pairs"]')
    assert.match(await preview(), /山.*mountain.*千里之行.*a long journey/)
    await player.click('save-list')
    await player.look('list', action('edit-list'))

    await player.goTo('open')
    await player.look('open', action('open-text'))
    await player.chooseFile('Unit 3.csv', GBK_LIST)
    await player.see('[data-table="pairs"]')
    assert.match(await preview(), /猫.*cat.*鸟.*bird/)
  },

  async 'a photo is shrunk, turned upright and kept'(player) {
    await player.goTo('open')
    await player.chooseFile('flag.jpg', fixture('turned.jpg'))
    await player.look('photos', '.photo-cards img')
    assert.equal(await player.run(inPage.previewedPhoto), '280x560 red')
    await player.click('save-photos')
    await player.look('photo-list', '.picture-side img')
  },

  async 'a challenge and a backup are opened'(player) {
    await player.goTo('open')
    await player.chooseFile('challenge.txt', fixture('replay-v1.txt'))
    await player.look('invitation', action('race'))
    await player.click('race')
    await player.look('race', TILE)
    await player.goTo('open')
    await player.chooseFile('backup.json', fixture('backup-v1.json'))
    await player.look('backup', action('import'))
  },

  async 'every menu fits the window'(player) {
    for (const [route, landmark] of Object.entries(MENUS)) {
      await player.goTo(route)
      await player.look(route.replace('/', '-'), landmark)
    }
  },

  async 'a dead end leads to the hero board'(player) {
    await player.goTo('')
    await player.loadWith({ run: runOn({ mode: 'arcade', size: '12x7', level: 1 }, DEAD_END) })
    await player.goTo('arcade')
    await player.click('resume')
    await player.look('arcade-intro', `[data-dialog] ${action('resume')}`)
    await player.click('resume')
    await player.match(FIRST_PAIR)
    await player.look('stuck', dialog('stuck'))
    await player.click('give-up')
    await player.click('confirm')
    await player.look('hero', action('save-name'))
    await player.click('save-name')
    await player.look('over', dialog('over'))
  },

  async 'the worker finds a hint for a board that came with no solution'(player) {
    await player.goTo('')
    await player.loadWith({ run: { ...freeRunOn(TRAP, 'down'), id: 'trap' } })
    await player.run(inPage.stretchLongTimers)
    await player.goTo('free')
    await player.click('resume')
    await player.match(await player.askHint())
    assert((await player.run(inPage.workerAnswers)) > 0, 'The worker never answered')
    await player.solution('down')
  },
}
