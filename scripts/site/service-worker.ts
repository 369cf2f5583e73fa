import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { build, normalizePath } from 'vite'
import { type Release, WORKER_NAME } from '../../src/web/app/offline/release.ts'
import { BUILD_TARGET } from '../floor/floor.ts'
import { floorGate } from '../floor/gate.ts'
import { ROOT } from '../paths.ts'
import { firstBoardFiles } from './budgets.ts'

function releaseOf(site: string): Release {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .map(normalizePath)
    .filter((name) => name !== WORKER_NAME && statSync(join(site, name)).isFile())
    .sort()
  const hash = createHash('sha256')
  for (const name of files) hash.update(name).update(readFileSync(join(site, name)))
  const [, ...entry] = firstBoardFiles(site).map((file) => normalizePath(relative(site, file)))
  return { version: hash.digest('hex').slice(0, 16), files, entry }
}

/** Writes the worker that keeps every file now in `site`. A change to any of them changes the worker too. */
export async function addServiceWorker(site: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [floorGate()],
    define: { RELEASE: JSON.stringify(releaseOf(site)) },
    build: {
      target: BUILD_TARGET,
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: join(ROOT, 'src/web/app/offline/service-worker.ts'),
        output: { format: 'iife', entryFileNames: WORKER_NAME },
      },
    },
  })
}
