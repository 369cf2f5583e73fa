import './challenge.css'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Phrase } from '../../../formats/phrase.ts'
import { lineOf } from '../../../game/game.ts'
import { type ChallengeStage, ghostMs } from '../../../modes/challenge/challenge.ts'
import {
  arrivalTimes,
  ghostBoards,
  ghostPairs,
  progressOn,
  rivalGame,
} from '../../../modes/challenge/race.ts'
import { goalsOf } from '../../../rules/marks.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import type { PartProps } from '../../play/mode-view.ts'
import { NextButton } from '../../play/results.tsx'
import { useTable } from '../../play/table.ts'
import { Button } from '../../ui/Button.tsx'
import { nameOf, text } from './text.ts'

interface LaneProps {
  /** The page hook, `data-lane`. */
  readonly lane: 'player' | 'ghost'
  readonly name: string
  readonly done: number
  readonly all: number
  /** Whether those count steps to a goal, and not pairs. */
  readonly toGoal?: boolean
  /** What stands at the lane's end. */
  readonly figure: string | number
}

export function Lane({ lane, name, done, all, toGoal, figure }: LaneProps): JSX.Element {
  return (
    <div class="lane" data-lane={lane} data-value={done}>
      <bdi class="lane-name">{name}</bdi>
      <div
        class="lane-road"
        role="progressbar"
        aria-label={name}
        aria-valuenow={done}
        aria-valuemax={all}
        aria-valuetext={t((toGoal ? text.stepsOf : text.pairsOf)(done, all))}
      >
        <div style={{ transform: `translateX(${(done / all - 1) * 100}%)` }} />
      </div>
      <span class="lane-figure">{figure}</span>
    </div>
  )
}

type Progress = Pick<LaneProps, 'done' | 'all' | 'toGoal'>

/** How far the player has come, and how far the rival had after so many pairs. */
function useProgress({ run, stage }: PartProps<ChallengeStage>, rivalPairs: number): [Progress, Progress] {
  const boards = useMemo(() => (goalsOf(stage.board).length > 0 ? ghostBoards(stage) : null), [stage])
  const { pairs, board } = run.game.state.position
  const all = stage.ghost.length
  if (!boards)
    return [
      { done: pairs, all },
      { done: rivalPairs, all },
    ]
  return [
    { ...progressOn(stage.board, board), toGoal: true },
    { ...progressOn(stage.board, boards[rivalPairs] ?? stage.board), toGoal: true },
  ]
}

/** How far the player has come, above how far the rival had after as much play time. */
export function Track({ run, stage }: PartProps<ChallengeStage>): JSX.Element {
  const [player, rival] = useProgress({ run, stage }, ghostPairs(stage, run.game.state.elapsed))
  return (
    <div class="track">
      <Lane lane="player" name={t(text.you)} {...player} figure={player.done} />
      <Lane lane="ghost" name={nameOf(stage.rival)} {...rival} figure={rival.done} />
    </div>
  )
}

/** As finely as it takes for no margin to read as nothing. */
function formatMargin(ms: number): string {
  return ms < 60_000 ? t(text.seconds((ms / 1000).toFixed(ms < 100 ? 3 : 1))) : formatDuration(ms / 1000)
}

function verdictOn({ run, stage }: PartProps<ChallengeStage>): readonly [winner: string, words: Phrase] {
  const { phase, position, elapsed } = run.game.state
  const rival = nameOf(stage.rival)
  const lead = ghostMs(stage) - elapsed
  if (phase !== 'cleared' && goalsOf(stage.board).length > 0) return ['ghost', text.missedGoal(rival)]
  if (phase !== 'cleared') return ['ghost', text.fellShort(rival, stage.ghost.length - position.pairs)]
  if (lead === 0) return ['both', text.tied]
  return lead > 0
    ? ['player', text.won(formatMargin(lead))]
    : ['ghost', text.lost(rival, formatMargin(-lead))]
}

function WatchButton({ stage }: { readonly stage: ChallengeStage }): JSX.Element | null {
  const { session } = useTable()
  const game = useMemo(() => rivalGame(stage), [stage])
  if (!game) return null
  const watch = (): void => {
    session.viewing.value = { purpose: 'replay', line: lineOf(game.state), times: arrivalTimes(game) }
  }
  return <Button look="quiet" icon="play" label={text.watchRival} action="watch" onClick={watch} />
}

/** Who won and by how much, over the track as the race left it. */
export function RaceResult({ run, stage }: PartProps<ChallengeStage>): JSX.Element {
  const { phase, elapsed } = run.game.state
  const [winner, words] = verdictOn({ run, stage })
  const isCleared = phase === 'cleared'
  const [player, rival] = useProgress(
    { run, stage },
    isCleared ? ghostPairs(stage, elapsed) : stage.ghost.length,
  )
  return (
    <div class="race-result" data-winner={winner}>
      <p>{t(words)}</p>
      <div class="track">
        <Lane
          lane="player"
          name={t(text.you)}
          {...player}
          figure={isCleared ? formatDuration(elapsed / 1000) : `${player.done}/${player.all}`}
        />
        <Lane
          lane="ghost"
          name={nameOf(stage.rival)}
          {...rival}
          figure={formatDuration(ghostMs(stage) / 1000)}
        />
      </div>
      <WatchButton stage={stage} />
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
