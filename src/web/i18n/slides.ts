import type { Slide } from '../../rules/slide.ts'
import type { Phrase } from './phrase.ts'

export const SLIDE_NAMES: Readonly<Record<Slide, Phrase>> = {
  none: ['No slide', '不移动', '不移動'],
  down: ['Down', '向下', '向下'],
  left: ['Left', '向左', '向左'],
  up: ['Up', '向上', '向上'],
  right: ['Right', '向右', '向右'],
  'apart-y': ['Apart, up and down', '上下分离', '上下分離'],
  'apart-x': ['Apart, left and right', '左右分离', '左右分離'],
  'together-y': ['Together, up and down', '上下集中', '上下集中'],
  'together-x': ['Together, left and right', '左右集中', '左右集中'],
  'shear-x': ['Rows cross', '左右交错', '左右交錯'],
  'shear-y': ['Columns cross', '上下交错', '上下交錯'],
  outward: ['Outward', '向外扩散', '向外擴散'],
  inward: ['Inward', '向内集中', '向內集中'],
}
