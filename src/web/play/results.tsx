import type { ComponentChildren, JSX } from 'preact'
import { lineOf } from '../../game/game.ts'
import { hadHelp, triesAt } from '../../game/history.ts'
import { levelOf, type Stage } from '../../game/mode.ts'
import { heroBoardOf, rankOf } from '../../game/records.ts'
import { hasClockOff, hasEnded, hasProgress, isScored, isWon, nextStage, type Run } from '../../game/run.ts'
import { countTiles } from '../../rules/board.ts'
import { goalsOf, isComplete } from '../../rules/marks.ts'
import { go, goHome } from '../browser/router.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { formatDuration, t } from '../i18n/translate.ts'
import { Button } from '../ui/Button.tsx'
import { ConfirmButton } from '../ui/Confirm.tsx'
import { Dialog } from '../ui/cards.tsx'
import { toast } from '../ui/Notices.tsx'
import { Celebration, type Figure, Figures } from '../ui/results.tsx'
import { text } from './dialog-text.ts'
import { useGames, useStore } from './games.ts'
import { HeroEntry } from './heroes.tsx'
import { isStoppedByHarvest } from './mark-commentary.ts'
import { useTable } from './table.ts'

function scoreOf(run: Run): Figure[] {
  return isScored(run) ? [[common.score, run.game.state.position.score]] : []
}

export function ClearedDialog({ run }: { readonly run: Run }): JSX.Element {
  const { elapsed } = run.game.state
  const {
    session,
    view: { Outcome, isCalm },
  } = useTable()
  const { views } = useGames()
  const goesOn = nextStage(run) !== null
  const isWin = isWon(run)
  return (
    <Dialog sudden name="cleared" title={titles.cleared} seal={isWin ? titles.seals.win : titles.seals.pity}>
      {isWin && <Celebration />}
      <ResultHeading run={run} />
      {!isCalm && <Figures of={[...scoreOf(run), [common.timeTaken, formatDuration(elapsed / 1000)]]} />}
      {goesOn && <p>{t(text.granted)}</p>}
      {goesOn && (
        <Button
          main
          look="primary"
          label={common.nextLevel}
          keys="N"
          action="next"
          onClick={session.nextLevel}
        />
      )}
      {!goesOn && (Outcome ? <Outcome run={run} stage={run.stage} /> : <NextButton run={run} />)}
      <div class="button-pair">
        <ReviewButton run={run} />
        {goesOn && <EndButton run={run} />}
        {[...views].map(
          ([id, { AfterAnyClear }]) =>
            AfterAnyClear && <AfterAnyClear key={id} run={run} stage={run.stage} />,
        )}
      </div>
      <WaysOut run={run} />
    </Dialog>
  )
}

export function OverDialog({ run }: { readonly run: Run }): JSX.Element {
  const { phase, position, rules } = run.game.state
  const hadNoShuffles = phase === 'dead-board' && rules.shuffles === 0
  const hasStopped = isComplete(position.board)
  const usualCause = hadNoShuffles ? text.noLinks : text.causes[phase as keyof typeof text.causes]
  const missedHarvest = phase === 'dead-board' && isStoppedByHarvest(position.board)
  const cause = hasStopped ? text.stopped : missedHarvest ? text.harvestMissed : usualCause
  const rank = rankOf(useStore().records.value, run)
  const reach: Figure = heroBoardOf(run)
    ? [common.level, levelOf(run.stage)]
    : goalsOf(position.board).length > 0
      ? [text.pairsLinked, position.pairs]
      : [text.pairsLeft, countTiles(position.board) / 2]
  const { Defeat } = useTable().view
  return (
    <Dialog sudden name="over" title={titles.over} seal={hasStopped ? titles.seals.win : titles.seals.end}>
      {rank === 1 && <Celebration />}
      <ResultHeading run={run} />
      <p data-cause={hasStopped ? 'stopped' : phase}>{t(cause)}</p>
      {Defeat ? <Defeat run={run} stage={run.stage} /> : <Figures of={[...scoreOf(run), reach]} />}
      {rank && <HeroEntry run={run} rank={rank} />}
      <NextButton run={run} />
      {phase === 'out-of-time' && run.mode.clockIsOptional && <ClockOffButton run={run} />}
      <WaysOut run={run}>
        <ReviewButton run={run} />
      </WaysOut>
    </Dialog>
  )
}

