import './slide-demo.css'
import type { JSX } from 'preact'
import type { Board } from '../../rules/board.ts'
import { type Slide, settled } from '../../rules/slide.ts'
import { t } from '../i18n/translate.ts'
import { turnedSlide } from './layout.ts'
import { Picture } from './Picture.tsx'
import { SLIDE_NAMES, SlideArrow } from './SlideArrow.tsx'
import { tileSet } from './tiles.ts'

/** A slide's arrow and name, as it will look on a board that may be turned. */
export function SlideName({
  slide,
  turned,
}: {
  readonly slide: Slide
  readonly turned: boolean
}): JSX.Element {
  return (
    <span class="row">
      <span class="row" aria-hidden="true">
        <SlideArrow slide={slide} turned={turned} />
      </span>
      {t(SLIDE_NAMES[turned ? turnedSlide(slide) : slide])}
    </span>
  )
}

/** A chequerboard, on which every slide has gaps to close. */
const SCATTERED: Board = {
  rows: 4,
  cols: 4,
  cells: [0, 1, 0, 2, 3, 0, 4, 0, 0, 5, 0, 6, 7, 0, 8, 0],
  words: [],
}

/** A few tiles that make the slide. The real rule moves them. */
export function SlideDemo({
  slide,
  turned,
}: {
  readonly slide: Slide
  readonly turned: boolean
}): JSX.Element {
  const [{ cells }, after] = [SCATTERED, settled(SCATTERED, slide).cells]
  return (
    <figure class="slide-demo">
      <Picture
        class="sliding"
        board={SCATTERED}
        turned={turned}
        imageAt={(place) => tileSet.value[cells[place]! - 1]!.src}
        slideOf={(place) => after.indexOf(cells[place]!)}
      />
      <figcaption>
        <SlideName slide={slide} turned={turned} />
      </figcaption>
    </figure>
  )
}
