import {
  type ClassicStage,
  classicHeroBoard,
  classicStage,
  DIFFICULTIES,
  type Difficulty,
} from '../../../modes/classic.ts'
import { common } from '../../i18n/common.ts'
import type { ModeView } from '../../play/mode-view.ts'
import type { Store } from '../../storage/store.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { classicSettings, DIFFICULTY_NAMES, lettering } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))

function difficultyIn(store: Store): Difficulty {
  return store.settingsOf(classicSettings).value.difficulty
}

export const view: ModeView<ClassicStage> = {
  lettering,
  Help: page('Help'),
  routes: { classic: page('ClassicPage') },
  upNext(store) {
    const stage = classicStage(difficultyIn(store), 1)
    return { details: view.details(stage), stage: () => stage }
  },
  teaches: true,
  heroBoards: {
    all: DIFFICULTIES.map((difficulty) => [classicHeroBoard(difficulty), DIFFICULTY_NAMES[difficulty]]),
    usual: (store) => classicHeroBoard(difficultyIn(store)),
  },
  details: ({ difficulty, level }) => [DIFFICULTY_NAMES[difficulty], common.levelN(level)],
}
