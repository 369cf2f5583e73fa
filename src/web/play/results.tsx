import type { ComponentChildren, JSX } from 'preact'
import type { Phrase } from '../../formats/phrase.ts'
import { lineOf } from '../../game/game.ts'
import { hadHelp, triesAt } from '../../game/history.ts'
import { levelOf, type Stage } from '../../game/mode.ts'
import { heroBoardOf, rankOf } from '../../game/records.ts'
import { hasClockOff, hasEnded, hasProgress, isScored, isWon, nextStage, type Run } from '../../game/run.ts'
import { countTiles } from '../../rules/board.ts'
import { goalsOf, isComplete } from '../../rules/marks.ts'
import type { Card } from '../album/card.ts'
import { PictureButton } from '../album/PictureButton.tsx'
import type { Winnings } from '../album/winnings.ts'
import { go, goHome } from '../browser/router.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { formatDuration, t } from '../i18n/translate.ts'
import { Button } from '../ui/Button.tsx'
import { ConfirmButton } from '../ui/Confirm.tsx'
import { Dialog } from '../ui/cards.tsx'
import { lazyFrom } from '../ui/lazy.tsx'
import { toast } from '../ui/Notices.tsx'
import { Celebration, type Figure, Figures } from '../ui/results.tsx'
import { text } from './dialog-text.ts'
import { useGames, useStore } from './games.ts'
import { HeroEntry } from './heroes.tsx'
import { isStoppedByHarvest } from './mark-commentary.ts'
import type { PartProps } from './mode-view.ts'
import { lettering } from './names.ts'
import { AlbumNews, QuietWays, ResultArt, useIsFresh, useWinnings } from './ResultCard.tsx'
import { LastPair, MeltingShape } from './result-pictures.tsx'
import { useTable } from './table.ts'

function scoreOf(run: Run): Figure[] {
  return isScored(run) ? [[common.score, run.game.state.position.score]] : []
}

function resultKey({ id, stage, game }: Run): string {
  return `${id} ${levelOf(stage)} ${game.state.phase}`
}

const Leaf = lazyFrom(() => import('../album/Leaf.tsx'))('Leaf', { optional: true })

interface KeepButtonProps {
  readonly run: Run
  readonly headline: Phrase
  readonly figures: readonly Figure[]
  readonly winnings?: Winnings | null
}

/** Offers the result as a picture: of its painting, of a new seal, or else of the board as it was dealt. */
function KeepButton({ run, headline, figures, winnings }: KeepButtonProps): JSX.Element {
  const { faces } = useTable()
  const { painting, seals: [seal] = [] } = winnings ?? {}
  const heading = useGames().nameOf(run.stage)
  const subject = painting
    ? { art: { painting: painting.slug } }
    : seal
      ? { art: { seal: seal.carving }, title: t(seal.name), line: t(seal.how) }
      : { art: { board: run.game.start, faceOf: faces.value }, title: t(headline) }
  return <PictureButton card={{ ...subject, heading, figures, date: Date.now() }} />
}

function headlineOf(run: Run): Phrase {
  const isLastLevel = run.mode.heroBoard && nextStage(run) === null
  if (isLastLevel) return lettering.triumph
  if (!isWon(run)) return lettering.over
  return hadHelp(run) ? lettering.cleared : lettering.unaided
}

/** A headline, a picture and a keepsake in place of a cleared board's own. */
export interface Occasion {
  readonly title: Phrase
  readonly card: Omit<Card, 'date'>
  art(isFresh: boolean): JSX.Element
}

interface ClearedProps extends PartProps {
  readonly occasion?: Occasion | undefined
  /** In place of the mode's `Outcome`. */
  readonly children?: ComponentChildren
}

