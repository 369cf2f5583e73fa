import { createRequire } from 'node:module'
import { Browser, detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers'
import { installFromDebian, isRootOnDebian, succeeds } from './debian.ts'
import { findBrowser } from './find-browser.ts'
import { FIREFOX_DOWNLOADS, findFirefox } from './find-firefox.ts'

async function downloadChromium(): Promise<void> {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli')
  succeeds(process.execPath, playwright, 'install', '--no-shell', 'chromium')
}

/** Mozilla's own release, from Mozilla. */
async function downloadFirefox(): Promise<void> {
  const platform = detectBrowserPlatform()
  if (!platform) throw new Error('There is no Firefox download for this system.')
  const buildId = await resolveBuildId(Browser.FIREFOX, platform, 'stable')
  await install({ browser: Browser.FIREFOX, buildId, cacheDir: FIREFOX_DOWNLOADS })
}

const BROWSERS = {
  chromium: {
    name: 'Chrome, Edge or Chromium',
    variable: 'LIANLIANKAN_BROWSER',
    find: findBrowser,
    debianPackage: 'chromium',
    download: downloadChromium,
  },
  firefox: {
    name: 'Firefox',
    variable: 'LIANLIANKAN_FIREFOX',
    find: findFirefox,
    debianPackage: 'firefox-esr',
    download: downloadFirefox,
  },
}

// The arguments name the browsers wanted; without any, both are.
const wanted = process.argv.slice(2)

for (const [id, { name, variable, find, debianPackage, download }] of Object.entries(BROWSERS)) {
  if (wanted.length > 0 && !wanted.includes(id)) continue
  if (!find()) {
    console.log(`Found no ${name} for the browser tests: installing one.`)
    const installed = isRootOnDebian() && installFromDebian(debianPackage)
    if (!installed) await download().catch((error: unknown) => console.error(String(error)))
  }
  const program = find()
  if (program) console.log(`Browser tests use ${program}`)
  else {
    console.error(`Could not install a browser. Install ${name}, or set ${variable} to its program.`)
    process.exitCode = 1
  }
}
