import type { Phrase } from '../../formats/phrase.ts'
import type { Rules } from '../../game/state.ts'

/** What a board begins with, in a sentence. */
export function allowancesText({ clock, hints, shuffles }: Rules): Phrase {
  const time = clock ? [`${clock.seconds} seconds, `, `有 ${clock.seconds} 秒，`] : ['', '']
  return [
    `You begin with ${time[0]}${hints} hints and ${shuffles} reshuffles.`,
    `开局${time[1]}可以提示 ${hints}\u00a0次、洗牌 ${shuffles}\u00a0次。`,
    `開局${time[1]}可以提示 ${hints}\u00a0次、洗牌 ${shuffles}\u00a0次。`,
  ]
}
