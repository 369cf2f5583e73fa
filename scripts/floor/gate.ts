import { readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { runInNewContext } from 'node:vm'
import { normalizePath, type Plugin, type Rolldown, transformWithOxc } from 'vite'
import { ROOT } from '../paths.ts'
import { ALLOWED } from './floor.ts'
import { checkScript } from './scripts.ts'
import { checkStyles } from './styles.ts'
import { browsersWithout, isTooNew, namesUnder, type Use } from './support.ts'

interface Fault extends Use {
  readonly file: string
}

const POLYFILLS = 'src/web/browser/polyfills.ts'

/** Runs the polyfills where everything too new has been taken away, and sees what comes back. */
async function polyfilledFeatures(): Promise<string[]> {
  const wanted = ['Array', 'String', 'Object'].flatMap((owner) =>
    namesUnder(`javascript.builtins.${owner}`)
      .map((name) => ({ owner, name, feature: `javascript.builtins.${owner}.${name}` }))
      .filter(({ feature }) => isTooNew(feature)),
  )
  const { code } = await transformWithOxc(readFileSync(join(ROOT, POLYFILLS), 'utf8'), POLYFILLS)
  return runInNewContext(
    `const holders = (owner) => [globalThis[owner], globalThis[owner].prototype]
    for (const { owner, name } of wanted) for (const holder of holders(owner)) delete holder[name]
    ${code.replace('export {}', '')};
    wanted.filter(({ owner, name }) => holders(owner).some((holder) => name in holder)).map(({ feature }) => feature)`,
    { wanted },
  )
}

function fileOf(id: string): string {
  return normalizePath(relative(ROOT, id.replace('\0', '')))
}

/** The finished chunk says what is used. Its modules say where, and whether that place checks first. */
function chunkFaults(chunk: Rolldown.OutputChunk, supplied: readonly string[]): Fault[] {
  const uses = checkScript(chunk.code).filter(({ feature }) => !supplied.includes(feature))
  if (uses.length === 0) return []
  const placed = Object.entries(chunk.modules).flatMap(([id, { code }]) =>
    checkScript(code ?? '').map((use) => ({ ...use, file: fileOf(id) })),
  )
  const among = (others: readonly Use[], { feature }: Use): boolean =>
    others.some((other) => other.feature === feature)
  return [
    ...placed.filter((use) => among(uses, use)),
    ...uses.filter((use) => !among(placed, use)).map((use) => ({ ...use, file: chunk.fileName })),
  ].filter(({ isGuarded }) => !isGuarded)
}

function isAllowed({ feature, file }: Fault): boolean {
  return ALLOWED.some(
    ({ feature: allowed, within = '' }) =>
      file.includes(within) && (typeof allowed === 'string' ? allowed === feature : allowed.test(feature)),
  )
}

function describe({ feature, file, excerpt }: Fault): string {
  return `${file}: ${excerpt}\n    ${feature} is not in ${browsersWithout(feature).join(', ')}`
}

/** Fails a build whose scripts or styles, dependencies included, use what a browser at the floor lacks. */
export function floorGate(): Plugin {
  return {
    name: 'floor-gate',
    apply: 'build',
    // After Vite has finished the styles.
    enforce: 'post',
    async generateBundle(_, bundle) {
      const outputs = Object.values(bundle)
      const hasPolyfills = outputs.some(
        (output) => output.type === 'chunk' && output.moduleIds.map(fileOf).includes(POLYFILLS),
      )
      const supplied = hasPolyfills ? await polyfilledFeatures() : []
      const faults = outputs.flatMap((output) => {
        if (output.type === 'chunk') return chunkFaults(output, supplied)
        if (!output.fileName.endsWith('.css')) return []
        return checkStyles(Buffer.from(output.source).toString()).map((use) => ({
          ...use,
          file: output.fileName,
        }))
      })
      const lines = new Set(faults.filter((fault) => !isAllowed(fault)).map(describe))
      if (lines.size === 0) return
      const advice =
        'Write it another way, check for it first, or give the reason it is safe in scripts/floor/floor.ts.'
      this.error(['Too new for the oldest supported browsers:', ...lines, advice].join('\n'))
    },
  }
}
