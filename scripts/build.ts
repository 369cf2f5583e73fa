import { spawnSync } from 'node:child_process'
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { build } from 'vite'
import { LIBRARY, PAGE, PAGE_NAME, ROOT, SITE } from './paths.ts'
import { checkBudget, FIRST_BOARD_BUDGET, firstBoardFiles, PAGE_BUDGET } from './site/budgets.ts'
import { securePage, secureSite } from './site/policy.ts'
import { addServiceWorker } from './site/service-worker.ts'

function rewrite(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, 'utf8')))
}

async function bundle(mode: string): Promise<void> {
  await build({ configFile: join(ROOT, 'vite.config.ts'), mode, logLevel: 'warn' })
}

async function buildPage(): Promise<string> {
  await bundle('page')
  rewrite(PAGE, securePage)
  return `${PAGE} (${checkBudget('The single file', [PAGE], PAGE_BUDGET)})`
}

/** Leaves out indentation and whole-line comments, since the index counts towards the first download. */
function withoutLayout(html: string): string {
  return html.replace(/^\s*(\/\/.*\n\s*)*/gm, '')
}

async function buildSite(): Promise<string> {
  await bundle('production')
  rewrite(join(SITE, 'index.html'), (html) => secureSite(withoutLayout(html)))
  // The site makes a teacher's one-file handout from this.
  copyFileSync(PAGE, join(SITE, PAGE_NAME))
  await addServiceWorker(SITE)
  return `${SITE} (${checkBudget('The first board', firstBoardFiles(SITE), FIRST_BOARD_BUDGET)})`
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
  // The site contains the page, so it is never built without it.
  const chosen = Object.entries(TARGETS).filter(
    ([name]) => only === undefined || name === only || (name === 'page' && only === 'web'),
  )
  if (chosen.length === 0) {
    throw new Error(`--only takes one of ${Object.keys(TARGETS).join(', ')}, not "${only}".`)
  }
  // Progress goes to standard error because `npm pack --json` runs this build and owns standard output.
  for (const [, buildTarget] of chosen) console.error(`Built ${await buildTarget()}`)
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
