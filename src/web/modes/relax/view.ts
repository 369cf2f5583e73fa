import { type RelaxStage, termOf } from '../../../modes/relax/relax.ts'
import { common } from '../../i18n/common.ts'
import type { ModeView } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))
const part = lazyFrom(() => import('./parts.tsx'))

export const view: ModeView<RelaxStage> = {
  lettering,
  Help: page('Help'),
  routes: { relax: page('Entrance') },
  page: 'relax/garden',
  isCalm: true,
  upNext: (store) => ({
    details: [common.levelN(store.records.value.reached.relax ?? 1)],
    stage: async () => (await import('./page.tsx')).ownStage(store),
  }),
  details: ({ level }) => [common.levelN(level)],
  fit: ({ upright }) => (upright ? 'shape' : 'pictures'),
  stones: async ({ level }) => (await import('./stones.ts')).stoneLooksOf(level),
  term: ({ level }) => termOf(level),
  Intro: part('RelaxIntro'),
  Banner: lazyFrom(() => import('./glimmer.ts'))('Glimmer', { optional: true }),
  Paused: part('RelaxPaused'),
  Lost: part('RelaxLost'),
  Outcome: part('RelaxOutcome'),
}
