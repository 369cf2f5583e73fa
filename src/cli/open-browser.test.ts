import { expect, test } from 'vitest'
import { openerFor } from './open-browser.ts'

const url = 'http://127.0.0.1:1234/'

test.each([
  ['win32', ['rundll32', 'url.dll,FileProtocolHandler', url]],
  ['darwin', ['open', url]],
  ['linux', ['xdg-open', url]],
] as const)('opens the default browser on %s', (platform, opener) => {
  expect(openerFor(platform, url)).toEqual(opener)
})
