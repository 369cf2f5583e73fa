import { changesBetween, correctedStage } from '../../../../../game/list-changes.ts'
import { hasEnded, hasProgress } from '../../../../../game/run.ts'
import type { Entry, WordList } from '../../../../../game/word-list.ts'
import type { Games } from '../../../../play/games.ts'
import { followCorrections } from '../../../../storage/corrections.ts'
import { saveList } from '../../rounds.ts'
import { type Content, stampOf } from './draft.ts'

/** Counts the answers of every player's round that cannot go on with these words. True if there was one. */
export function settleRounds(games: Games, list: WordList, entries: readonly Entry[]): boolean {
  const { device } = games.store
  const changes = changesBetween(list.entries, entries)
  const cut = device.players
    .map((player) => device.storeOf(player))
    .flatMap((store) => store.saves.all.map(({ run }) => ({ store, run })))
    .filter(({ run }) => hasProgress(run) && !hasEnded(run) && !correctedStage(run.stage, list.id, changes))
  for (const { store, run } of cut) games.viewOf(run.stage).onFinished?.(store, run.stage, run.game.state)
  return cut.length > 0
}

/** Nothing is saved if the list has been changed elsewhere since the edit began at `base`. */
export function saveEdit(
  games: Games,
  id: string,
  content: Content,
  base: string,
): 'saved' | 'round-ended' | 'changed-elsewhere' {
  const { store } = games
  const stored = store.device.lists.latest().find((list) => list.id === id)
  if (!stored || stampOf(stored) !== base) return 'changed-elsewhere'
  const { lessons: _, languages: __, ...kept } = stored
  const hasEndedRound = settleRounds(games, stored, content.entries)
  saveList(store, { ...kept, ...content })
  followCorrections(store.device, id, stored.entries, content.entries)
  return hasEndedRound ? 'round-ended' : 'saved'
}
