import type { WordsStage } from '../../../game/modes/words.ts'
import { packedLayout, spacedLayout } from '../../../game/words/layouts.ts'
import type { Entry, WordList } from '../../../game/words/list.ts'
import { inOrderOfNeed, pickRound } from '../../../game/words/progress.ts'
import { FEWEST_PAIRS, wordsStage } from '../../../game/words/round.ts'
import type { Board } from '../../../rules/board.ts'
import { layOut } from '../../board/layout.ts'
import { longestWordEms, squareEms } from '../../board/text-fit.ts'
import { randomId } from '../../random-id.ts'
import { settings } from '../../storage/settings.ts'
import { learning } from '../../storage/words.ts'
import { daysSince1970 } from '../../today.ts'

/** Text is not meant to be smaller than this, in pixels, nor a tile lower than this. */
const READABLE = 13
const LOWEST_TILE = 40
/** A ring of more than this has tiles too small for a beginner. */
const MOST_SPACED_PAIRS = 12
/** What the status line and the tools take of the window's height. */
const CHROME = 130

/** The size in pixels at which the hardest of these words would be set, as tile.css works it out. */
function smallestText(entries: readonly Entry[], layout: Board): number {
  const { width, height } = layOut(layout, { x: innerWidth - 10, y: innerHeight - CHROME }, 'text')
  const sizes = entries
    .flat()
    .map((side) =>
      Math.min((width * 0.79) / longestWordEms(side), Math.sqrt(width * height) / squareEms(side)),
    )
  return Math.min(...sizes) * Math.min(1, (height / LOWEST_TILE) ** 4)
}

/** The squarest arrangement in which the words are comfortable to read, or else the most readable. */
function bestLayout(entries: readonly Entry[], spaced: boolean): { layout: Board; size: number } {
  const options = [7, 6, 5, 4, 3, 2].map((rows) => {
    const layout = (spaced ? spacedLayout : packedLayout)(entries.length, rows)
    return { layout, size: smallestText(entries, layout) }
  })
  return options.find(({ size }) => size >= READABLE + 3) ?? options.sort((a, b) => b.size - a.size)[0]!
}

/** The words most in need of practice, as many as were asked for and as this screen can show readably. */
export function nextRound(list: WordList): WordsStage {
  const { wordPairs, wordsSpaced, wordsTimed } = settings.peek()
  const most = wordsSpaced ? Math.min(wordPairs, MOST_SPACED_PAIRS) : wordPairs
  const progress = learning.value?.[list.id] ?? {}
  const entries = pickRound(
    inOrderOfNeed(list.entries, progress, daysSince1970()),
    (round) =>
      round.length <= FEWEST_PAIRS ||
      (round.length <= most && bestLayout(round, wordsSpaced).size >= READABLE - 1),
  )
  return wordsStage({
    list,
    entries,
    layout: bestLayout(entries, wordsSpaced).layout,
    progress,
    timed: wordsTimed,
    seed: randomId(),
  })
}
