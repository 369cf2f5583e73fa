import type { Board, Pair, Place } from '../../rules/board.ts'

/** Things that just happened, for the picture, the sound and the screen reader. None of them changes the game. */
export type PlayEvent =
  | { readonly type: 'select' | 'release'; readonly place: Place }
  | { readonly type: 'match'; readonly pair: Pair; readonly before: Board }
  | { readonly type: 'blocked' | 'different' | 'mismatch' | 'hint'; readonly pair: Pair }
  | { readonly type: 'shuffle' | 'shuffle-moved' | 'shuffle-needless' | 'no-shuffles' | 'undo' | 'redo' }
  | { readonly type: 'shuffle-hopeless' | 'hint-unsure' | 'never-winnable' | 'no-solution-found' }
  | { readonly type: 'rewind'; readonly steps: number }
  | { readonly type: 'kind'; readonly places: readonly Place[] }
  | { readonly type: 'low-time'; readonly seconds: number }
  | { readonly type: 'stuck' | 'cleared' | 'over' | 'top-record' }

const listeners = new Set<(event: PlayEvent) => void>()

export function onPlayEvent(listener: (event: PlayEvent) => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function emit(event: PlayEvent): void {
  for (const listener of listeners) listener(event)
}
