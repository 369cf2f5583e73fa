import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { unzipSync } from 'fflate'
import { npm } from '../../e2e/package/project.ts'
import { CACHE, PAGE_NAME, ROOT } from '../../scripts/paths.ts'

export const BASELINE = '06bb1b4'

/** The single file as that commit builds it, with its own lock file. Built once and kept. */
export function baselinePage(): string {
  const kept = join(CACHE, BASELINE, PAGE_NAME)
  if (existsSync(kept)) return kept
  console.error(`Building ${BASELINE}, which needs the git history and the npm registry…`)
  // Not in the cache itself: build tools treat sources under node_modules differently.
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-baseline-'))
  try {
    const zip = execFileSync('git', ['archive', '--format=zip', BASELINE], { cwd: ROOT, maxBuffer: 2 ** 30 })
    for (const [name, bytes] of Object.entries(unzipSync(zip))) {
      if (name.endsWith('/')) mkdirSync(join(folder, name), { recursive: true })
      else writeFileSync(join(folder, name), bytes)
    }
    npm(folder, 'ci', '--include=dev', '--ignore-scripts', '--prefer-offline')
    npm(folder, 'run', 'build', '--', '--only', 'page')
    mkdirSync(dirname(kept), { recursive: true })
    copyFileSync(join(folder, 'dist', PAGE_NAME), kept)
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
  return kept
}
