import { verbatim } from '../../../formats/phrase.ts'
import { BOARDS_PER_TERM, type JourneyStage, termOf } from '../../../modes/journey/journey.ts'
import type { ModeView } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering, termName } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))
const part = lazyFrom(() => import('./parts.tsx'))

export const view: ModeView<JourneyStage> = {
  lettering,
  Help: page('Help'),
  routes: { journey: page('JourneyPage') },
  clearsName: ['Journey boards', '节气关卡', '節氣關卡'],
  details: ({ level }) => [
    termName(termOf(level)),
    verbatim(`${((level - 1) % BOARDS_PER_TERM) + 1}/${BOARDS_PER_TERM}`),
  ],
  fit: () => 'shape',
  term: ({ level }) => termOf(level),
  Intro: part('JourneyIntro'),
  Banner: part('Par', { optional: true }),
  Outcome: part('JourneyOutcome'),
}
