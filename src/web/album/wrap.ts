/** A clause of Chinese with its marks, or a word with its space. */
const PIECES = /[^\s，。；：！？、]+[，。；：！？、”」]*\s*/g

function fill(pieces: readonly string[], width: number, measure: (text: string) => number): string[] {
  const lines: string[] = []
  for (const piece of pieces) {
    const longer = `${lines.at(-1) ?? ''}${piece}`
    if (lines.length > 0 && measure(longer.trim()) <= width) lines[lines.length - 1] = longer
    else lines.push(piece)
  }
  return lines.map((line) => line.trim())
}

/** Breaks a text into the fewest lines that fit, as even as they can be, and within a clause only if it must. */
export function wrap(text: string, width: number, measure: (text: string) => number): string[] {
  const pieces = (text.match(PIECES) ?? []).flatMap((piece) =>
    measure(piece.trim()) <= width ? piece : piece.match(/.[，。；：！？、”」\s]*/gu)!,
  )
  let lines = fill(pieces, width, measure)
  for (let share = 0.95; share > 0.5; share -= 0.05) {
    const narrower = fill(pieces, width * share, measure)
    if (narrower.length === lines.length) lines = narrower
  }
  return lines
}
