import './track.css'
import type { JSX } from 'preact'
import type { ChallengeStage } from '../../../game/modes/set-boards.ts'
import { t } from '../../i18n/translate.ts'
import type { PartProps } from '../play/mode-parts.ts'
import { ghostPairs } from './race.ts'
import { nameOf, text } from './text.ts'

interface LaneProps {
  /** The page hook, `data-lane`. */
  readonly lane: 'player' | 'ghost'
  readonly name: string
  readonly done: number
  readonly all: number
  /** What stands at the lane's end. */
  readonly figure: string | number
}

export function Lane({ lane, name, done, all, figure }: LaneProps): JSX.Element {
  return (
    <div class="lane" data-lane={lane} data-value={done}>
      <bdi class="lane-name">{name}</bdi>
      <div
        class="lane-road"
        role="progressbar"
        aria-label={name}
        aria-valuenow={done}
        aria-valuemax={all}
        aria-valuetext={t(text.pairsOf(done, all))}
      >
        <div style={{ transform: `translateX(${(done / all - 1) * 100}%)` }} />
      </div>
      <span class="lane-figure">{figure}</span>
    </div>
  )
}

/** The player's pairs above those that the rival had made after as much play time. */
export function Track({ run, stage }: PartProps<ChallengeStage>): JSX.Element {
  const { position, elapsed } = run.game.state
  const all = stage.ghost.length
  const ghost = ghostPairs(stage, elapsed)
  return (
    <div class="track">
      <Lane lane="player" name={t(text.you)} done={position.pairs} all={all} figure={position.pairs} />
      <Lane lane="ghost" name={nameOf(stage.rival)} done={ghost} all={all} figure={ghost} />
    </div>
  )
}
