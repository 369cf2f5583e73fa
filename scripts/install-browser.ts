import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { findBrowser } from './find-browser.ts'

function succeeds(program: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return spawnSync(program, args, { stdio: 'inherit', env }).status === 0
}

/** Ubuntu is left out: its `chromium` package only points at a snap, which containers cannot run. */
function isRootOnDebian(): boolean {
  const release = '/etc/os-release'
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'))
}

function installFromDebian(): boolean {
  return (
    succeeds('apt-get', 'update') &&
    succeeds('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium')
  )
}

function installFromPlaywright(): boolean {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli')
  return succeeds(process.execPath, playwright, 'install', '--no-shell', 'chromium')
}

if (!findBrowser()) {
  console.log('Found no Chrome, Edge or Chromium for the browser tests: installing Chromium.')
  const installed = isRootOnDebian() && installFromDebian()
  if (!installed) installFromPlaywright()
}

const browser = findBrowser()
if (browser) console.log(`Browser tests use ${browser}`)
else {
  console.error(
    'Could not install a browser. Install Chrome, Edge or Chromium, or set LIANLIANKAN_BROWSER to one.',
  )
  process.exitCode = 1
}
