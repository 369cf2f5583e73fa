import { expect, test } from 'vitest'
import { findFirefox, usualFirefoxPlaces } from './find-firefox.ts'

test.each([
  ['win32', { PROGRAMFILES: 'C:\\Programs' }, 'C:\\Programs\\Mozilla Firefox\\firefox.exe'],
  ['darwin', { HOME: '/Users/mei' }, '/Users/mei/Applications/Firefox.app/Contents/MacOS/firefox'],
  ['linux', { PATH: '/opt/bin' }, '/opt/bin/firefox-esr'],
] as const)('looks where Firefox installs itself on %s', (platform, env, place) => {
  expect(usualFirefoxPlaces(platform, env)).toContain(place)
})

test('LIANLIANKAN_FIREFOX wins, and a wrong one is an error rather than ignored', () => {
  expect(findFirefox({ LIANLIANKAN_FIREFOX: process.execPath })).toBe(process.execPath)
  expect(() => findFirefox({ LIANLIANKAN_FIREFOX: 'no-such-browser' })).toThrow('no-such-browser')
})
