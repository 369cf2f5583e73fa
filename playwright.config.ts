import { join } from 'node:path'
import { defineConfig } from '@playwright/test'
import { launchOptions } from './e2e/support/hosted-page.ts'
import { DIST, DIST_OVERRIDE, ROOT } from './scripts/paths.ts'

export default defineConfig({
  testDir: 'e2e',
  outputDir: join(DIST_OVERRIDE ? DIST : ROOT, 'test-results'),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  reporter: 'list',
  // The limits only catch hangs: speed is the benchmarks' business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    locale: 'en-US',
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    launchOptions,
  },
})
