import { correction, generate } from 'lean-qr'

/** 117 modules a side: six pixels each on a projector of 768 lines. A finer code cannot be read from a desk. */
const FINEST_VERSION = 25
/** The blank border that a scanner needs, in modules. */
const MARGIN = 4

export interface Qr {
  /** In modules, with the margin. */
  readonly size: number
  /** The dark modules, as an SVG path. */
  readonly path: string
}

/** `null` if the link is too long for a code that a class could scan. */
export function qrOf(link: string): Qr | null {
  let code: ReturnType<typeof generate>
  try {
    code = generate(link, { maxVersion: FINEST_VERSION, minCorrectionLevel: correction.L })
  } catch {
    return null
  }
  const rows = Array.from({ length: code.size }, (_, y) => {
    const row = Array.from({ length: code.size }, (_, x) => Number(code.get(x, y))).join('')
    return [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index + MARGIN} ${y + MARGIN}h${length}v1h-${length}z`,
    )
  })
  return { size: code.size + 2 * MARGIN, path: rows.flat().join('') }
}
