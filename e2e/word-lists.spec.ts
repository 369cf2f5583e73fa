import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import type { Browser, Download, Locator, Page } from '@playwright/test'
import { PAGE } from '../scripts/paths.ts'
import { sheetXml, workbook } from '../src/formats/words/testing/lists.ts'
import { giving } from '../src/web/modes/words/lists/handout-text.ts'
import { text as editor } from '../src/web/modes/words/lists/table/text.ts'
import { text as lists } from '../src/web/modes/words/lists/text.ts'
import { GamePage } from './support/game-page.ts'
import { hostPage } from './support/hosted-page.ts'
import { overhearWorkers } from './support/init-scripts.ts'
import { expect, test } from './support/test.ts'
import { en, refusal, SAID } from './support/wording.ts'

type Rows = readonly (readonly string[])[]

const ANIMALS = [
  ['猫', 'cat'],
  ['狗', 'dog'],
  ['鱼', 'fish'],
  ['鸟', 'bird'],
]
const AWKWARD = [
  ['<script>', 'opening'],
  ['</script>', 'closing'],
  ['=1+1', 'sum'],
  ['$& "<!--', 'signs'],
]
const GBK_ANIMALS = Buffer.from(
  '\xc3\xa8,cat\r\n\xb9\xb7,dog\r\n\xd3\xe3,fish\r\n\xc4\xf1,bird\r\n',
  'latin1',
)
const BIG5_NUMBERS = Buffer.from('\xa4\x40,one\n\xa4\x47,two\n\xa4\x54,three\n\xa5\x7c,four\n', 'latin1')

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

function tabbed(rows: Rows): string {
  return rows.map((row) => row.join('\t')).join('\n')
}

function manyRows(count: number): Rows {
  return Array.from({ length: count }, (_, index) => [`word${index}`, `meaning${(index * 7919) ** 2}`])
}

function table(page: Page, name: 'pairs' | 'skipped'): Locator {
  return page.locator(`[data-table="${name}"]`)
}

function cell(page: Page, number: number, side: 0 | 1 = 0): Locator {
  const name = `${en(side ? lists.backColumn : lists.frontColumn)} ${number}`
  return page.getByRole('textbox', { name, exact: true })
}

async function expectPairs(page: Page, rows: Rows): Promise<void> {
  await expect(table(page, 'pairs').locator('td:not(:first-child)')).toHaveText(rows.flat())
}

async function chooseFile(game: GamePage, name: string, buffer: Buffer): Promise<void> {
  const chooser = game.page.waitForEvent('filechooser')
  await game.click('choose-file')
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer })
}

async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((words) => navigator.clipboard.writeText(words), text)
  await page.keyboard.press('ControlOrMeta+V')
}

async function saveAs(game: GamePage, name: string): Promise<void> {
  await game.page.getByLabel(en(lists.name)).fill(name)
  await game.click('save-list')
  await expect(game.action('edit-list')).toBeVisible()
}

async function typeList(game: GamePage, name: string, rows: Rows): Promise<void> {
  await game.page.getByLabel(en(lists.type)).fill(tabbed(rows))
  await game.click('preview')
  await saveAs(game, name)
}

async function downloadBy(game: GamePage, action: string): Promise<Download> {
  const download = game.page.waitForEvent('download')
  await game.click(action)
  return download
}

/** The address of the exported page, saved under the name that the game gave it. */
async function exportPage(game: GamePage, folder: string): Promise<string> {
  const download = await downloadBy(game, 'save-page')
  const path = test.info().outputPath(folder, download.suggestedFilename())
  await download.saveAs(path)
  return pathToFileURL(path).href
}

/** A pupil's browser profile, which shares no storage with the teacher's. */
async function otherProfile(browser: Browser, faults: string[], offline = true): Promise<GamePage> {
  const page = await browser.newPage({ offline })
  page.on('pageerror', (error) => faults.push(`Page error: ${error.stack}`))
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
  return new GamePage(page)
}

async function expectCards({ page }: GamePage, rows: Rows): Promise<void> {
  await expect(page.locator('.word-cards button > *')).toHaveText(rows.flat())
}

