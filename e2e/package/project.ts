import { spawnSync } from 'node:child_process'
import { mkdtempSync, realpathSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Runs a Node program in `folder`, and gives what it printed. Throws with all its output if it fails. */
export function node(folder: string, ...args: string[]): string {
  // A build that npm starts must land in the package, wherever the tests keep theirs.
  const env = { ...process.env, LIANLIANKAN_DIST: '' }
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, env, encoding: 'utf8' })
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${stdout}${stderr}`)
  return stdout
}

/** Through Node, because on Windows the `npm` on the path is a batch file, which needs a shell. */
export function npm(folder: string, ...args: string[]): string {
  const program = process.env.npm_execpath
  if (!program) throw new Error('Start this with npm or npx, which tell it where npm is.')
  return node(folder, program, '--no-audit', '--no-fund', '--no-update-notifier', ...args)
}

/** Packs the package in `source`, and gives the path of the tarball. */
export function pack(source: string, destination: string): string {
  const [{ filename }] = JSON.parse(npm(source, 'pack', '--json', '--pack-destination', destination))
  return join(destination, filename)
}

/** Lends `work` an empty project outside the checkout. Its path has a space and Chinese in it, as many do. */
export async function inNewProject(work: (project: string) => Promise<void>): Promise<void> {
  const project = mkdtempSync(join(realpathSync.native(tmpdir()), '连连看 project-'))
  try {
    writeFileSync(join(project, 'package.json'), JSON.stringify({ name: 'consumer', type: 'module' }))
    await work(project)
  } finally {
    await rm(project, { recursive: true, force: true, maxRetries: 5 })
  }
}
