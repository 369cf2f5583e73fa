import type { JSX } from 'preact'
import type { Phrase } from '../../formats/phrase.ts'
import type { Slide } from '../../rules/slide.ts'
import { t } from '../i18n/translate.ts'
import { turnedSlide } from './layout.ts'

export const SLIDE_NAMES: Readonly<Record<Slide, Phrase>> = {
  none: ['Stay put', '不动', '不動'],
  down: ['Down', '向下', '向下'],
  left: ['Left', '向左', '向左'],
  up: ['Up', '向上', '向上'],
  right: ['Right', '向右', '向右'],
  'apart-y': ['Apart, up and down', '上下分开', '上下分開'],
  'apart-x': ['Apart, left and right', '左右分开', '左右分開'],
  'together-y': ['Together, up and down', '上下靠拢', '上下靠攏'],
  'together-x': ['Together, left and right', '左右靠拢', '左右靠攏'],
  'shear-x': ['Rows cross', '左右交错', '左右交錯'],
  'shear-y': ['Columns cross', '上下交错', '上下交錯'],
  outward: ['Outward', '向外散开', '向外散開'],
  inward: ['Inward', '向内聚拢', '向內聚攏'],
}

/** An arrow's tail and tip on a 24×24 grid. */
type Arrow = readonly [x1: number, y1: number, x2: number, y2: number]

const ARROWS: Readonly<Record<Slide, readonly Arrow[]>> = {
  none: [],
  down: [[12, 4, 12, 20]],
  up: [[12, 20, 12, 4]],
  left: [[20, 12, 4, 12]],
  right: [[4, 12, 20, 12]],
  'apart-y': [
    [12, 10, 12, 2],
    [12, 14, 12, 22],
  ],
  'apart-x': [
    [10, 12, 2, 12],
    [14, 12, 22, 12],
  ],
  'together-y': [
    [12, 2, 12, 10],
    [12, 22, 12, 14],
  ],
  'together-x': [
    [2, 12, 10, 12],
    [22, 12, 14, 12],
  ],
  'shear-x': [
    [20, 7, 4, 7],
    [4, 17, 20, 17],
  ],
  'shear-y': [
    [7, 4, 7, 20],
    [17, 20, 17, 4],
  ],
  outward: [
    [10, 10, 4, 4],
    [14, 10, 20, 4],
    [10, 14, 4, 20],
    [14, 14, 20, 20],
  ],
  inward: [
    [3, 3, 9, 9],
    [21, 3, 15, 9],
    [3, 21, 9, 15],
    [21, 21, 15, 15],
  ],
}

/** Tiles that stay put have a pin in place of an arrow. */
const PIN = 'M8 3h8M9.5 3v6L6 14h12l-3.5-5V3M12 14v7'

function draw([x1, y1, x2, y2]: Arrow): string {
  const scale = 3.3 / Math.hypot(x2 - x1, y2 - y1)
  const [dx, dy] = [(x2 - x1) * scale, (y2 - y1) * scale]
  return `M${x1} ${y1}L${x2} ${y2}m${-dx - dy} ${dx - dy}L${x2} ${y2}l${dy - dx} ${-dx - dy}`
}

/** Shows and names the way that tiles move on screen, which on a turned board is not the slide's own. */
export function SlideArrow({
  slide,
  turned = false,
}: {
  readonly slide: Slide
  readonly turned?: boolean
}): JSX.Element {
  const seen = turned ? turnedSlide(slide) : slide
  return (
    <svg class="icon slide-arrow" viewBox="0 0 24 24" role="img" data-slide={seen}>
      <title>{t(SLIDE_NAMES[seen])}</title>
      <path d={seen === 'none' ? PIN : ARROWS[seen].map(draw).join('')} />
    </svg>
  )
}
