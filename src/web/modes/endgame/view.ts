import { type EndgameStage, endgameKey } from '../../../modes/endgame/endgame.ts'
import type { ModeView } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering, puzzleName } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))

export const view: ModeView<EndgameStage> = {
  lettering,
  Help: page('Help'),
  routes: { endgame: page('EndgamesPage') },
  door: 'daily',
  clearsName: ['Endgames', '已解残局', '已解殘局'],
  upNext: ({ records }) => ({
    details: [],
    async stage() {
      const { endgameStage, PUZZLES } = await import('../../../modes/endgame/puzzles.ts')
      const unsolved = PUZZLES.findIndex((_, index) => !(endgameKey(index + 1) in records.value.clears))
      return unsolved < 0 ? undefined : endgameStage(unsolved + 1)
    },
  }),
  details: ({ level }) => [puzzleName(level)],
  Outcome: page('EndgameOutcome'),
  Lost: page('EndgameLost'),
  Defeat: page('EndgameDefeat'),
}
