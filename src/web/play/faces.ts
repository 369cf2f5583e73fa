import { computed } from '@preact/signals'
import type { Board } from '../../rules/board.ts'
import { seededRandom } from '../../solver/random.ts'
import { t } from '../i18n/translate.ts'
import { DEFAULT_TILES, type TileSet } from '../tiles/sets.ts'
import { current } from './session.ts'

/** What a tile shows and is called: a picture if it has one, or else its name as text. */
export interface TileFace {
  readonly name: string
  readonly src?: string
}

export type FaceOf = (kind: number, tile: number) => TileFace

/** Each board takes a different run of the set's pictures, so that levels do not all look alike. */
export function facesFor(start: Board, set: TileSet): FaceOf {
  if (start.words.length > set.length) return (kind) => ({ name: start.words[kind - 1]! })
  const offset = seededRandom(start.cells.join())(set.length)
  const faces = set.map(({ name, src }) => ({ name: t(name), src }))
  return (kind) => faces[(kind + offset) % faces.length]!
}

const startingBoard = computed((): Board | undefined => current.value?.game.start)

export const currentFaces = computed((): FaceOf => {
  const start = startingBoard.value
  return start ? facesFor(start, DEFAULT_TILES) : () => ({ name: '' })
})
