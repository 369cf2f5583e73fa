import type { JSX } from 'preact'
import { pictureOf, sideText } from '../../game/word-list.ts'
import { PictureSide } from '../pictures/PictureSide.tsx'

/** One side of a word, wherever it is shown off the board. */
export function Side({ side }: { readonly side: string }): JSX.Element {
  const picture = pictureOf(side)
  const written = <bdi class="word-side">{sideText(side)}</bdi>
  return picture ? <PictureSide {...picture}>{written}</PictureSide> : written
}
