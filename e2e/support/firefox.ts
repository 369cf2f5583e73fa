import { type Browser, launch } from 'puppeteer-core'
import { findFirefox } from '../../scripts/find-firefox.ts'

/** Playwright drives only its own build of Firefox; Puppeteer drives the one that players have. */
export function launchFirefox(): Promise<Browser> {
  const executablePath = findFirefox()
  if (!executablePath) throw new Error('Found no Firefox. "npm run test:browser" installs one.')
  return launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: {
      // Puppeteer relaxes this, which would hide what goes wrong from file:// for a player.
      'security.fileuri.strict_origin_policy': true,
      'network.dns.disabled': true,
    },
  })
}
