import { computed } from '@preact/signals'
import { isRunning } from '../../game/state.ts'
import type { Pair } from '../../rules/board.ts'
import { linkPath } from '../../rules/link.ts'
import { openPairs } from '../../rules/moves.ts'
import { followSolution, pairToHint } from '../../solver/safe-pairs.ts'
import type { Phrase } from '../i18n/phrase.ts'
import { changeSettings, settings } from '../storage/settings.ts'
import { onPlayEvent } from './events.ts'
import { current } from './session.ts'

const CAPTIONS: readonly Phrase[] = [
  ['Choose these two equal tiles', '点一点这两张相同的牌', '點一點這兩張相同的牌'],
  ['A line may turn twice at most', '连线最多可以拐两个弯', '連線最多可以轉兩個彎'],
]

export interface Lesson {
  readonly caption: Phrase
  readonly pair: Pair
}

const position = computed(() => current.value?.game.state.position)
const solution = computed(() => current.value?.solution)
const inView = computed(() => current.value !== null && isRunning(current.value.game.state))
const teaching = computed(() => !settings.value.taught && current.value?.stage.mode === 'classic')

/** A first game shows two safe pairs, the simplest and then one with two turns. The player may ignore them. */
export const lesson = computed((): Lesson | null => {
  const [at, moves] = [position.value, solution.value]
  const caption = at && CAPTIONS[at.pairs]
  if (!teaching.value || !inView.value || !caption || !moves) return null
  const { board } = at
  const bends = (pair: Pair): boolean =>
    linkPath(board, ...pair)!.length === 4 && followSolution(board, 'none', moves, pair) !== null
  const pair = (at.pairs > 0 && openPairs(board).find(bends)) || pairToHint(board, 'none', moves)
  return pair && { caption, pair }
})

export function followLesson(): () => void {
  return onPlayEvent(({ type }) => {
    if (type === 'match' && teaching.peek() && position.peek()!.pairs >= CAPTIONS.length)
      changeSettings({ taught: true })
  })
}
