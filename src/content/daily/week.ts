import type { Slide } from '../../rules/slide.ts'

export interface Weekday {
  readonly cols: number
  readonly rows: number
  readonly kinds: number
  /** Four stones, mirrored left to right and top to bottom. */
  readonly stones: boolean
  /** The date draws one. Those of a day are about equally hard. */
  readonly slides: readonly Slide[]
  readonly seconds: number
}

/** Monday to Sunday, under generator 1. Dates already played depend on every value. */
export const WEEK: readonly Weekday[] = [
  { cols: 8, rows: 6, kinds: 12, stones: false, slides: ['none'], seconds: 75 },
  { cols: 10, rows: 6, kinds: 14, stones: true, slides: ['none'], seconds: 95 },
  { cols: 10, rows: 7, kinds: 17, stones: false, slides: ['down', 'up', 'apart-x'], seconds: 110 },
  { cols: 12, rows: 7, kinds: 21, stones: false, slides: ['shear-x', 'shear-y', 'outward'], seconds: 135 },
  { cols: 12, rows: 8, kinds: 23, stones: true, slides: ['down', 'up', 'together-y'], seconds: 175 },
  { cols: 14, rows: 8, kinds: 28, stones: false, slides: ['left', 'right', 'together-y'], seconds: 235 },
  { cols: 14, rows: 8, kinds: 27, stones: true, slides: ['inward', 'together-x'], seconds: 210 },
]
