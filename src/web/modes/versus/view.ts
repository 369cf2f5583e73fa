import { signal } from '@preact/signals'
import type { VersusStage } from '../../../modes/versus/versus.ts'
import type { KeptGame, ModeView } from '../../play/mode-view.ts'
import type { Store } from '../../storage/store.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))

const matches = signal<typeof import('./matches.ts') | null>(null)

/** The code that reads matches is too much for the first download, so only a device that has one fetches it. */
async function fetchMatches({ texts }: Store): Promise<void> {
  if (texts.read('match')[0]) matches.value = await import('./matches.ts').catch(() => null)
}

function keptGames(store: Store): readonly KeptGame[] {
  if (!matches.value) void fetchMatches(store)
  return matches.value?.keptMatches(store) ?? []
}

export const view: ModeView<VersusStage> = {
  lettering,
  Help: page('Help'),
  routes: { versus: page('VersusPage'), match: lazyFrom(() => import('./MatchScreen.tsx'))('MatchScreen') },
  isWaiting: (store) => keptGames(store).length > 0,
  keptGames,
  onDeleted: (store) => void fetchMatches(store).then(() => matches.value?.dropMatchesOf(store)),
  clearsName: ['Rivals beaten', '战胜的对手', '戰勝的對手'],
  upNext: () => ({ details: [], path: 'versus/next' }),
  details: () => [],
}
