import type { JSX } from 'preact'
import { type Entry, pictureOf, sideText } from '../../game/word-list.ts'
import { PictureSide } from '../pictures/PictureSide.tsx'
import { letter } from './side-lettering.ts'

interface SideProps {
  readonly side: string
  /** The words that it comes from, which tell pinyin from a language that looks like it. */
  readonly among?: readonly Entry[]
}

/** One side of a word, wherever it is shown off the board. */
export function Side({ side, among }: SideProps): JSX.Element {
  const picture = pictureOf(side)
  const { lettering, pieces } = letter(sideText(side), among)
  const written = (
    <bdi class="word-side" data-lettering={lettering}>
      {pieces.map((piece, at) =>
        at % 2 ? (
          <span key={at} data-lettering="pinyin">
            {piece}
          </span>
        ) : (
          piece
        ),
      )}
    </bdi>
  )
  return picture ? <PictureSide {...picture}>{written}</PictureSide> : written
}
