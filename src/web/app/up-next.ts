import { modeOfKey } from '../../game/records.ts'
import type { ModeViews, UpNext } from '../play/mode-view.ts'
import type { Store } from '../storage/store.ts'

/** The modes that a player has played, the latest first and some more than once. */
function modesPlayed({ records, saves }: Store): string[] {
  const { ended, clears } = records.value
  return [
    ...saves.all.map(({ run, savedAt }) => [run.mode.id, savedAt] as const),
    ...Object.entries(ended).flatMap(([mode, runs]) => runs.map(([, date]) => [mode, date] as const)),
    ...Object.entries(clears).map(([key, { date }]) => [modeOfKey(key), date] as const),
  ]
    .sort(([, a], [, b]) => b - a)
    .map(([mode]) => mode)
}

/** What Play offers: the next thing in the last mode played that has one, and Classic to a newcomer. */
export function upNext(
  store: Store,
  views: ModeViews,
  modes: readonly string[] = modesPlayed(store),
): UpNext & { readonly mode: string } {
  const [next] = [...new Set(modes), 'classic'].flatMap((mode) => {
    const offer = views.get(mode)?.upNext?.(store)
    return offer ? { mode, ...offer } : []
  })
  return next!
}
