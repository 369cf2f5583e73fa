import type { JSX } from 'preact'
import { sideText } from '../../game/word-list.ts'

/** One side of a word, wherever it is shown off the board. */
export function Side({ side }: { readonly side: string }): JSX.Element {
  return <bdi class="word-side">{sideText(side)}</bdi>
}
