import { computed, effect, signal } from '@preact/signals'
import { sideShown } from '../../game/modes/words.ts'
import { type Board, EMPTY } from '../../rules/board.ts'
import { seededRandom } from '../../solver/random.ts'
import type { Fit } from '../board/layout.ts'
import { t } from '../i18n/translate.ts'
import { settings } from '../storage/settings.ts'
import { DEFAULT_TILES, loadTileSet, type TileSet } from '../tiles/sets.ts'
import { current } from './session.ts'

/** What a tile shows and is called: a picture if it has one, or else its name as text. */
export interface TileFace {
  readonly name: string
  readonly src?: string
  /** The picture's index among those of its board. */
  readonly picture?: number
  /** The second side of a word, which is tinted. */
  readonly reverse?: boolean
}

export interface FaceOf {
  (kind: number, tile: number): TileFace
  /** The board's pictures, as data URLs of SVG. */
  readonly pictures?: readonly string[]
}

/** Each board takes a different run of the set's pictures, so that levels do not all look alike. */
export function facesFor(start: Board, set: TileSet): FaceOf {
  if (start.words.length > set.length) return (kind) => ({ name: start.words[kind - 1]! })
  const offset = seededRandom(start.cells.join())(set.length)
  const faces = start.words.map((_, picture) => {
    const { name, src } = set[(picture + 1 + offset) % set.length]!
    return { name: t(name), src, picture }
  })
  return Object.assign((kind: number) => faces[kind - 1]!, { pictures: faces.map(({ src }) => src) })
}

export const tileSet = signal(DEFAULT_TILES)

/** Fetches the chosen set. Until it comes, or if it cannot, the one before stays in use. */
export function followTileSet(): () => void {
  const id = computed(() => settings.value.tileSet)
  const numerals = computed(() => settings.value.numerals)
  return effect(() => {
    let wanted = true
    loadTileSet(id.value, { numerals: numerals.value }).then(
      (set) => {
        if (wanted) tileSet.value = set
      },
      () => {},
    )
    return () => {
      wanted = false
    }
  })
}

const startingBoard = computed((): Board | undefined => current.value?.game.start)

const stage = computed(() => current.value?.stage)

export const currentFaces = computed((): FaceOf => {
  const [start, now] = [startingBoard.value, stage.value]
  if (now?.mode === 'words')
    return (kind, tile) => ({ name: sideShown(now, kind, tile), reverse: !now.fronts.includes(tile) })
  return start ? facesFor(start, tileSet.value) : () => ({ name: '' })
})

/** The longest side of a shape that a phone can show upright. */
const UPRIGHT_SIDE = 11

/** A challenge does not say which mode its board came from, so a shape is known by its gaps. */
function isShape({ rows, cols, cells }: Board): boolean {
  return Math.max(rows, cols) <= UPRIGHT_SIDE && cells.includes(EMPTY)
}

export const currentFit = computed((): Fit => {
  const now = stage.value
  if (now?.mode === 'words') return 'text'
  return now?.mode === 'journey' || (now?.mode === 'challenge' && isShape(now.board)) ? 'shape' : 'pictures'
})