async function answerOne(game: GamePage): Promise<void> {
  await game.page.locator('dialog [data-main]').click()
  await game.board.play((await game.solution()).slice(0, 1))
  await expect(game.board.tiles).toHaveCount(6)
}

async function openAfresh({ page }: GamePage, address: string): Promise<void> {
  await page.goto('about:blank')
  await page.goto(address)
}

test('a GBK file is previewed, and its encoding can be chosen when the guess is refused', async ({
  game,
  page,
}) => {
  await game.open({ route: 'words' })
  await game.click('add-list')
  await chooseFile(game, 'Unit 3.csv', GBK_ANIMALS)
  await expectPairs(page, ANIMALS)
  await expect(page.getByLabel(en(lists.name))).toHaveValue('Unit 3')
  await expect(page.getByLabel(en(lists.encoding)).locator(':checked')).toHaveText(/GBK/)
  await page.getByLabel(en(lists.encoding)).selectOption({ label: 'UTF-8' })
  await expect(page.getByRole('alert')).toContainText(refusal('unknown-encoding', { encoding: 'utf-8' }))
  await expect(game.action('save-list')).toBeDisabled()

  await game.click('back')
  await chooseFile(game, 'numbers.csv', BIG5_NUMBERS)
  await expect(table(page, 'pairs')).toContainText('四four')
})

test('the sheet and the columns of a workbook can be chosen', async ({ game, page }) => {
  const colours = [
    ['红', 'hóng', 'red'],
    ['绿', 'lǜ', 'green'],
    ['蓝', 'lán', 'blue'],
    ['白', 'bái', 'white'],
  ]
  await page.addInitScript(overhearWorkers)
  await game.open({ route: 'list/new' })
  await chooseFile(
    game,
    'term.xlsx',
    Buffer.from(workbook({ Animals: sheetXml(ANIMALS), Colours: sheetXml(colours) })),
  )
  await expectPairs(page, ANIMALS)
  expect(await page.evaluate('workerAnswers.join()')).toContain('Colours')
  await page.getByLabel(en(lists.sheet)).selectOption({ label: 'Colours' })
  await page.getByRole('combobox', { name: en(lists.backColumn) }).selectOption({ index: 2 })
  const chosen = colours.map(([character, , english]) => [character!, english!])
  await expectPairs(page, chosen)
  await saveAs(game, 'Colours')
  await expectPairs(page, chosen)
})

test('a file dropped on Open or on a new list is previewed', async ({ game, page }) => {
  await game.open()
  for (const route of ['list/new', 'open']) {
    await game.goTo('')
    await expect(game.action('play')).toBeVisible()
    await game.goTo(route)
    await expect(game.action('choose-file')).toBeVisible()
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([new Uint8Array(bytes)], 'Pets.csv'))
        return transfer
      },
      [...GBK_ANIMALS],
    )
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
    await expectPairs(page, ANIMALS)
    await expect(page.getByLabel(en(lists.encoding))).toBeVisible()
    await expect(page.getByLabel(en(lists.name))).toHaveValue('Pets')
  }
})

test('pasted words show each skipped row with its line and reason', async ({ game, page }) => {
  await game.open({ route: 'list/new' })
  await expect(game.action('preview')).toBeDisabled()
  await paste(page, tabbed([...ANIMALS, ['马'], ANIMALS[0]!]))
  await expectPairs(page, ANIMALS)
  await expect(table(page, 'skipped').locator('tbody tr')).toHaveText([
    `5马${en(lists.reasons['one-side'])}`,
    `6猫 | cat${en(lists.reasons.duplicate)}`,
  ])
})

test('a doubtful reading says so, and a long meaning and lessons are kept', async ({ game, page }) => {
  await game.open({ route: 'list/new' })
  await expect(game.action('preview')).toBeDisabled()
  const rows = [
    ['Unit 1'],
    ['猫', 'cat (pet', 'chat'],
    ['狗', 'dog', 'chien'],
    ['Unit 2'],
    ['鱼', 'fish', 'poisson'],
  ]
  await paste(page, tabbed([...rows, ['火', `fire; ${'a long blaze; '.repeat(6)}`, 'feu']]))
  await expect(page.getByText(en(lists.doubts.brackets))).toBeVisible()
  await expect(page.locator('[data-table]').first().locator('td')).toHaveText(['2', '猫', 'cat (pet'])
  await page.getByLabel(en(lists.shorten)).check()
  await expect(table(page, 'pairs')).toContainText('火fire')
  await game.click('next-reading')
  await expect(table(page, 'pairs')).toContainText('猫chat')
  await saveAs(game, 'Pets')
  await expect(table(page, 'pairs').locator('.lesson')).toHaveText(['Unit 1', 'Unit 2'])
})

