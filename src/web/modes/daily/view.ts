import { type Phrase, verbatim } from '../../../formats/phrase.ts'
import { type DailyStage, dailyKey } from '../../../modes/daily/daily.ts'
import { noonOf, today } from '../../browser/system.ts'
import { formatDate } from '../../i18n/translate.ts'
import type { ModeView } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))

const shortDate = (date: string): Phrase =>
  verbatim(formatDate(noonOf(date), { month: 'short', day: 'numeric' }))

export const view: ModeView<DailyStage> = {
  lettering,
  Help: page('Help'),
  routes: { daily: page('DailyPage') },
  isWaiting: ({ records }) => !(dailyKey(today()) in records.value.clears),
  upNext: (store) =>
    view.isWaiting!(store)
      ? {
          details: [shortDate(today())],
          stage: async () => (await import('../../../modes/daily/boards.ts')).dailyStage(today()),
        }
      : null,
  clearsName: ['Daily boards', '每日一局', '每日一局'],
  details: ({ date }) => [verbatim(formatDate(noonOf(date)))],
  brief: ({ date }) => shortDate(date),
  Outcome: page('DailyOutcome'),
}
