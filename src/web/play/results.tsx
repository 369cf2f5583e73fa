import type { JSX } from 'preact'
import { lineOf } from '../../game/game.ts'
import { levelOf, type Stage } from '../../game/mode.ts'
import { heroBoardOf, rankOf } from '../../game/records.ts'
import { isWon, nextStage, type Run } from '../../game/run.ts'
import { countTiles } from '../../rules/board.ts'
import { goHome } from '../browser/router.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { formatDuration, t } from '../i18n/translate.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/cards.tsx'
import { Celebration, type Figure, Figures } from '../ui/results.tsx'
import { text } from './dialog-text.ts'
import { useGames, useStore } from './games.ts'
import { HeroEntry } from './heroes.tsx'
import { useTable } from './table.ts'

export function ClearedDialog({ run }: { readonly run: Run }): JSX.Element {
  const { position, elapsed } = run.game.state
  const {
    session,
    view: { Outcome },
  } = useTable()
  const { views } = useGames()
  const goesOn = nextStage(run) !== null
  const isWin = isWon(run)
  return (
    <Dialog sudden name="cleared" title={titles.cleared} seal={isWin ? titles.seals.win : titles.seals.pity}>
      {isWin && <Celebration />}
      <ResultHeading run={run} />
      <Figures
        of={[
          [common.score, position.score],
          [common.timeTaken, formatDuration(elapsed / 1000)],
        ]}
      />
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
        {goesOn ? (
          <Button icon="flag" label={text.quit} action="give-up" onClick={session.giveUp} />
        ) : (
          <HomeButton run={run} />
        )}
      </div>
      {[...views].map(
        ([id, { AfterAnyClear }]) => AfterAnyClear && <AfterAnyClear key={id} run={run} stage={run.stage} />,
      )}
    </Dialog>
  )
}

export function OverDialog({ run }: { readonly run: Run }): JSX.Element {
  const { phase, position, rules } = run.game.state
  const hadNoShuffles = phase === 'dead-board' && rules.shuffles === 0
  const cause = hadNoShuffles ? text.noLinks : text.causes[phase as keyof typeof text.causes]
  const rank = rankOf(useStore().records.value, run)
  const reach: Figure = heroBoardOf(run)
    ? [common.level, levelOf(run.stage)]
    : [text.pairsLeft, countTiles(position.board) / 2]
  const { Defeat } = useTable().view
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
        <HomeButton run={run} />
      </div>
    </Dialog>
  )
}

/** Which board a result is for, and whether the jump key was on. */
function ResultHeading({ run }: { readonly run: Run }): JSX.Element {
  return (
    <p class="soft">
      {useGames().nameOf(run.stage)}
      {run.game.state.used.aids.includes('jump') && ` · ${t(common.jumpKeyOn)}`}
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

function HomeButton({ run }: { readonly run: Run }): JSX.Element {
  const games = useGames()
  function leave(): void {
    games.dismiss(run)
    goHome()
  }
  return <Button icon="home" label={common.home} action="home" onClick={leave} />
}
