import type { Plugin } from 'vite'
import type { TileRecipe } from '../../src/web/tiles/face.ts'
import { animals } from '../../src/web/tiles/recipes/animals.ts'
import { iconPicture, toDataUrl } from './picture.ts'

const PREFIX = 'virtual:tiles/'

export const RECIPES: Readonly<Record<string, TileRecipe>> = { animals }

/** Provides `virtual:tiles/<set>`: the faces of one tile set, drawn from its recipe. */
export function tileArt(): Plugin {
  return {
    name: 'tile-art',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined
      const set = id.slice(PREFIX.length + 1)
      const recipe = RECIPES[set]
      if (!recipe) throw new Error(`There is no recipe for the tile set "${set}".`)
      const faces = recipe.kinds.map((kind) => ({
        name: kind.name,
        src: toDataUrl(iconPicture(recipe.collection, kind)),
      }))
      return `export default ${JSON.stringify(faces)}`
    },
  }
}
