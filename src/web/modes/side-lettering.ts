import 'virtual:pinyin.css'
import './side-lettering.css'
import { letter } from '../../formats/words/pinyin-lettering.ts'
import type { Entry } from '../../game/word-list.ts'

export { letter }

/** Does for a tile's text what `Side` does off the board. */
export function letterTile(face: HTMLElement, side: string, among: readonly Entry[]): void {
  const { lettering, pieces } = letter(side, among)
  const text = face.querySelector('bdi')!
  text.dataset.lettering = lettering
  if (pieces.length === 1) return
  const pinyin = (piece: string): HTMLElement => {
    const span = Object.assign(document.createElement('span'), { textContent: piece })
    span.dataset.lettering = 'pinyin'
    return span
  }
  text.replaceChildren(...pieces.map((piece, at) => (at % 2 ? pinyin(piece) : piece)))
}
