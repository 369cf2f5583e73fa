import { type Phrase, verbatim } from '../../../formats/phrase.ts'
import { BOARDS_PER_TERM, type JourneyStage, journeyKey, termOf } from '../../../modes/journey/journey.ts'
import { placeOf } from '../../../modes/journey/progress.ts'
import type { ModeView } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering, termName } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))
const part = lazyFrom(() => import('./parts.tsx'))

function detailsOf(level: number): Phrase[] {
  return [termName(termOf(level)), verbatim(`${((level - 1) % BOARDS_PER_TERM) + 1}/${BOARDS_PER_TERM}`)]
}

export const view: ModeView<JourneyStage> = {
  lettering,
  Help: page('Help'),
  routes: { journey: page('JourneyPage') },
  clearsName: ['Journey boards', '节气关卡', '節氣關卡'],
  upNext({ records }) {
    const level = placeOf(records.value)
    if (journeyKey(level) in records.value.clears) return { details: [] }
    return {
      details: detailsOf(level),
      stage: async () => (await import('../../../modes/journey/boards.ts')).journeyStage(level),
    }
  },
  details: ({ level }) => detailsOf(level),
  fit: () => 'shape',
  stones: async (stage) => (await import('./stones.ts')).stoneLooksOf(stage),
  term: ({ level }) => termOf(level),
  Intro: part('JourneyIntro'),
  Banner: part('Par', { optional: true }),
  Cleared: part('JourneyCleared'),
}
