import { expect, test } from 'vitest'
import { findBrowser, usualPlaces } from './find-browser.ts'

test('looks for the Edge that comes with Windows, and for a per-user Chrome first', () => {
  const places = usualPlaces('win32', { 'PROGRAMFILES(X86)': 'C:\\Programs', LOCALAPPDATA: 'C:\\Local' })
  expect(places).toContain('C:\\Programs\\Microsoft\\Edge\\Application\\msedge.exe')
  expect(places[1]).toBe('C:\\Local\\Google\\Chrome\\Application\\chrome.exe')
})

test('looks in both Applications folders on macOS', () => {
  const places = usualPlaces('darwin', { HOME: '/Users/mei' })
  expect(places).toContain('/Applications/Google Chrome.app/Contents/MacOS/Google Chrome')
  expect(places).toContain('/Users/mei/Applications/Chromium.app/Contents/MacOS/Chromium')
})

test('looks along the path on Linux', () => {
  expect(usualPlaces('linux', { PATH: '/opt/bin:/snap/bin' })).toContain('/snap/bin/chromium')
})

test('LIANLIANKAN_BROWSER wins, and a wrong one is an error rather than ignored', () => {
  expect(findBrowser({ LIANLIANKAN_BROWSER: process.execPath })).toBe(process.execPath)
  expect(() => findBrowser({ LIANLIANKAN_BROWSER: 'no-such-browser' })).toThrow('no-such-browser')
})
