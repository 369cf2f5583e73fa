import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { build, loadConfigFromFile, normalizePath, type Plugin, type UserConfig } from 'vite'
import { expect, test } from 'vitest'
import { ROOT } from './paths.ts'

const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8')

const locked: [string, { dev?: true; devOptional?: true; optional?: true }][] = Object.entries(
  JSON.parse(read('package-lock.json')).packages,
)
/** Each word that a notice has before its copyright. */
const named = new Set(
  [...read('THIRD-PARTY-NOTICES.md').matchAll(/^- (.*?): Copyright/gm)].flatMap(([, works]) =>
    works!.split(/[\s,;()]+/),
  ),
)
const { config, dependencies: buildScripts } = (await loadConfigFromFile(
  { command: 'build', mode: 'production' },
  join(ROOT, 'vite.config.ts'),
))!

/** The package that a file is in, or whose own helper module it is. */
function packageOf(id: string): string[] {
  const found = /.*node_modules\/((?:@[^/]+\/)?[^/]+)|^\0(vite|rolldown)\b/.exec(normalizePath(id))
  return found ? [found[1] ?? found[2]!] : []
}

/** Bundles the site and its workers in memory, without the slow drawing of art and fonts. The page has no other module. */
async function bundledPackages(site: UserConfig): Promise<string[]> {
  const ids: string[] = []
  const listModules = (): Plugin => ({
    name: 'list-modules',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith('virtual:') ? `\0${id}.js` : undefined),
    load: (id) =>
      id.startsWith('\0virtual:') ? 'export default []; export const PAINTINGS = {}' : undefined,
    renderChunk: (_code, chunk) => void ids.push(...chunk.moduleIds),
  })
  const entries = readdirSync(site.root!, { recursive: true, encoding: 'utf8' })
    .filter((file) => ['index.html', 'service-worker.ts'].includes(basename(file)))
    .map((file) => join(site.root!, file))
  expect(entries).toHaveLength(2)
  await build({
    ...site,
    configFile: false,
    logLevel: 'error',
    plugins: [listModules()],
    worker: { plugins: () => [listModules()] },
    build: { ...site.build, write: false, minify: false, rolldownOptions: { input: entries } },
  })
  return ids.flatMap(packageOf)
}

/** The packages whose font and picture files the build's scripts name. A `${…}` in a name may be any package. */
function artPackages(): string[] {
  const files = /['`]((?:@[^/\s]+\/)?[^/\s'`]+)\/[^\s'`]*(?:\.(?:woff2?|[ot]tf|svg|png)|icons\.json)['`]/g
  const installed = locked.flatMap(([path]) => packageOf(path))
  return buildScripts
    .flatMap((script) => [...readFileSync(script, 'utf8').matchAll(files)])
    .flatMap(([, name]) => {
      const [start, variable] = name!.split('${')
      return installed.filter((each) => (variable && start ? each.startsWith(start) : each === name))
    })
}

function installedPackages(): string[] {
  return locked
    .filter(([, { dev, devOptional, optional }]) => !(dev || devOptional || optional))
    .flatMap(([path]) => packageOf(path))
}

test.each([
  [
    'code is bundled into the page and the site',
    () => bundledPackages(config),
    ['preact', 'comlink', 'vite'],
  ],
  ['fonts or pictures are built in', artPackages, ['@fontsource/lxgw-wenkai', '@iconify-json/noto']],
  ['code is installed with the command and the library', installedPackages, ['sirv', 'mrmime']],
])('the notices name every package whose %s', async (_, find, examples) => {
  const packages = [...new Set(await find())]
  expect(packages).toEqual(expect.arrayContaining(examples))
  expect(packages.filter((name) => !named.has(name))).toEqual([])
})