test('a refusal loses nothing that was typed', async ({ game, page }) => {
  await game.open({ route: 'list/new' })
  const field = page.getByLabel(en(lists.type))
  await field.pressSequentially('cat - 猫\ndog - 狗')
  await game.click('preview')
  await expect(page.getByText(en(lists.tooFew(4)))).toBeVisible()
  await page.getByLabel(en(lists.name)).fill('Pets')
  await game.click('back')
  await field.fill(`cat - ${'猫'.repeat(61)}`)
  await game.click('preview')
  await expect(page.getByRole('alert')).toContainText('60')
  await expect(page.getByLabel(en(lists.name))).toHaveValue('Pets')
  await expect(game.action('save-list')).toBeDisabled()
  await game.click('back')
  await chooseFile(game, 'long.csv', Buffer.from(tabbed(manyRows(20_001))))
  await expect(page.getByRole('alert')).toContainText(/20,?000/)
  await game.click('back', 'back', 'add-list')
  await expect(field).toHaveValue(`cat - ${'猫'.repeat(61)}`)
})

test('a list is renamed, edited, exported, read again and deleted', async ({ game, page }) => {
  await game.open({ route: 'list/new' })
  await typeList(game, 'Signs', AWKWARD)
  const address = page.url()
  await page.getByLabel(en(lists.name)).fill('<b>Week 2')
  await game.click('edit-list')
  await cell(page, 5).click()
  await page.keyboard.type('猫\ncat')
  await game.click('save-list')
  await page.reload()
  expect(page.url()).toBe(address)
  await expect(page.getByLabel(en(lists.name))).toHaveValue('<b>Week 2')
  await expectPairs(page, [...AWKWARD, ANIMALS[0]!])

  const csv = await downloadBy(game, 'export-csv')
  expect(csv.suggestedFilename()).toBe('b Week 2.csv')
  await game.click('delete-list', 'keep', 'delete-list', 'confirm')
  await game.click('all-lists')
  await expect(page.getByRole('radio', { name: SAID.timesTable })).toBeVisible()
  await expect(page.getByRole('radio', { name: /Week 2/ })).toHaveCount(0)
  await game.click('add-list')
  await chooseFile(game, 'again.csv', readFileSync(await csv.path()))
  await expectPairs(page, [...AWKWARD, ANIMALS[0]!])
})

test('typing survives a reload, and an edit never overwrites another tab’s', async ({
  game,
  page,
  context,
}) => {
  await game.open({ route: 'list/new' })
  const box = page.getByLabel(en(lists.type))
  await box.fill(tabbed(ANIMALS))
  await page.reload()
  await expect(box).toHaveValue(tabbed(ANIMALS))
  await expect(page.getByText(en(lists.typedBefore))).toBeVisible()
  await game.click('preview')
  await saveAs(game, 'Pets')
  await game.click('edit-list')

  const other = new GamePage(await context.newPage())
  await other.page.goto(page.url())
  await cell(page, 5).pressSequentially('牛\ncow')
  await cell(other.page, 4).fill('马')
  await cell(other.page, 4, 1).fill('horse')
  await other.click('save-list')
  await expect.poll(() => page.evaluate(() => localStorage.getItem('lianliankan.lists'))).toContain('horse')
  await page.reload()
  await game.click('save-list')
  await expect(page.getByLabel(en(lists.name))).toHaveValue(en(lists.copyOf('Pets')))
  await expectPairs(page, [...ANIMALS, ['牛', 'cow']])
  await expectPairs(other.page, [...ANIMALS.slice(0, 3), ['马', 'horse']])
})

