import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

export function succeeds(program: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return spawnSync(program, args, { stdio: 'inherit', env }).status === 0
}

/** Ubuntu is left out: its browser packages only point at snaps, which containers cannot run. */
export function isRootOnDebian(): boolean {
  const release = '/etc/os-release'
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'))
}

export function installFromDebian(...names: string[]): boolean {
  return (
    succeeds('apt-get', 'update') &&
    succeeds('apt-get', 'install', '--yes', '--no-install-recommends', ...names)
  )
}
