import { basename, join } from 'node:path'
import { normalizePath, type Plugin, type Rolldown } from 'vite'
import { PAGE_NAME, ROOT } from '../paths.ts'
import { asPart, HOST } from './part.ts'

const LOADER = 'parts.js'
const INLINE_WORKER = /\?worker&inline$/
/** Stands for the names of a worker's parts until they are known. */
const WORKER_PARTS = /__partsOf\(["'`](.*?)["'`]\)/g
const STYLESHEET = /<link rel="stylesheet"[^>]* href="\/(.*?)">/g

type Chunks = ReadonlyMap<string, Rolldown.OutputChunk>

/** A chunk and all that it may import. Refuses a ring of static imports, which parts cannot follow. */
function reached(chunks: Chunks, first: string, alsoLater: boolean): string[] {
  const found = new Set<string>()
  function visit(name: string, path: readonly string[]): void {
    if (path.includes(name)) throw new Error(`These import each other: ${path.join(', ')}.`)
    const chunk = chunks.get(name)
    if (!chunk || found.has(name)) return
    found.add(name)
    for (const next of chunk.imports) visit(next, [...path, name])
    if (alsoLater) for (const next of chunk.dynamicImports) visit(next, [])
  }
  visit(first, [])
  return [...found]
}

/** Escapes what would end a script element early, and control characters, which a file of text should not hold. */
function inScript(code: string): string {
  return code.replace(/<(?=\/script|!--)|[^\P{Cc}\t\n]/giu, escaped)
}

function escaped(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
}

function pack(bundle: Rolldown.OutputBundle): string {
  const outputs = Object.values(bundle)
  const chunks: Chunks = new Map(
    outputs.flatMap((each) => (each.type === 'chunk' ? [[each.fileName, each]] : [])),
  )
  const sheets = new Map(
    outputs.flatMap((each) =>
      each.type === 'asset' ? [[each.fileName, Buffer.from(each.source).toString()]] : [],
    ),
  )
  const take = (name: string): string => {
    const text = sheets.get(name)!
    sheets.delete(name)
    return text
  }
  const partOf = (name: string): string => {
    const code = chunks
      .get(name)!
      .code.replace(WORKER_PARTS, (_, worker) => JSON.stringify(reached(chunks, worker, true)))
    return inScript(asPart(name, code))
  }

  const index = take('index.html')
  const entry = /<script type="module"[^>]* src="\/(.*?)"/.exec(index)![1]!
  const first = reached(chunks, entry, false)
  const page = index
    .replace(/\s*<script type="module".*?<\/script>|\s*<link rel="modulepreload".*?>/g, '')
    .replace(STYLESHEET, (_, name) => `<style rel="stylesheet">${take(name)}</style>`)
  const firstStyles = JSON.stringify([...index.matchAll(STYLESHEET)].map(([, name]) => name))
  const start = `${partOf(LOADER)}().start("${entry}",${firstStyles},{${first.map((name) => `"${name}":${partOf(name)}`)}})`
  const later = reached(chunks, entry, true)
  const inert = (tag: string, name: string, text: string): string =>
    `<${tag} type="text/plain" data-packed="${name}">${text}</${tag}>`
  const body = [
    // Not `async`, with which Firefox 115 never finishes loading. In ASCII alone it takes one byte a character.
    `<script type="module" data-packed>${start.replace(/[^\0-\x7f]/g, escaped)}</script>`,
    ...[...sheets].map(([name, text]) => inert('style', name, text)),
    ...[...new Set([...later, ...chunks.keys()])]
      .filter((name) => name !== LOADER && !first.includes(name))
      .map((name) => inert('script', name, `document.currentScript.run=${partOf(name)}`)),
  ]
  return page.replace('</body>', () => `${body.join('\n')}\n</body>`)
}

/**
 * Builds the game in parts, as for the site, and packs them into one page for `src/web/browser/parts.ts` to run.
 * Workers are made of the same parts, so that no code is in the file twice.
 */
export function singleFile(): Plugin[] {
  const sources: Plugin = {
    name: 'single-file-sources',
    enforce: 'pre',
    buildStart() {
      const id = normalizePath(join(ROOT, 'src/web/browser/parts.ts'))
      this.emitFile({ type: 'chunk', id, fileName: LOADER, preserveSignature: 'strict' })
    },
    load(id) {
      if (id.includes('vite/preload-helper'))
        return `export const __vitePreload = (load, styles) => ${HOST}.ready(styles).then(load)`
      if (!INLINE_WORKER.test(id)) return undefined
      const file = id.replace(INLINE_WORKER, '')
      const fileName = basename(file).replace(/ts$/, 'js')
      this.emitFile({ type: 'chunk', id: file, fileName })
      return `export default function () { return ${HOST}.startWorker("${fileName}", __partsOf("${fileName}")) }`
    },
    transform(code, id) {
      if (/^export let /m.test(code)) this.error(`${id}: other parts would not see this variable change.`)
    },
  }
  const packing: Plugin = {
    name: 'single-file',
    enforce: 'post',
    generateBundle: {
      // After Vite has told each dynamic import of its styles.
      order: 'post',
      handler(_, bundle) {
        const source = pack(bundle)
        for (const name of Object.keys(bundle)) delete bundle[name]
        this.emitFile({ type: 'asset', fileName: PAGE_NAME, source })
      },
    },
  }
  return [sources, packing]
}
