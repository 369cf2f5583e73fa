import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import type { Server } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { openerFor, startServer } from './serve.ts'

const folder = mkdtempSync(join(tmpdir(), 'lianliankan-'))
const site = join(folder, 'web')
let server: Server
let url: string

beforeAll(async () => {
  mkdirSync(site)
  writeFileSync(join(site, 'index.html'), 'home')
  writeFileSync(join(folder, 'outside.txt'), 'not part of the site')
  ;({ server, url } = await startServer(site, 0))
})

afterAll(() => {
  server.close()
  rmSync(folder, { recursive: true })
})

test('listens on loopback only', () => {
  expect(server.address()).toMatchObject({ address: '127.0.0.1' })
})

test('serves a script written after it started, with its type', async () => {
  writeFileSync(join(site, 'new.js'), 'export {}')
  const response = await fetch(`${url}new.js`)
  expect(response.headers.get('content-type')).toContain('javascript')
  expect(await response.text()).toBe('export {}')
})

test.each(['missing.js', '..%2Foutside.txt', '..%5Coutside.txt', '%E0%A4%A'])('has no %s', async (path) => {
  expect((await fetch(url + path)).status).toBe(404)
})

test('says how to build a site that is missing', async () => {
  await expect(startServer(folder, 0)).rejects.toThrow('npm run build')
})

const address = 'http://127.0.0.1:1234/'

test.each([
  ['win32', ['rundll32', 'url.dll,FileProtocolHandler', address]],
  ['darwin', ['open', address]],
  ['linux', ['xdg-open', address]],
] as const)('opens the default browser on %s', (platform, opener) => {
  expect(openerFor(platform, address)).toEqual(opener)
})
