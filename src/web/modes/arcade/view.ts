import { ARCADE_SIZES, type ArcadeStage, arcadeHeroBoard } from '../../../modes/arcade.ts'
import { common } from '../../i18n/common.ts'
import type { ModeView } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { arcadeSettings, lettering, SIZE_NAMES } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))

export const view: ModeView<ArcadeStage> = {
  lettering,
  Help: page('Help'),
  routes: { arcade: page('ArcadePage') },
  door: 'classic',
  heroBoards: { all: ARCADE_SIZES.map((size) => [arcadeHeroBoard(size), SIZE_NAMES[size]]) },
  upNext(store) {
    const stage: ArcadeStage = {
      mode: 'arcade',
      size: store.settingsOf(arcadeSettings).value.arcadeSize,
      level: 1,
    }
    return { details: view.details(stage), stage: () => stage }
  },
  details: ({ size, level }) => [SIZE_NAMES[size], common.levelN(level)],
  brief: ({ level }) => common.levelN(level),
  Intro: page('ArcadeIntro'),
  Outcome: page('ArcadeEnding'),
}
