import './slide-demo.css'
import type { JSX } from 'preact'
import { EMPTY } from '../../rules/board.ts'
import { type Slide, settled } from '../../rules/slide.ts'
import { SLIDE_NAMES } from '../i18n/slides.ts'
import { t } from '../i18n/translate.ts'
import { tileSet } from '../play/faces.ts'
import { onScreen, turnedSlide } from './layout.ts'
import { SlideArrow } from './SlideArrow.tsx'
import { boardIsTurned } from './turned.ts'

const SIDE = 4
/** A chequerboard, on which every slide has gaps to close. */
const SCATTERED = [0, 1, 0, 2, 3, 0, 4, 0, 0, 5, 0, 6, 7, 0, 8, 0]

/** A few tiles that make the slide, as it will look on the board behind. The real rule moves them. */
export function SlideDemo({ slide }: { readonly slide: Slide }): JSX.Element {
  const turned = boardIsTurned.value
  const after = settled({ rows: SIDE, cols: SIDE, cells: SCATTERED, words: [] }, slide).cells
  const offset = (place: number): string => {
    const { row, col } = onScreen(
      { turned, cols: SIDE },
      { row: Math.floor(place / SIDE), col: place % SIDE },
    )
    return `${col * 100}%, ${row * 100}%`
  }
  return (
    <figure class="slide-demo">
      <div aria-hidden="true">
        {SCATTERED.map(
          (kind, place) =>
            kind > EMPTY && (
              <div
                key={kind}
                class="cell tile"
                style={{ '--from': offset(place), '--to': offset(after.indexOf(kind)) }}
              >
                <img src={tileSet.value[kind - 1]!.src} alt="" />
              </div>
            ),
        )}
      </div>
      <figcaption class="row">
        <span class="row" aria-hidden="true">
          <SlideArrow slide={slide} turned={turned} />
        </span>
        {t(SLIDE_NAMES[turned ? turnedSlide(slide) : slide])}
      </figcaption>
    </figure>
  )
}
