import { existsSync } from 'node:fs'
import { posix, win32 } from 'node:path'
import { chromium } from '@playwright/test'

/** Keep the browser from calling home while it runs the tests. */
export const QUIET_BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-sync',
  '--no-pings',
]

const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'Chromium/Application/chrome.exe',
]
const MAC_APPLICATIONS = ['Google Chrome', 'Microsoft Edge', 'Chromium']
const LINUX_PROGRAMS = [
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
  'chromium',
  'chromium-browser',
]

/** Where Chrome, Edge and Chromium install themselves, in that order of preference. */
export function usualPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
    return WINDOWS_PROGRAMS.flatMap((program) =>
      folders.flatMap((folder) => (folder ? win32.join(folder, program) : [])),
    )
  }
  if (platform === 'darwin') {
    return MAC_APPLICATIONS.flatMap((name) =>
      ['/', env.HOME].flatMap((folder) =>
        folder ? posix.join(folder, `Applications/${name}.app/Contents/MacOS/${name}`) : [],
      ),
    )
  }
  const folders = [...(env.PATH ?? '').split(':').filter(Boolean), '/usr/bin']
  return LINUX_PROGRAMS.flatMap((program) => folders.map((folder) => posix.join(folder, program)))
}

/** The browser for the tests: LIANLIANKAN_BROWSER if set, else an installed one, else Playwright's. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const chosen = env.LIANLIANKAN_BROWSER
  if (chosen && !existsSync(chosen)) throw new Error(`LIANLIANKAN_BROWSER names no file: ${chosen}`)
  return chosen || [...usualPlaces(process.platform, env), chromium.executablePath()].find(existsSync)
}
