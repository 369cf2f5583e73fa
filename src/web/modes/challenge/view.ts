import { verbatim } from '../../../formats/phrase.ts'
import type { ChallengeStage } from '../../../modes/challenge/challenge.ts'
import { EMPTY } from '../../../rules/board.ts'
import { common } from '../../i18n/common.ts'
import type { ModeView } from '../../play/mode-view.ts'
import { lazyFrom } from '../../ui/lazy.tsx'
import { lettering } from './names.ts'

const page = lazyFrom(() => import('./page.tsx'))
const part = lazyFrom(() => import('./parts.tsx'))

/** The longest side of a shape that a phone can show upright. */
const UPRIGHT_SIDE = 11

export const view: ModeView<ChallengeStage> = {
  lettering,
  Help: page('Help'),
  opens: { replay: page('Invitation') },
  details: ({ rival }) => [rival ? verbatim(rival) : common.anonymous],
  // A challenge does not say which mode its board came from, so a shape is known by its gaps.
  fit: ({ board: { rows, cols, cells } }) =>
    Math.max(rows, cols) <= UPRIGHT_SIDE && cells.includes(EMPTY) ? 'shape' : 'pictures',
  Banner: part('Track', { optional: true }),
  Outcome: part('RaceOutcome'),
  Defeat: part('RaceResult'),
  AfterAnyClear: lazyFrom(() => import('./send.tsx'))('ChallengeButton', { optional: true }),
}