function ClockOffButton({ run }: { readonly run: Run }): JSX.Element {
  const games = useGames()
  function playWithout(): void {
    games.store.settings.change({ noClocks: true })
    games.restart(run)
    toast(t(text.clocksAreOff))
  }
  return <Button label={text.withoutClock} action="clock-off" onClick={playWithout} />
}

/** Which board this is, which try at it, and what help does not show on it. */
export function ResultHeading({ run }: { readonly run: Run }): JSX.Element {
  const games = useGames()
  const tries = triesAt(games.store.history.value, run)
  const count = tries ? tries.count + Number(tries.last !== run.id) : 1
  const notes = [
    count > 1 && text.nthTry(count),
    tries?.helped && !hadHelp(run) && text.helpedBefore,
    hasClockOff(run) && common.clockOff,
    run.game.state.used.aids.includes('jump') && common.jumpKeyOn,
  ]
  return (
    <p class="soft" data-try={count}>
      {[games.nameOf(run.stage), ...notes.flatMap((note) => (note ? t(note) : []))].join(' · ')}
    </p>
  )
}

export function ReviewButton({ run }: { readonly run: Run }): JSX.Element {
  const { session } = useTable()
  function review(): void {
    session.viewing.value = { purpose: 'review', line: lineOf(run.game.state) }
  }
  return <Button icon="review" label={titles.review} action="review" onClick={review} />
}

/** A result's main button: on to the board that `next` gives, or the same again where there is none. */
export function NextButton({
  run,
  next,
}: {
  readonly run: Run
  readonly next?: (() => Stage) | null
}): JSX.Element {
  const games = useGames()
  return next ? (
    <Button
      main
      look="primary"
      label={text.nextBoard}
      keys="N"
      action="next"
      onClick={() => games.start(next())}
    />
  ) : (
    <Button main look="primary" label={text.playAgain} action="restart" onClick={() => games.restart(run)} />
  )
}

export function RestartButton({ run }: { readonly run: Run }): JSX.Element {
  const games = useGames()
  return (
    <ConfirmButton
      icon="restart"
      label={text.restart}
      action="restart"
      question={hasProgress(run) ? text.restartQuestion : null}
      keep={text.keepGame}
      onClick={() => games.restart(run)}
    />
  )
}

export function EndButton({ run }: { readonly run: Run }): JSX.Element {
  return (
    <ConfirmButton
      icon="flag"
      label={text.quit}
      action="give-up"
      question={hasProgress(run) ? text.quitQuestion : null}
      keep={text.keepGame}
      onClick={useTable().session.giveUp}
    />
  )
}

export function MenuButton({
  run,
  main = false,
}: {
  readonly run: Run
  readonly main?: boolean
}): JSX.Element {
  const { routes, lettering } = useTable().view
  const [path, label] = routes ? [run.mode.id, lettering.title] : ['open', titles.open]
  return <Button main={main} icon="back" label={label} action="list" onClick={() => go(path)} />
}

/** To the mode's own page, or home. Neither ends a game that can go on. */
export function WaysOut({
  run,
  children,
}: {
  readonly run: Run
  readonly children?: ComponentChildren
}): JSX.Element {
  return (
    <div class="button-pair">
      {children}
      <MenuButton main run={run} />
      <Button icon="home" label={hasEnded(run) ? common.home : text.leave} action="home" onClick={goHome} />
    </div>
  )
}
