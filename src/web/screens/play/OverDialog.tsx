import type { JSX } from 'preact'
import { levelOf } from '../../../game/modes/stage.ts'
import { heroBoardOf, rankOf } from '../../../game/records.ts'
import type { Run } from '../../../game/run.ts'
import { countTiles } from '../../../rules/board.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { dismiss } from '../../play/runs.ts'
import { records } from '../../storage/records.ts'
import { Button } from '../../ui/Button.tsx'
import { Celebration } from '../../ui/Celebration.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { type Figure, Figures } from '../../ui/Figures.tsx'
import { HeroEntry } from './HeroEntry.tsx'
import { partsOf } from './mode-parts.ts'
import { NextButton } from './NextButton.tsx'
import { ResultHeading } from './ResultHeading.tsx'
import { ReviewButton } from './ReviewButton.tsx'
import { text } from './text.ts'

export function OverDialog({ run }: { readonly run: Run }): JSX.Element {
  const { phase, position } = run.game.state
  const hadNoShuffles = phase === 'dead-board' && run.stage.mode === 'endgame'
  const cause = hadNoShuffles ? text.noLinks : text.causes[phase as keyof typeof text.causes]
  const rank = rankOf(records.value, run)
  const reach: Figure = heroBoardOf(run)
    ? [common.level, levelOf(run.stage)]
    : [text.pairsLeft, countTiles(position.board) / 2]
  const { Defeat } = partsOf(run.stage)
  return (
    <Dialog sudden name="over" title={titles.over} seal={titles.seals.end}>
      {rank === 1 && <Celebration />}
      <ResultHeading run={run} />
      <p data-cause={phase}>{t(cause)}</p>
      {Defeat ? (
        <Defeat run={run} stage={run.stage} />
      ) : (
        <Figures of={[[common.score, position.score], reach]} />
      )}
      {rank && <HeroEntry run={run} rank={rank} />}
      <NextButton run={run} />
      <div class="button-pair">
        <ReviewButton run={run} />
        <Button icon="home" label={common.home} action="home" onClick={() => dismiss(run)} />
      </div>
    </Dialog>
  )
}