test('editing in the table loses nothing', async ({ game, page }) => {
  await game.open({ route: 'list/new' })
  await chooseFile(game, 'Days.txt', Buffer.from(tabbed(manyRows(41))))
  await game.click('save-list', 'edit-list')
  const count = (pairs: number): Locator => page.getByText(en(lists.pairs(pairs)))

  await chooseFile(game, 'Pets.csv', GBK_ANIMALS)
  await game.click('replace-words')
  await expect(count(4)).toBeVisible()
  await game.click('undo')
  await expect(count(41)).toBeVisible()

  await cell(page, 1).click()
  await paste(page, '猫\tmāo\tcat\n狗\tgǒu\tdog\n')
  await game.click('add-words')
  await expect(cell(page, 42)).toHaveValue('猫')
  await expect(cell(page, 43)).toHaveValue('狗')

  await cell(page, 44).pressSequentially('3. Oktober\n')
  const keyboard = await page.context().newCDPSession(page)
  await keyboard.send('Input.imeSetComposition', { text: 'guo', selectionStart: 3, selectionEnd: 3 })
  await keyboard.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  })
  await keyboard.send('Input.insertText', { text: '国庆' })
  await page.keyboard.type('\nhalf')
  await page.reload()
  await expect(page.getByText(en(editor.draft))).toBeVisible()
  await game.click('save-list')
  await expect(cell(page, 45, 1)).toBeFocused()
  await game.click('save-anyway')
  await page.getByRole('button', { name: en(lists.earlier) }).click()
  await expect(table(page, 'pairs').locator('tr').last()).toHaveText('443. Oktober国庆')

  await game.click('edit-list', 'swap-sides', 'back', 'discard-draft', 'confirm', 'edit-list')
  await expect(cell(page, 1)).toHaveValue('word0')
  await expect(game.action('discard-draft')).toHaveCount(0)
})

test('a built-in list is edited as a copy', async ({ game, page }) => {
  await game.open({ route: 'list/built-in-times' })
  await expect(table(page, 'pairs')).toContainText(en(lists.pairs(45)))
  await expect(game.action('delete-list')).toHaveCount(0)
  await game.click('edit-list', 'save-list')
  await expect(game.action('delete-list')).toBeVisible()
  await expect(table(page, 'pairs')).toContainText(en(lists.pairs(45)))
  await game.click('back', 'all-lists')
  await expect(page.getByRole('radio', { name: SAID.timesTable })).toHaveCount(2)
})

test('an exported page opens into its list, resumes, spares other work and exports again', async ({
  game,
  browser,
  faults,
}) => {
  await game.open({ route: 'list/new' })
  await typeList(game, '</script>', AWKWARD)
  const signs = await exportPage(game, 'teacher')
  await game.click('back', 'add-list')
  await typeList(game, 'Animals', ANIMALS)
  const animals = await exportPage(game, 'teacher')
  const script = /<script type="module"[^>]*>(.*?)<\/script>/s
  const scriptOf = (file: string | URL): string => script.exec(readFileSync(file, 'utf8'))![1]!
  expect(scriptOf(new URL(signs)) === scriptOf(PAGE)).toBe(true)

  const pupil = await otherProfile(browser, faults)
  await pupil.page.goto(signs)
  await expectCards(pupil, AWKWARD)
  await answerOne(pupil)
  await pupil.page.reload()
  await pupil.click('resume')
  await expect(pupil.board.tiles).toHaveCount(6)

  await openAfresh(pupil, animals)
  await expectCards(pupil, ANIMALS)
  await openAfresh(pupil, signs)
  await expect(pupil.board.tiles).toHaveCount(6)
  await pupil.page.goto(`${signs}#/words`)
  await expect(pupil.page.getByRole('radio', { name: /Animals|script/ })).toHaveCount(2)

  await pupil.page.getByRole('radio', { name: /Animals/ }).check()
  await pupil.click('manage-list')
  const passedOn = await exportPage(pupil, 'pupil')
  const friend = await otherProfile(browser, faults)
  await friend.page.goto(passedOn)
  await expectCards(friend, ANIMALS)

  await friend.page.addInitScript('delete window.HTMLDialogElement')
  await friend.page.reload()
  await expect(friend.page.locator('#too-old')).toBeVisible()
})

