import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'

/**
 * In bytes of gzip, for all requests made before the first tile together. The build holds the index and what it
 * names to this; `e2e/first-visit.spec.ts` counts what a browser really asks for.
 */
export const FIRST_BOARD_BUDGET = 100_000
/** In bytes of gzip. */
export const PAGE_BUDGET = 800_000

/** The index with its scripts and styles. Vite lists every static import of the entry there, as a preload. */
export function firstBoardFiles(site: string): string[] {
  const index = join(site, 'index.html')
  const assets = readFileSync(index, 'utf8').matchAll(/(?:src|href)="\.\/(assets\/[^"]+)"/g)
  return [index, ...[...assets].map(([, name]) => join(site, name!))]
}

/** Says how much of `budget` the files take, each compressed alone. Throws if they take more. */
export function checkBudget(what: string, files: readonly string[], budget: number): string {
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0)
  const report = `${what}: ${size.toLocaleString('en')} of ${budget.toLocaleString('en')} bytes gzip`
  if (size > budget) throw new Error(`Over budget. ${report}.`)
  return report
}
