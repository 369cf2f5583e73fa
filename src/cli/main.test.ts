import { type SpawnSyncReturns, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { startServer } from './serve.ts'
import { HOME_PAGE, type Installation, installCommand } from './testing/install.ts'

let installed: Installation
beforeAll(async () => {
  installed = await installCommand()
})
afterAll(() => rmSync(installed.folder, { recursive: true }))

function run(...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [installed.command, ...args], { encoding: 'utf8' })
}

/** Starts the command where it can find no browser, and gives what it prints up to `last`. */
function serveUntil(last: string, ...args: string[]): Promise<string> {
  const child = spawn(process.execPath, [installed.command, '--port', '0', ...args], {
    env: { ...process.env, PATH: installed.folder },
  })
  const exited = once(child, 'exit')
  onTestFinished(async () => {
    child.kill()
    await exited
  })
  return new Promise((resolve, reject) => {
    let output = ''
    child.stdout.on('data', (chunk) => {
      output += chunk
      if (output.includes(last)) resolve(output)
    })
    exited.then(() => reject(new Error(`The command ended after printing: ${output}`)))
  })
}

async function pageNamedIn(output: string): Promise<string> {
  return (await fetch(/http:\/\/127\.0\.0\.1:\d+\//.exec(output)![0])).text()
}

test('serves the game at the address that it prints', async () => {
  expect(await pageNamedIn(await serveUntil('Ctrl+C', '--no-open'))).toBe(HOME_PAGE)
})

test('keeps serving when there is no browser to open', async () => {
  expect(await pageNamedIn(await serveUntil('open that address yourself'))).toBe(HOME_PAGE)
})

test('says what to do when the port is taken', async () => {
  const { server, url } = await startServer(installed.site, 0)
  onTestFinished(() => void server.close())
  const { status, stderr } = run('--no-open', '--port', new URL(url).port)
  expect(status).toBe(1)
  expect(stderr).toContain(`already running, open ${url}`)
  expect(stderr).toContain('--port N')
})

test.each([[['--help']], [['-h']], [['serve', '--help']]])('%j explains the options', (args) => {
  expect(run(...args)).toMatchObject({ status: 0, stdout: expect.stringContaining('--no-open') })
})

test('--version prints the version of the package', () => {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` })
})

test.each([
  [['dance'], 'no command "dance"'],
  [['--colour'], '--colour'],
  [['--port'], '--port'],
  [['--port', 'eighty'], 'not "eighty"'],
  [['--port', '65536'], 'not "65536"'],
])('%j is refused with its cause and no stack', (args, cause) => {
  const { status, stdout, stderr } = run(...args)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr).toContain(cause)
  expect(stderr).not.toMatch(/^\s+at /m)
})
