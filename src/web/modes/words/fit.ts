import { pickRound } from '../../../game/word-choice.ts'
import { type Entry, pictureOf } from '../../../game/word-list.ts'
import { FEWEST_PAIRS, lanesLayout, packedLayout, spacedLayout } from '../../../modes/words/round.ts'
import type { Board } from '../../../rules/board.ts'
import { layOut, longestWordEms, type Point, squareEms } from '../../board/layout.ts'

/** Text is not meant to be smaller than this, in pixels, nor a tile's shorter side less than this. */
const READABLE = 13
const SMALLEST_TILE = 39
/** What the status line and the tools take of the window's height. */
const CHROME = 130

export interface Arrangement {
  readonly layout: Board
  /** Only some of its places link, so the words must be dealt to those. */
  readonly inLanes: boolean
  /** That of the hardest word, in pixels. */
  readonly size: number
}

/** The size in pixels at which the hardest of these words would be set in a layout, as tile.css works it out. */
function smallestText(entries: readonly Entry[], screen: Point): (layout: Board) => number {
  const texts = entries.flat().filter((side) => !pictureOf(side))
  const [longest, bulkiest] = [
    Math.max(1, ...texts.map(longestWordEms)),
    Math.max(1, ...texts.map(squareEms)),
  ]
  return (layout) => {
    const { width, height } = layOut(layout, { x: screen.x - 10, y: screen.y - CHROME }, 'text')
    const shorter = Math.min(width, height)
    const size = Math.min(shorter * 0.46, (width * 0.79) / longest, Math.sqrt(width * height) / bulkiest)
    return size * Math.min(1, (shorter / SMALLEST_TILE) ** 4)
  }
}

function candidates(pairs: number, isOpen: boolean): Omit<Arrangement, 'size'>[] {
  const rowCounts = isOpen ? [10, 9, 8, 7, 6, 5, 4, 3] : [7, 6, 5, 4, 3, 2]
  const plain = rowCounts.map((rows) => ({
    layout: (isOpen ? spacedLayout : packedLayout)(pairs, rows),
    inLanes: false,
  }))
  const lanes = [1, 2, 3, 4].map((bands) => ({ layout: lanesLayout(pairs, bands), inLanes: true }))
  return isOpen ? [...plain, ...lanes] : plain
}

/** The squarest arrangement in which the words are comfortable to read, or else the most readable. A ring comes before lanes. */
export function arrange(entries: readonly Entry[], isOpen: boolean, screen: Point): Arrangement {
  const sizeIn = smallestText(entries, screen)
  const options = candidates(entries.length, isOpen).map((option) => ({
    ...option,
    size: sizeIn(option.layout),
  }))
  const bySize = options.toSorted((a, b) => b.size - a.size)
  // A picture gains from every pixel, where a word need only be legible.
  const preferred = entries.flat().some(pictureOf) ? bySize.filter(({ inLanes }) => !inLanes) : options
  return preferred.find(({ size }) => size >= READABLE + 3) ?? bySize[0]!
}

/** The first of these words, as many as are wanted and as the screen can show readably. */
export function wordsThatFit(words: readonly Entry[], most: number, isOpen: boolean, screen: Point): Entry[] {
  return pickRound(
    words,
    (round) =>
      round.length <= FEWEST_PAIRS ||
      (round.length <= most && arrange(round, isOpen, screen).size >= READABLE - 1),
  )
}
