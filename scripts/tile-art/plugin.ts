import { join } from 'node:path'
import { normalizePath, type Plugin } from 'vite'
import type { BuiltFace } from '../../src/web/board/face.ts'
import { packPaths } from '../../src/web/board/packed-paths.ts'
import { ROOT } from '../paths.ts'
import { type Art, toDataUrl } from './picture.ts'
import { animals } from './sets/animals.ts'
import { characters } from './sets/characters.ts'
import { festivals } from './sets/festivals.ts'
import { mahjong } from './sets/mahjong.ts'

const PREFIX = 'virtual:tiles/'

export const SETS: Readonly<Record<string, () => Art[] | Promise<Art[]>>> = {
  animals,
  festivals,
  mahjong,
  characters,
}

/** A numbered picture follows its plain one, where it compresses to little more than its numeral. */
export function moduleOf(set: readonly Art[]): string {
  const faces = set.map(
    ({ name, svg, numbered }): BuiltFace => ({
      name,
      src: toDataUrl(svg),
      ...(numbered && { numbered: toDataUrl(numbered) }),
    }),
  )
  return `export default ${JSON.stringify(faces)}`
}

/** For the set that the first board waits for. */
function packedModuleOf(set: readonly Art[]): string {
  const unpacker = normalizePath(join(ROOT, 'src/web/board/packed-paths.ts'))
  const faces = set.map(({ name, svg }) => [name, packPaths(toDataUrl(svg))])
  return `import { unpackPaths } from ${JSON.stringify(unpacker)}
export default ${JSON.stringify(faces)}.map(([name, src]) => ({ name, src: unpackPaths(src) }))`
}

/** Provides `virtual:tiles/<set>`: the faces of one tile set. */
export function tileArt(): Plugin {
  return {
    name: 'tile-art',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined
      const set = id.slice(PREFIX.length + 1)
      const draw = SETS[set]
      if (!draw) throw new Error(`There is no tile set "${set}".`)
      return (draw === animals ? packedModuleOf : moduleOf)(await draw())
    },
  }
}
