import { spawnSync } from 'node:child_process'
import { chmodSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { LIBRARY, PAGE, ROOT, SITE } from './paths.ts'

async function bundle(mode: string): Promise<void> {
  await build({ configFile: join(ROOT, 'vite.config.ts'), mode, logLevel: 'warn' })
}

async function buildPage(): Promise<string> {
  await bundle('page')
  return `${PAGE} (${(gzipSync(readFileSync(PAGE)).length / 1000).toFixed(1)} kB gzip)`
}

async function buildSite(): Promise<string> {
  await bundle('production')
  return SITE
}

async function buildLibrary(): Promise<string> {
  rmSync(LIBRARY, { recursive: true, force: true })
  // Run through Node: on Windows the `tsc` on the path is a batch file, which needs a shell.
  const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc')
  const { status } = spawnSync(process.execPath, [tsc, '-p', 'tsconfig.lib.json', '--outDir', LIBRARY], {
    cwd: ROOT,
    stdio: 'inherit',
  })
  if (status !== 0) throw new Error('The library does not compile.')
  chmodSync(join(LIBRARY, 'cli', 'main.js'), 0o755)
  return LIBRARY
}

const TARGETS = { page: buildPage, web: buildSite, lib: buildLibrary }

try {
  const { only } = parseArgs({ options: { only: { type: 'string' } } }).values
  const chosen = Object.entries(TARGETS).filter(([name]) => only === undefined || name === only)
  if (chosen.length === 0) {
    throw new Error(`--only takes one of ${Object.keys(TARGETS).join(', ')}, not "${only}".`)
  }
  // Progress goes to standard error because `npm pack --json` runs this build and owns standard output.
  for (const [, buildTarget] of chosen) console.error(`Built ${await buildTarget()}`)
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
