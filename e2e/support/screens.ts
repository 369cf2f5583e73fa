import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, type Locator } from '@playwright/test'
import { listToCode } from '../../src/formats/words/list-code.ts'
import { classicHeroBoard, classicStage } from '../../src/modes/classic.ts'
import { at, BoardOnPage } from './board.ts'
import { DEAD_END, EVERY_MARK, FIRST_PAIR, THREE_PAIRS, TRAP, TRAP_MOVES } from './boards.ts'
import { clearedDays } from './daily.ts'
import { playUntilLost } from './endgame.ts'
import type { GamePage, Visit } from './game-page.ts'
import { freeRunOn, journeyClears, runOn } from './stored.ts'

/** Leads to a screen from the one before it, and returns what shows that it has arrived. */
type Step = (game: GamePage) => Promise<Locator>

/** Screens seen one after another, because opening the page costs more than any step. */
export interface Tour {
  readonly visit: Visit
  readonly screens: Readonly<Record<string, Step>>
}

function menu(route: string, landmark = '.sheet, .hanging'): Step {
  return async (game) => {
    await game.goTo('')
    await expect(game.page.locator('.home')).toBeVisible()
    await game.goTo(route)
    return game.page.locator(landmark).first()
  }
}

function dialog(name: string, ...actions: readonly string[]): Step {
  return async (game) => {
    await game.click(...actions)
    return game.dialog(name)
  }
}

/** Chooses by position, since a tour may be in any language. */
function tileSet(index: number): Step {
  return async (game) => {
    await game.click('pause', 'settings')
    await game.page.locator('.tile-sets').getByRole('radio').nth(index).check()
    await game.click('back', 'resume')
    return game.board.tiles.first()
  }
}

function opening(fixture: string, landmark: string): Step {
  return async (game) => {
    await menu('open')(game)
    const path = fileURLToPath(new URL(`../../src/formats/fixtures/${fixture}`, import.meta.url))
    await game.page.locator('input[type=file]').setInputFiles(path)
    return game.page.locator(landmark)
  }
}

const CHALLENGE = readFileSync(new URL('../../src/formats/fixtures/replay-v1.txt', import.meta.url), 'utf8')

function editionCode(number: number, meaning: string): string {
  const edition = { of: 'nature', number, past: [], firstId: 'nature' }
  return listToCode({
    name: 'Nature',
    entries: [
      ['山', meaning],
      ['水', 'water'],
    ],
    edition,
  })
}

const WORD_FILE = {
  name: 'Unit 3.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(
    `汉字,拼音,English 山,shān,mountain 水,shuǐ,water 日,rì,sun 月,yuè,moon 风,fēng,wind 雨,yǔ,rain 雪,, 云,yún,cloud
    花,huā,flower 草,cǎo,grass 树,shù,tree 竹,zhú,bamboo`.replace(/\s+/g, '\n'),
  ),
}

const HEROES = ['李清照', 'Marguerite Yourcenar', '', 'Bo', '苏东坡'].map((name, index) => ({
  id: name,
  name,
  level: 5 - index,
  score: 196 - 43 * index,
  date: Date.UTC(2026, 2, 10 - index, 12),
  ...(name === 'Bo' && ({ jumpKey: true } as const)),
}))

