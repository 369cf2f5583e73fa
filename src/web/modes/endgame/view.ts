import type { EndgameStage } from '../../../modes/endgame/endgame.ts'
import type { ModeView } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering, puzzleName } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))

export const view: ModeView<EndgameStage> = {
  lettering,
  Help: page('Help'),
  routes: { endgame: page('EndgamesPage') },
  clearsName: ['Endgames', '已解残局', '已解殘局'],
  upNext: () => ({ details: [] }),
  details: ({ level }) => [puzzleName(level)],
  Outcome: page('EndgameOutcome'),
  Lost: page('EndgameLost'),
  Defeat: page('EndgameDefeat'),
}
