import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { installFromDebian, isRootOnDebian } from '../../scripts/debian.ts'
import { launchChromium } from './chromium.ts'
import type { Driver, Size, Workspace } from './driver.ts'
import { launchFirefox, launchWebKit } from './webdriver.ts'

export interface Engine {
  /** What its version must match. Another Debian release has other Chromiums under the same names. */
  readonly version: RegExp
  readonly debianPackages: readonly string[]
  /** Installs what Debian does not have. */
  install?(): void
  launch(workspace: Workspace, size: Size): Promise<Driver>
}

/** Outside the project, so that a fresh clone need not download it again. */
const FIREFOX_FOLDER = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'lianliankan',
  'firefox-115',
)

function installFirefox(): void {
  const programs = ['geckodriver', 'FirefoxApp/firefox'].map((name) => join(FIREFOX_FOLDER, 'bin', name))
  if (programs.every(existsSync)) return
  const channel = ['--override-channels', '--channel', 'conda-forge']
  const args = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    FIREFOX_FOLDER,
    ...channel,
    'firefox=115',
    'geckodriver',
  ]
  console.log(`Installing Firefox 115 in ${FIREFOX_FOLDER}`)
  if (spawnSync('micromamba', args, { stdio: 'inherit' }).status !== 0) {
    throw new Error(
      `Could not install Firefox 115. Install micromamba, then run: micromamba ${args.join(' ')}`,
    )
  }
}

/** It is in the folder of the machine's architecture. */
function findMiniBrowser(): string {
  const places = readdirSync('/usr/lib').map((name) =>
    join('/usr/lib', name, 'webkit2gtk-4.1', 'MiniBrowser'),
  )
  const found = places.find(existsSync)
  if (!found) throw new Error('Found no /usr/lib/*/webkit2gtk-4.1/MiniBrowser.')
  return found
}

export const ENGINES: Readonly<Record<string, Engine>> = {
  webkit: {
    version: /^2\.[5-9]\d\./,
    debianPackages: ['webkit2gtk-driver', 'xvfb'],
    launch: (workspace, size) => launchWebKit(findMiniBrowser(), workspace, size),
  },
  'firefox-115': {
    version: /^115\./,
    debianPackages: ['libgtk-3-0', 'libasound2', 'libdbus-glib-1-2', 'libx11-xcb1', 'libxtst6', 'pulseaudio'],
    install: installFirefox,
    launch: (workspace, size) => launchFirefox(FIREFOX_FOLDER, workspace, size),
  },
  'chromium-87': {
    version: /^87\./,
    debianPackages: ['python3-pyqt5.qtwebengine', 'xvfb'],
    launch: (workspace, size) => launchChromium(5, workspace, size),
  },
  'chromium-102': {
    version: /^102\./,
    debianPackages: ['python3-pyqt6.qtwebengine', 'xvfb'],
    launch: (workspace, size) => launchChromium(6, workspace, size),
  },
}

function isInstalled(name: string): boolean {
  const { stdout } = spawnSync('dpkg-query', ['--status', name], { encoding: 'utf8' })
  return /^Status: .* installed$/m.test(stdout ?? '')
}

/** Throws, saying what to install, where it cannot. */
export function installEngines(engines: readonly Engine[]): void {
  const needed = new Set(['fonts-noto-cjk', ...engines.flatMap(({ debianPackages }) => debianPackages)])
  const missing = [...needed].filter((name) => !isInstalled(name))
  if (missing.length > 0 && !(isRootOnDebian() && installFromDebian(...missing))) {
    throw new Error(
      `The engines need Debian 12, or a container of it (see docs/browsers.md). There, run as root:\n` +
        `  apt-get install ${missing.join(' ')}`,
    )
  }
  for (const engine of engines) engine.install?.()
}
