import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { normalizePath, type Plugin } from 'vite'
import type { Phrase } from '../../src/formats/phrase.ts'
import { parseSheet, slugOf } from '../../src/modes/journey/route.ts'
import { ROOT } from '../paths.ts'

const ID = 'virtual:paintings'
const BOARDS = join(ROOT, 'src/modes/journey/boards')

export function boardNames(): Record<string, Phrase> {
  return Object.fromEntries(
    readdirSync(BOARDS).map((file) => [
      slugOf(file),
      parseSheet(readFileSync(join(BOARDS, file), 'utf8'), file).name,
    ]),
  )
}

/** Provides `virtual:paintings`. The page gets the brush and its strokes, which are far smaller than the pictures. */
export function albumPaintings(): Plugin {
  const index = normalizePath(join(ROOT, 'scripts/paintings/index.ts'))
  return {
    name: 'album-paintings',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: (id) =>
      id === `\0${ID}`
        ? `import { paintings } from ${JSON.stringify(index)}
export const PAINTINGS = paintings(${JSON.stringify(boardNames())})`
        : undefined,
  }
}
