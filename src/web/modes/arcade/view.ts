import { ARCADE_BOARDS, ARCADE_SIZES, type ArcadeStage, arcadeHeroBoard } from '../../../modes/arcade.ts'
import { common, sizeName } from '../../i18n/common.ts'
import type { ModeView } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))

export const view: ModeView<ArcadeStage> = {
  lettering,
  Help: page('Help'),
  routes: { arcade: page('ArcadePage') },
  heroBoards: { all: ARCADE_SIZES.map((size) => [arcadeHeroBoard(size), sizeName(ARCADE_BOARDS[size])]) },
  upNext: () => ({ details: [] }),
  details: ({ size, level }) => [sizeName(ARCADE_BOARDS[size]), common.levelN(level)],
  brief: ({ level }) => common.levelN(level),
  Intro: page('ArcadeIntro'),
  Outcome: page('ArcadeEnding'),
}
