import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../scripts/paths.ts'
import { node, npm } from './project.ts'

const DEFAULT_PORT = '11744'
const TSC = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc')
const BARE_IMPORT =
  /(?:^(?:import|export)\b[^'"\n]*\bfrom |^import |\bimport\()['"](?!\.|node:)((?:@[^/]+\/)?[^/'"]+)/gm

const CONSUMER = `
import { applyMove, type Board, deal, findMoves, LianliankanError, parseBoard, solve } from 'lianliankan'

const { board, solution } = deal({ rows: 4, cols: 6, kinds: 6, slide: 'down', seed: 'plum' })
const cleared: Board = solution.reduce((left, move) => applyMove(left, move, 'down'), board)
console.log(String(findMoves(cleared).length), solve(parseBoard('A B\\nB A'), { slide: 'none' }).status)
try {
  // @ts-expect-error: types that had decayed to any would let this through.
  solve(board, { slide: 'sideways' })
} catch (error) {
  console.log(error instanceof LianliankanError && error.code)
}
`

interface Installed {
  readonly project: string
  readonly folder: string
  readonly manifest: { version: string; bin: { lianliankan: string }; dependencies: object }
}

function checkContents({ folder, manifest }: Installed): void {
  const read = (...path: string[]): string => readFileSync(join(folder, ...path), 'utf8')
  assert.match(read('LICENSE'), /MIT/)
  assert.match(read('THIRD-PARTY-NOTICES.md'), /sirv/)
  assert.match(read('dist', 'lianliankan.html'), /<title>连连看/)
  const imported = readdirSync(join(folder, 'dist', 'lib'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .flatMap((file) => [...read('dist', 'lib', file).matchAll(BARE_IMPORT)].map(([, name]) => name))
  assert.deepEqual(new Set(imported), new Set(Object.keys(manifest.dependencies)))
}

function checkLibrary({ project }: Installed): void {
  writeFileSync(join(project, 'consumer.ts'), CONSUMER)
  const compile = [TSC, 'consumer.ts', '--strict', '--target', 'es2022']
  node(project, ...compile, '--module', 'preserve', '--moduleResolution', 'bundler', '--noEmit')
  node(project, ...compile, '--module', 'nodenext')
  assert.equal(node(project, 'consumer.js'), '0 impossible\nbad-argument\n')
}

async function checkCommand({ project, folder, manifest }: Installed): Promise<void> {
  const version = npm(project, 'exec', '--offline', '--no', '--', 'lianliankan', '--version')
  assert.equal(version.trim(), manifest.version)

  const stops: (() => Promise<unknown>)[] = []
  /** What the command prints, up to the moment when it serves or ends. */
  function serve(...args: string[]): Promise<string> {
    const child = spawn(process.execPath, [join(folder, manifest.bin.lianliankan), '--no-open', ...args])
    const closed = once(child, 'close')
    stops.push(() => {
      child.kill()
      return closed
    })
    return new Promise((resolve) => {
      let output = ''
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => {
          output += chunk
          if (output.includes('Ctrl+C')) resolve(output)
        })
      }
      closed.then(() => resolve(output))
    })
  }

  try {
    const first = await serve()
    assert.ok(first.includes(`:${DEFAULT_PORT}/`), first)
    // Whoever runs the tests may be playing on the default port just now.
    const serving = first.includes('is taken') ? await serve('--port', '0') : first
    const url = new URL(/is at (\S+)/.exec(serving)![1]!)
    const page = await (await fetch(url)).text()
    const script = await fetch(new URL(/<script type="module"[^>]* src="([^"]+)"/.exec(page)![1]!, url))
    assert.match(script.headers.get('content-type')!, /javascript/)
    assert.notEqual(await script.text(), '')
    assert.match(await serve('--port', url.port), /is taken.*--port N/s)
  } finally {
    await Promise.all(stops.map((stop) => stop()))
  }
}

/** Uses the package installed in `project` as a player and as a programmer would. */
export async function checkInstallation(project: string): Promise<void> {
  const folder = join(project, 'node_modules', 'lianliankan')
  const installed = {
    project,
    folder,
    manifest: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
  }
  checkContents(installed)
  checkLibrary(installed)
  await checkCommand(installed)
}
