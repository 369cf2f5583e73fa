import { copyFileSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from '../../../scripts/paths.ts'

export const HOME_PAGE = '<!doctype html><title>连连看</title>'

export interface Installation {
  readonly folder: string
  readonly command: string
  readonly site: string
}

/** Lays the command out in a temporary folder as the package does, beside a one-page site. */
export async function installCommand(): Promise<Installation> {
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-'))
  const site = join(folder, 'dist/web')
  const outDir = join(folder, 'dist/lib/cli')
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    build: { ssr: 'src/cli/main.ts', outDir },
  })
  copyFileSync(join(ROOT, 'package.json'), join(folder, 'package.json'))
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction')
  mkdirSync(site)
  writeFileSync(join(site, 'index.html'), HOME_PAGE)
  return { folder, command: join(outDir, 'main.js'), site }
}
