import { spawnSync } from 'node:child_process'
import { getHeapStatistics } from 'node:v8'
import { MEGABYTE } from '../formats/decode-text.ts'
import { CommandError } from './command.ts'

const MARK = 'LIANLIANKAN_APART'

/** This process was started by `runApart`, which hands it the file on standard input. */
export const isApart: boolean = MARK in process.env

/** Node cannot catch running out of memory, but it can see another process do so. This runs the command again. */
export function runApart(name: string, input: Uint8Array): void {
  const { status, stderr, error } = spawnSync(
    process.execPath,
    [...process.execArgv, ...process.argv.slice(1)],
    {
      input,
      env: { ...process.env, [MARK]: '1' },
      stdio: ['pipe', 'inherit', 'pipe'],
      encoding: 'utf8',
    },
  )
  if (status === 0 || status === 1) {
    process.stderr.write(stderr)
    process.exitCode = status
  } else if (/out of memory|invalid size/i.test(stderr ?? '')) {
    const more = 4 * Math.ceil(getHeapStatistics().heap_size_limit / MEGABYTE / 256) * 256
    throw new CommandError(
      `${name}: There is not enough memory to check this backup. Allow more, as with NODE_OPTIONS=--max-old-space-size=${more}.`,
    )
  } else
    throw new CommandError(`${name}: The check was stopped before it ended. ${error?.message ?? ''}`.trim())
}
