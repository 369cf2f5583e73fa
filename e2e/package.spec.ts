import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { test } from '@playwright/test'
import { DIST, LIBRARY, PAGE, ROOT, SITE } from '../scripts/paths.ts'
import { checkInstallation } from './package/checks.ts'
import { inNewProject, npm, pack } from './package/project.ts'

const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8')

/** A copy of the package without its scripts, because packing would build again under the other tests. */
async function copyBuiltPackage(copy: string): Promise<void> {
  for (const built of [PAGE, SITE, LIBRARY])
    await cp(built, join(copy, 'dist', relative(DIST, built)), { recursive: true })
  for (const entry of readdirSync(ROOT, { withFileTypes: true }))
    if (entry.isFile()) await cp(join(ROOT, entry.name), join(copy, entry.name))
  writeFileSync(
    join(copy, 'package.json'),
    JSON.stringify({ ...JSON.parse(read('package.json')), scripts: {} }),
  )
}

/** With these in place npm needs no registry. */
async function copyRuntimeDependencies(project: string): Promise<void> {
  const packages: Record<string, { dev?: true; devOptional?: true; optional?: true }> = JSON.parse(
    read('package-lock.json'),
  ).packages
  for (const [path, { dev, devOptional, optional }] of Object.entries(packages))
    if (path && !(dev || devOptional || optional))
      await cp(join(ROOT, path), join(project, path), { recursive: true })
}

test('packed and installed elsewhere, the command serves the game and the typed library imports', () =>
  inNewProject(async (project) => {
    const copy = join(project, 'source')
    await copyBuiltPackage(copy)
    await copyRuntimeDependencies(project)
    npm(project, 'install', '--offline', pack(copy, project))
    await checkInstallation(project)
  }))
