import type { Point } from '../brush.ts'

/** The handscroll is measured in painting units: this high, and this wide for each solar term. */
export const SCROLL_HEIGHT = 600
export const TERM_WIDTH = 520
export const SCROLL_WIDTH = 24 * TERM_WIDTH
/** It is painted in sheets, each as it is about to come into view. */
export const TERMS_PER_SHEET = 3

/** The height of the path, which winds along the near bank. */
export function pathAt(x: number): number {
  return 506 + Math.sin(x / 150) * 17 + Math.sin(x / 410 + 1) * 14
}

export function stationOf(term: number): Point {
  const x = (term + 0.5) * TERM_WIDTH
  return [x, pathAt(x)]
}
