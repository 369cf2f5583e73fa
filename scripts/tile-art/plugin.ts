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
import { bySeason, seasons } from './sets/seasons.ts'

const PREFIX = 'virtual:tiles/'
const BY_SEASON = 'virtual:tiles-by-season'

export const SETS: Readonly<Record<string, () => Art[] | Promise<Art[]>>> = {
  seasons,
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

const IMPORT_UNPACKER = `import { unpackPaths } from ${JSON.stringify(normalizePath(join(ROOT, 'src/web/board/packed-paths.ts')))}`

function packedFaces(set: readonly Art[]): string {
  const faces = set.map(({ name, svg }) => [name, packPaths(toDataUrl(svg))])
  return `${JSON.stringify(faces)}.map(([name, src]) => ({ name, src: unpackPaths(src) }))`
}

export function packedModuleOf(set: readonly Art[]): string {
  return `${IMPORT_UNPACKER}
export default ${packedFaces(set)}`
}

/** Holds only the pictures that the default set lacks. */
export function moduleOfSeasons(): string {
  const [allYear, four] = [seasons(), bySeason()]
  const others = four.flat().filter(({ svg }) => !allYear.some((art) => art.svg === svg))
  const pictures = [...allYear, ...others].map(({ svg }) => svg)
  const indices = four.map((season) => season.map(({ svg }) => pictures.indexOf(svg)))
  return `${IMPORT_UNPACKER}
import allYear from '${PREFIX}seasons'
const faces = allYear.concat(${packedFaces(others)})
export default ${JSON.stringify(indices)}.map((season) => season.map((index) => faces[index]))`
}

/** Provides `virtual:tiles/<set>`, the faces of one tile set, and `virtual:tiles-by-season`. */
export function tileArt(): Plugin {
  return {
    name: 'tile-art',
    resolveId: (id) => (id.startsWith(PREFIX) || id === BY_SEASON ? `\0${id}` : undefined),
    async load(id) {
      if (id === `\0${BY_SEASON}`) return moduleOfSeasons()
      if (!id.startsWith(`\0${PREFIX}`)) return undefined
      const set = id.slice(PREFIX.length + 1)
      const draw = SETS[set]
      if (!draw) throw new Error(`There is no tile set "${set}".`)
      return (draw === seasons || draw === animals ? packedModuleOf : moduleOf)(await draw())
    },
  }
}
