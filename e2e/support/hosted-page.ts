import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { LaunchOptions } from '@playwright/test'
import { findBrowser, QUIET_BROWSER_FLAGS } from '../../scripts/find-browser.ts'
import { PAGE } from '../../scripts/paths.ts'
import type { Host } from './host.ts'

/** The game offers no links on loopback, so this name stands for a web host and leads to the test's own server. */
const HOST = 'lianliankan.test'

/** Chromium loads pages of its own, and a spare process, for every new profile, at a third of the cost of a short test. */
const UNNEEDED = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'SpareRendererForSitePerProcess',
]

/** Only the last `--disable-features` counts, so ours has to repeat Playwright's. */
const OFF_IN_PLAYWRIGHT = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch msForceBrowserSignIn
  msEdgeUpdateLaunchServicesPreferredVersion`.split(/\s+/)

/** The same for every spec, since other options would mean starting another browser. */
export const launchOptions: LaunchOptions = {
  executablePath: findBrowser(),
  args: [
    ...QUIET_BROWSER_FLAGS,
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
    `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...UNNEEDED]}`,
  ],
}

/** Serves the single file at every path. */
export async function hostPage(): Promise<Omit<Host, 'deploy'>> {
  const server = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(readFileSync(PAGE))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    origin: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    stop: () => void server.close().closeAllConnections(),
  }
}