/** Every screen and dialog. The accessibility tests and `npm run screenshots` both walk this list. */
export const TOURS: Readonly<Record<string, Tour>> = {
  menus: {
    visit: {
      records: {
        heroes: { [classicHeroBoard('normal')]: HEROES },
        reached: { [classicHeroBoard('normal')]: 5 },
      },
    },
    screens: {
      home: async (game) => game.action('play'),
      'classic-setup': menu('classic'),
      'free-setup': menu('free'),
      'free-own-board': async (game) => {
        await game.click('more')
        await game.page.locator('textarea').fill('A B\nA')
        await game.click('play-text')
        return game.page.locator('.problem')
      },
      painter: menu('paint', '.easel'),
      heroes: menu('heroes', 'tbody tr'),
      help: menu('help'),
      settings: menu('settings', '.tile-sample image[href]'),
      more: menu('more'),
      about: menu('about'),
    },
  },
  album: {
    visit: { records: { clears: journeyClears(23) } },
    screens: {
      album: menu('album', '.album-mount img'),
      'album-painting': async (game) => {
        await game.page.locator('[data-slot="frog"]').click()
        return game.dialog('painting')
      },
      'album-picture': async (game) => {
        await game.click('picture')
        return game.dialog('picture').getByRole('img')
      },
      'album-seals': menu('album/seals', '.album-seals'),
    },
  },
  backup: {
    visit: { run: runOn(classicStage('normal', 1), 'a a') },
    screens: {
      backup: opening('backup-v1.json', '[data-action="import"]'),
      'backup-imported': async (game) => {
        await game.click('import')
        return game.page.locator('.backup-verdict')
      },
      'original-hero': opening('Setup.ini', '.original-heroes'),
      'backup-players': opening('backup-v2.json', '[data-action="import"]'),
    },
  },
  players: {
    visit: { run: runOn(classicStage('normal', 1), THREE_PAIRS) },
    screens: {
      confirm: async (game) => {
        await game.click('resume')
        await game.board.playAny()
        return dialog('confirm', 'pause', 'give-up')(game)
      },
      'endgames-under-way': async (game) => {
        await game.click('keep', 'home', 'daily', 'start')
        await game.board.play((await game.solution()).slice(0, 3))
        await game.click('pause', 'home')
        await game.goTo('endgame')
        await game.click('start')
        await game.board.play((await game.solution()).slice(0, 1))
        return menu('endgame', '[data-under-way]')(game)
      },
      'daily-under-way': menu('daily', '.last-week'),
      'saved-games': menu('games', '[data-game]'),
      'players-alone': async (game) => {
        await game.click('back', 'settings', 'players')
        return game.action('add-player')
      },
      'player-form': async (game) => {
        await game.click('add-player')
        await game.page.getByRole('textbox').fill('Marguerite Yourcenar')
        return game.action('save-player')
      },
      players: async (game) => {
        await game.click('save-player')
        return game.action('switch').nth(1)
      },
      'home-shared': async (game) => {
        await game.click('back')
        return game.action('players')
      },
      'player-delete': async (game) => {
        await game.click('players')
        await game.action('edit-player').last().click()
        return dialog('confirm', 'delete-player')(game)
      },
    },
  },
  journey: {
    visit: { route: 'journey', records: { clears: journeyClears(48) } },
    screens: {
      journey: async (game) => game.page.locator('.handscroll-sheet').nth(5).locator('canvas'),
      'journey-intro': async (game) => {
        await game.page.locator('[data-level="49"]').click()
        return game.page.locator('.journey-intro')
      },
      'journey-board': async (game) => {
        await game.click('resume')
        return game.page.locator('.scenery [data-term]')
      },
      'journey-cleared': async (game) => {
        await game.clearBoard()
        return game.action('next')
      },
    },
  },
  classic: {
    visit: {},
    screens: {
      lesson: async (game) => {
        await game.click('play')
        return game.board.tiles.first()
      },
      classic: async (game) => {
        await game.board.play((await game.solution()).slice(0, 7))
        await game.wait(30)
        await game.click('hint')
        await game.board.press((await game.board.hintedMove())[0])
        return game.board.selected
      },
      paused: dialog('paused', 'pause'),
      'paused-help': dialog('help', 'help'),
      'paused-settings': dialog('settings', 'back', 'settings'),
      'home-continue': async (game) => {
        await game.click('back', 'home')
        return game.action('resume')
      },
      'low-time': async (game) => {
        await game.click('resume')
        await game.wait(43)
        return game.page.locator('[data-low]')
      },
      over: async (game) => {
        await game.wait(10)
        return game.dialog('hero')
      },
      'over-named': dialog('over', 'save-name'),
      review: async (game) => {
        await game.review()
        return game.page.locator('[data-review]')
      },
    },
  },
  daily: {
    visit: { records: clearedDays('2026-03-04', '2026-03-11', '2026-03-12', '2026-03-13') },
    screens: {
      daily: menu('daily', '.last-week'),
      'daily-calendar': async (game) => {
        await game.click('more')
        return game.page.locator('.calendar')
      },
      'daily-cleared': async (game) => {
        await game.page.locator('[data-date="2026-03-09"]').click()
        await game.click('start')
        await game.clearBoard()
        return game.page.locator('[data-action="copy"]')
      },
    },
  },
  modes: {
    visit: {},
    screens: {
      arcade: menu('arcade'),
      'arcade-intro': async (game) => {
        await game.click('start')
        return game.page.locator('.slide-demo')
      },
      endgames: menu('endgame', '.puzzles'),
      'endgame-lost': async (game) => {
        await game.click('start')
        await game.playSimplestPairs()
        return game.page.locator('.move-picture')
      },
      'endgame-hint': async (game) => {
        await game.click('restart')
        await playUntilLost(game)
        await game.click('hint')
        return game.dialog('lost').locator('.move-picture')
      },
      'endgame-solved': async (game) => {
        await game.click('restart')
        await game.clearBoard()
        return game.page.locator('[data-seal]')
      },
      words: menu('words', '.word-lists'),
      'words-cards': async (game) => {
        await game.click('start')
        return game.page.locator('.large-card')
      },
      'words-board': async (game) => {
        await game.click('resume', 'hint')
        await game.wait(20)
        return game.board.hinted.first()
      },
      'words-result': async (game) => {
        await game.clearBoard()
        return game.action('next')
      },
      statistics: menu('statistics', '.pace-chart'),
    },
  },
  'last hint': {
    visit: { run: runOn(classicStage('normal', 1), THREE_PAIRS, { hints: 1 }) },
    screens: {
      'no-hints': async (game) => {
        await game.click('resume', 'hint')
        await game.board.press(...(await game.board.hintedMove()))
        return dialog('no-hints', 'hint')(game)
      },
    },
  },
  'dead end': {
    visit: { run: runOn(classicStage('normal', 1), DEAD_END) },
    screens: {
      stuck: async (game) => {
        await game.click('resume')
        await game.board.press(...FIRST_PAIR)
        return game.dialog('stuck')
      },
      cleared: async (game) => {
        await game.click('shuffle')
        await game.clearBoard()
        return game.dialog('cleared')
      },
    },
  },
  challenge: {
    visit: { route: 'open' },
    screens: {
      open: async (game) => game.action('open-text'),
      invitation: async (game) => {
        await game.page.locator('textarea').fill(CHALLENGE)
        await game.click('open-text')
        return game.action('race')
      },
      replay: async (game) => {
        await game.click('watch')
        return game.page.locator('[data-review]')
      },
      race: async (game) => {
        await game.click('back', 'race')
        await game.wait(12)
        return game.page.locator('.track')
      },
      'race-won': async (game) => {
        await game.click('shuffle')
        await game.clearBoard()
        return game.page.locator('[data-winner]')
      },
      'challenge-send': dialog('challenge', 'more', 'challenge'),
      'race-lost': async (game) => {
        await game.click('back', 'restart', 'pause', 'give-up')
        return game.page.locator('[data-winner="ghost"]')
      },
    },
  },
  marks: {
    visit: { run: freeRunOn(EVERY_MARK, 'none') },
    screens: {
      marks: async (game) => {
        await game.click('resume')
        return game.page.locator('[data-mark="rabbit"] svg')
      },
      'marks-closed': async (game) => {
        await game.board.play([[at(0, 2), at(0, 3)]])
        await game.board.press(at(0, 7))
        return game.page.locator('.toast')
      },
    },
  },
  'free play': {
    visit: { run: freeRunOn(TRAP, 'down'), settings: { light: true } },
    screens: {
      lost: async (game) => {
        await game.click('resume')
        await game.board.play(TRAP_MOVES.slice(0, 2))
        return dialog('lost', 'hint')(game)
      },
      'free-cleared': async (game) => {
        await game.goTo('free?size=6x4&seed=plum')
        await expect(game.board.tiles).toHaveCount(24)
        await game.clearBoard()
        return game.dialog('cleared')
      },
      'free-largest': async (game) => {
        await game.goTo('free?size=30x16&seed=pine')
        return game.board.tile(at(15, 29))
      },
      free: async (game) => {
        await game.goTo('free?size=14x8&slide=down&seed=bamboo')
        await expect(game.board.tiles).toHaveCount(112)
        await game.board.play((await game.solution()).slice(0, 2))
        return game.board.tiles.first()
      },
      'tiles-animals': tileSet(1),
      'tiles-festivals': tileSet(2),
      'tiles-mahjong': tileSet(3),
      'tiles-characters': tileSet(4),
      advice: dialog('advice', 'advice'),
      solution: async (game) => {
        await game.click('solution')
        return game.page.locator('[data-review]')
      },
    },
  },
  lists: {
    visit: { route: 'list/new' },
    screens: {
      'list-new': async (game) => game.action('preview'),
      'list-pinyin': async (game) => {
        await game.page.locator('textarea').fill('第一课\n天 地 人 长\n第二课\n银行 长大 朋友')
        await game.click('preview')
        return game.page.locator('[data-table="readings"]')
      },
      'list-preview': async (game) => {
        await game.page.keyboard.press('Escape')
        await game.page.locator('input[type=file]').setInputFiles(WORD_FILE)
        return game.page.locator('[data-table="skipped"]')
      },
      list: async (game) => {
        await game.click('save-list')
        return game.action('edit-list')
      },
      'list-editor': async (game) => {
        await game.click('edit-list', 'add-lesson', 'save-list')
        return game.action('next-fault')
      },
      'list-draft': async (game) => {
        await game.click('back')
        return game.action('resume-draft')
      },
      'list-delete': dialog('confirm', 'delete-list'),
      'list-photos': async (game) => {
        await game.click('keep')
        return opening('turned.jpg', '.photo-cards img')(game)
      },
      class: opening('homework-v1.txt', '.class-table'),
    },
  },
  corrections: {
    visit: { route: `open/${editionCode(1, 'montain')}` },
    screens: {
      'list-arrived': async (game) => game.action('save-list'),
      'list-corrected': async (game) => {
        await game.click('save-list')
        await game.goTo(`open/${editionCode(2, 'mountain')}`)
        return game.page.locator('.list-changes')
      },
    },
  },
  relax: {
    visit: { records: { reached: { relax: 3 } } },
    screens: {
      relax: menu('relax/garden', '.moon-gate'),
      'relax-lesson': async (game) => {
        await game.click('start')
        return game.page.locator('[data-lesson]')
      },
      'relax-paused': async (game) => {
        await game.click('resume', 'pause')
        return game.dialog('paused').locator('.relax-rules')
      },
      'relax-cleared': async (game) => {
        await game.click('resume')
        await game.clearBoard()
        return game.action('next')
      },
      'relax-level': menu('relax?level=40&seed=abc', '.board'),
      'relax-bad-link': menu('relax?level=0', '.problem'),
    },
  },
  versus: {
    visit: { settings: { versusSize: '6x4', versusBestOf: 1, versusName1: '三年二班' } },
    screens: {
      versus: menu('versus', '.ladder img'),
      'versus-options': async (game) => {
        await game.click('more')
        return game.action('start-two')
      },
      'versus-two': async (game) => {
        await game.click('start-two')
        await expect(game.page.locator('[data-countdown]').first()).toBeVisible()
        await game.wait(3)
        await new BoardOnPage(game.page, 2).playAny(2)
        return game.board.tiles.first()
      },
      'versus-paused': dialog('paused', 'pause'),
      'versus-over': async (game) => {
        await game.click('resume')
        await game.wait(180)
        return game.dialog('over')
      },
      'versus-rivals': async (game) => {
        await menu('versus')(game)
        await game.click('quick-match')
        await expect(game.page.locator('[data-countdown]')).toBeVisible()
        await game.wait(20)
        return game.board.tiles.first()
      },
      'versus-bad-link': menu('versus?rival=13', '.problem'),
    },
  },
}

/** Takes a step, and brings the screen to rest: effects run, lettering loaded, animations over. */
export async function reach(game: GamePage, step: Step): Promise<void> {
  await expect(await step(game)).toBeVisible()
  await game.page.clock.runFor(50)
  await game.page.evaluate(async () => {
    await document.fonts.ready
    for (const animation of document.getAnimations()) {
      if (animation.effect!.getTiming().iterations !== Number.POSITIVE_INFINITY) animation.finish()
    }
  })
}