export function ClearedDialog({ run, stage, occasion, children }: ClearedProps): JSX.Element {
  const { start, state } = run.game
  const { session, view, faces } = useTable()
  const { Outcome, isCalm } = view
  const { views, recordsBefore } = useGames()
  const winnings = useWinnings(recordsBefore, stage)
  const isFresh = useIsFresh(resultKey(run))
  const goesOn = nextStage(run) !== null
  const isWin = isWon(run)
  const headline = occasion?.title ?? headlineOf(run)
  const figures: Figure[] = isCalm
    ? []
    : [...scoreOf(run), [common.timeTaken, formatDuration(state.elapsed / 1000)]]
  const picture = winnings?.painting ? (
    <Leaf slug={winnings.painting.slug}>
      <MeltingShape board={start} />
    </Leaf>
  ) : (
    <LastPair state={state} faceOf={faces.value} isWin={isWin} />
  )
  const keep = occasion ? (
    <PictureButton card={{ ...occasion.card, date: Date.now() }} />
  ) : (
    <KeepButton run={run} headline={headline} figures={figures} winnings={winnings} />
  )
  const more = (
    <>
      <ReviewButton run={run} />
      {[...views].map(
        ([id, { AfterAnyClear }]) => AfterAnyClear && <AfterAnyClear key={id} run={run} stage={stage} />,
      )}
      {goesOn && <EndButton run={run} />}
    </>
  )
  return (
    <Dialog
      sudden={isFresh}
      name="cleared"
      title={headline}
      seal={isWin ? titles.seals.win : titles.seals.pity}
    >
      {isWin && isFresh && <Celebration />}
      <ResultHeading run={run} />
      <ResultArt seals={winnings?.seals}>{winnings && (occasion?.art(isFresh) ?? picture)}</ResultArt>
      <AlbumNews winnings={winnings} />
      {!isCalm && !occasion && <Figures of={figures} />}
      {goesOn && <p class="note">{t(text.granted)}</p>}
      {goesOn ? (
        <Button
          main
          look="primary"
          label={common.nextLevel}
          keys="N"
          action="next"
          onClick={session.nextLevel}
        />
      ) : (
        (children ?? (Outcome ? <Outcome run={run} stage={stage} /> : <NextButton run={run} />))
      )}
      <QuietWays more={more}>
        {isWin && keep}
        <MenuButton main run={run} />
        <HomeButton run={run} />
      </QuietWays>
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
      ? [text.pairsLinked, t(text.pairCount(position.pairs))]
      : [text.pairsLeft, t(text.pairCount(countTiles(position.board) / 2))]
  const { view, faces } = useTable()
  const { Defeat } = view
  const figures = [...scoreOf(run), reach]
  const isFresh = useIsFresh(resultKey(run))
  const isProud = hasStopped || Boolean(rank)
  const headline = rank ? lettering.ranked : hasStopped ? lettering.triumph : lettering.over
  return (
    <Dialog
      sudden={isFresh}
      name="over"
      title={headline}
      seal={hasStopped ? titles.seals.win : titles.seals.end}
    >
      {rank === 1 && isFresh && <Celebration />}
      <ResultHeading run={run} />
      <ResultArt>
        <LastPair state={run.game.state} faceOf={faces.value} isWin={isProud} />
      </ResultArt>
      <p data-cause={hasStopped ? 'stopped' : phase}>{t(cause)}</p>
      {Defeat ? <Defeat run={run} stage={run.stage} /> : <Figures of={figures} />}
      {rank && <HeroEntry run={run} rank={rank} />}
      <NextButton run={run} />
      {phase === 'out-of-time' && run.mode.clockIsOptional && <ClockOffButton run={run} />}
      <QuietWays>
        {isProud && <KeepButton run={run} headline={headline} figures={figures} />}
        <ReviewButton run={run} />
        <MenuButton run={run} />
        <HomeButton run={run} />
      </QuietWays>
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
  nextLabel = text.nextBoard,
}: {
  readonly run: Run
  readonly next?: (() => Stage) | null
  readonly nextLabel?: Phrase
}): JSX.Element {
  const games = useGames()
  const again = run.mode.countsTries && !isWon(run) ? text.tryAgain : text.playAgain
  return next ? (
    <Button
      main
      look="primary"
      label={nextLabel}
      keys="N"
      action="next"
      onClick={() => games.start(next())}
    />
  ) : (
    <Button main look="primary" label={again} action="restart" onClick={() => games.restart(run)} />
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
  const { view } = useTable()
  const [path, label] = view.routes ? [view.page ?? run.mode.id, view.lettering.title] : ['open', titles.open]
  return <Button main={main} icon="back" label={label} action="list" onClick={() => go(path)} />
}

function HomeButton({ run }: { readonly run: Run }): JSX.Element {
  return (
    <Button icon="home" label={hasEnded(run) ? common.home : text.leave} action="home" onClick={goHome} />
  )
}

/** To the mode's own page, or home. Neither ends a game that can go on. */
export function WaysOut({ run }: { readonly run: Run }): JSX.Element {
  return (
    <div class="button-pair">
      <MenuButton main run={run} />
      <HomeButton run={run} />
    </div>
  )
}
