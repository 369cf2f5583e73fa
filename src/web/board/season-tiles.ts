import bySeason from 'virtual:tiles-by-season'
import type { Board } from '../../rules/board.ts'
import type { TileSet } from './face.ts'
import { DEFAULT_TILES, type FaceOf, facesFor, seasonTiles } from './tiles.ts'

/** The default set without its kinds of no season, which could be taken for marks. */
const SPARE = DEFAULT_TILES.filter((face) => bySeason.some((season) => season.includes(face)))

/** A board with more kinds than its season takes the rest from the other seasons. */
function filledUp(own: TileSet): TileSet {
  const all = [...new Set([...own, ...SPARE])]
  function facesOn(start: Board): FaceOf {
    return facesFor(start, all.slice(0, Math.max(own.length, start.words.length)))
  }
  return Object.assign([...own], { facesOn })
}

// The pages of modes with seasons import this module, so that no board begins with other pictures.
seasonTiles.value = bySeason.map(filledUp)
