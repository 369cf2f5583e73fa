import './challenge.css'
import type { JSX } from 'preact'
import type { ChallengeStage } from '../../../game/modes/set-boards.ts'
import { ghostMs } from '../../../game/modes/set-boards.ts'
import type { Phrase } from '../../i18n/phrase.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import type { PartProps } from '../play/mode-parts.ts'
import { NextButton } from '../play/NextButton.tsx'
import { ghostPairs } from './race.ts'
import { Lane } from './Track.tsx'
import { nameOf, text } from './text.ts'

/** As finely as it takes for no margin to read as nothing. */
function formatMargin(ms: number): string {
  return ms < 60_000 ? t(text.seconds((ms / 1000).toFixed(ms < 100 ? 3 : 1))) : formatDuration(ms / 1000)
}

function verdictOn({ run, stage }: PartProps<ChallengeStage>): readonly [winner: string, words: Phrase] {
  const { phase, position, elapsed } = run.game.state
  const rival = nameOf(stage.rival)
  const lead = ghostMs(stage) - elapsed
  if (phase !== 'cleared') return ['ghost', text.fellShort(rival, stage.ghost.length - position.pairs)]
  if (lead === 0) return ['both', text.tied]
  return lead > 0
    ? ['player', text.won(formatMargin(lead))]
    : ['ghost', text.lost(rival, formatMargin(-lead))]
}

/** Who won and by how much, over the track as the race left it. */
export function RaceResult({ run, stage }: PartProps<ChallengeStage>): JSX.Element {
  const { phase, position, elapsed } = run.game.state
  const [winner, words] = verdictOn({ run, stage })
  const all = stage.ghost.length
  const isCleared = phase === 'cleared'
  return (
    <div class="race-result" data-winner={winner}>
      <p>{t(words)}</p>
      <div class="track">
        <Lane
          lane="player"
          name={t(text.you)}
          done={position.pairs}
          all={all}
          figure={isCleared ? formatDuration(elapsed / 1000) : `${position.pairs}/${all}`}
        />
        <Lane
          lane="ghost"
          name={nameOf(stage.rival)}
          done={isCleared ? ghostPairs(stage, elapsed) : all}
          all={all}
          figure={formatDuration(ghostMs(stage) / 1000)}
        />
      </div>
    </div>
  )
}

export function RaceOutcome({ run, stage }: PartProps<ChallengeStage>): JSX.Element {
  return (
    <>
      <RaceResult run={run} stage={stage} />
      <NextButton run={run} />
    </>
  )
}