test('the longest list is paged, too long for a code, and whole in its page', async ({
  game,
  page,
  browser,
  faults,
}) => {
  await game.open({ route: 'list/new' })
  await chooseFile(game, 'All.txt', Buffer.from(tabbed(manyRows(20_000))))
  await page.getByRole('button', { name: en(lists.earlier) }).click()
  await expectPairs(page, manyRows(20_000).slice(-10))
  await saveAs(game, 'All')
  await expect(page.getByText(en(giving.longForCode))).toBeVisible()
  await expect(game.action('copy-code')).toHaveCount(0)
  const address = await exportPage(game, 'teacher')

  const pupil = await otherProfile(browser, faults)
  await pupil.page.goto(address)
  await expect(pupil.page.locator('.word-cards')).toContainText('word0')
  await pupil.page.goto(`${address}#/words`)
  await expect(pupil.page.getByRole('radio', { name: /^All.*20,?000/ })).toBeChecked()
})

test('a code carries a list to another profile', async ({ game, page, browser, faults }) => {
  await game.open({ route: 'list/new' })
  await typeList(game, 'Signs', AWKWARD)
  await expect(game.action('copy-link')).toHaveCount(0)
  await game.click('copy-code')
  await expect(page.locator('[data-copy="copied"]')).toBeVisible()
  const code = await page.evaluate(() => navigator.clipboard.readText())

  const pupil = await otherProfile(browser, faults)
  await pupil.goTo('open')
  await pupil.page.getByRole('textbox').fill(`Homework: ${code} by Friday!`)
  await pupil.click('open-text')
  await expect(pupil.page.getByLabel(en(lists.name))).toHaveValue('Signs')
  await pupil.click('save-list', 'start')
  await expectCards(pupil, AWKWARD)
})

test('a corrected page mends the pupil’s list and round, and the older page leaves them so', async ({
  game,
  browser,
  faults,
}) => {
  await game.open({ route: 'list/new' })
  await typeList(game, 'Animals', ANIMALS.with(0, ['猫', 'kat']))
  const typo = await exportPage(game, 'first')
  await game.click('edit-list')
  await cell(game.page, 1, 1).fill('cat')
  await game.click('save-list')
  const mended = await exportPage(game, 'second')

  const pupil = await otherProfile(browser, faults)
  await pupil.page.goto(typo)
  await answerOne(pupil)
  await openAfresh(pupil, mended)
  await expect(pupil.page.getByRole('deletion')).toContainText('kat')
  await openAfresh(pupil, typo)
  await expect(pupil.board.tiles).toHaveCount(6)
  await expect(pupil.page.getByText('kat')).toHaveCount(0)
  await pupil.page.goto(`${typo}#/words`)
  await expect(pupil.page.getByRole('radio', { name: /Animals/ })).toHaveAccessibleName(/cat/)
})

test('a hosted game offers a link', async ({ browser, faults }) => {
  const host = await hostPage()
  try {
    const teacher = await otherProfile(browser, faults, false)
    await teacher.page.goto(`${host.origin}/#/list/new`)
    await typeList(teacher, 'Animals', ANIMALS)
    // A page on plain HTTP has no clipboard, so the link is shown instead.
    await teacher.click('copy-link')
    const link = await teacher.page.locator('[data-copy]').getByRole('textbox').inputValue()
    await teacher.click('show-qr')
    await expect(teacher.page.getByRole('img', { name: en(giving.scan) })).toBeVisible()
    const pupil = await otherProfile(browser, faults, false)
    await pupil.page.goto(link)
    await expectPairs(pupil.page, ANIMALS)
  } finally {
    host.stop()
  }
})

test('characters pasted on the home screen get pinyin, in a face of its own', async ({ game, page }) => {
  await game.open()
  await paste(page, '天 地 长 銀行')
  await page.getByRole('radio', { name: 'zhǎng' }).check()
  await expectPairs(page, [
    ['天', 'tiān'],
    ['地', 'dì'],
    ['长', 'zhǎng'],
    ['銀行', 'yín háng'],
  ])
  await game.click('save-list', 'start')
  await page.locator('dialog [data-main]').click()
  await expect(game.board.tiles.getByText('zhǎng')).toHaveCSS('font-family', /^"?Pinyin/)
  expect(await page.evaluate(async () => (await document.fonts.load('1em Pinyin', 'aǎ')).length)).toBe(2)
})
