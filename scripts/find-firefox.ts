import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join, posix, win32 } from 'node:path'
import { Browser, Cache } from '@puppeteer/browsers'
import { CACHE } from './paths.ts'

/** Where set-up puts a Firefox that it had to download. */
export const FIREFOX_DOWNLOADS = join(CACHE, 'browsers')

const LARGEST_LAUNCHER_BYTES = 10_000

export function usualFirefoxPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === 'win32') {
    return [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) =>
      folder ? win32.join(folder, 'Mozilla Firefox/firefox.exe') : [],
    )
  }
  if (platform === 'darwin') {
    return ['/', env.HOME].flatMap((folder) =>
      folder ? posix.join(folder, 'Applications/Firefox.app/Contents/MacOS/firefox') : [],
    )
  }
  const folders = [...(env.PATH ?? '').split(':').filter(Boolean), '/usr/bin']
  return ['firefox-esr', 'firefox'].flatMap((program) => folders.map((folder) => posix.join(folder, program)))
}

/** Ubuntu's Firefox is a snap, which cannot read the temporary profile that a test gives it. */
function launchesSnap(program: string): boolean {
  if (realpathSync(program).endsWith('/snap')) return true
  return (
    statSync(program).size < LARGEST_LAUNCHER_BYTES && readFileSync(program, 'utf8').includes('/snap/bin')
  )
}

/** The Firefox for the tests: LIANLIANKAN_FIREFOX if set, else an installed one, else a downloaded one. */
export function findFirefox(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const chosen = env.LIANLIANKAN_FIREFOX
  if (chosen && !existsSync(chosen)) throw new Error(`LIANLIANKAN_FIREFOX names no file: ${chosen}`)
  const downloaded = new Cache(FIREFOX_DOWNLOADS)
    .getInstalledBrowsers()
    .flatMap(({ browser, executablePath }) => (browser === Browser.FIREFOX ? executablePath : []))
  const places = [...usualFirefoxPlaces(process.platform, env), ...downloaded]
  return chosen || places.find((place) => existsSync(place) && !launchesSnap(place))
}
