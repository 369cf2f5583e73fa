import type { JSX } from 'preact'
import { canShuffle } from '../../game/game.ts'
import { canUndo } from '../../game/reducer.ts'
import { hasEnded, isBeingIntroduced, type Run } from '../../game/run.ts'
import type { GameState } from '../../game/state.ts'
import { goalsOf } from '../../rules/marks.ts'
import { goHome } from '../browser/router.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { showPair } from '../session/advice.ts'
import { rewind, watchSolution } from '../session/hindsight.ts'
import { askShuffle, undo } from '../session/intents.ts'
import type { Session } from '../session/session.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/cards.tsx'
import { Toggle } from '../ui/fields.tsx'
import { Page } from '../ui/Page.tsx'
import { text } from './dialog-text.ts'
import { useGames, useStore } from './games.ts'
import { isStoppedByHarvest } from './mark-commentary.ts'
import type { PausePages } from './PlayScreen.tsx'
import {
  ClearedDialog,
  EndButton,
  MenuButton,
  OverDialog,
  RestartButton,
  ResultHeading,
  ReviewButton,
  WaysOut,
} from './results.tsx'
import { FullScreenButton, MusicSwitch } from './switches.tsx'
import { useTable } from './table.ts'

/** Which dialog is open follows from the game, so none can outlive its cause or be lost on a reload. */
export function Dialogs({ pages }: { readonly pages: PausePages }): JSX.Element | null {
  const { session, view } = useTable()
  const { Cleared = ClearedDialog } = view
  const run = session.run.value
  const { phase, paused } = run.game.state
  if (phase === 'cleared') return <Cleared run={run} stage={run.stage} />
  if (hasEnded(run)) return <OverDialog run={run} />
  if (phase === 'stuck') return <StuckDialog run={run} />
  if (isBeingIntroduced(run)) return <IntroDialog run={run} />
  return paused ? <PauseDialog run={run} pages={pages} /> : null
}

function IntroDialog({ run }: { readonly run: Run }): JSX.Element {
  const {
    session,
    view: { Intro, lettering },
  } = useTable()
  return (
    <Dialog name="intro" title={lettering.title}>
      <p class="soft">{useGames().detailsOf(run.stage)}</p>
      {Intro && <Intro run={run} stage={run.stage} />}
      <Button main look="primary" label={common.start} keys="N" action="resume" onClick={session.playOn} />
      <Button look="quiet" icon="home" label={common.home} keys="Escape" action="home" onClick={goHome} />
    </Dialog>
  )
}

function PauseDialog({ run, pages }: { readonly run: Run; readonly pages: PausePages }): JSX.Element {
  const {
    session,
    view: { Paused, isCalm },
  } = useTable()
  const reason = session.overlay.value
  if (reason === 'help' || reason === 'settings') {
    const Content = pages[reason]
    const close = (): void => session.pauseFor(null)
    return (
      <Dialog key={reason} name={reason} title={titles[reason]} wide onClose={close}>
        <Button look="round" icon="back" label={common.back} keys="Escape" action="back" onClick={close} />
        <Content />
      </Dialog>
    )
  }
  if (reason === 'no-hints') return <NoHintsDialog />
  if (reason === 'lost') return <LostDialog run={run} />
  if (reason === 'advice') return <AdviceDialog state={run.game.state} />
  return (
    <Dialog key="menu" name="paused" title={titles.paused} seal={titles.seals.rest}>
      <ResultHeading run={run} />
      <Button
        main
        look="primary"
        icon="play"
        label={text.resume}
        keys="P Escape"
        action="resume"
        onClick={session.playOn}
      />
      <div class="button-pair">
        <RestartButton run={run} />
        {isCalm ? <MenuButton run={run} /> : <EndButton run={run} />}
      </div>
      <Button icon="home" label={text.leave} action="home" onClick={goHome} />
      {Paused && <Paused run={run} stage={run.stage} />}
      <div class="row">
        <Button
          look="round"
          icon="help"
          label={titles.help}
          action="help"
          onClick={() => session.pauseFor('help')}
        />
        <Button
          look="round"
          icon="settings"
          label={titles.settings}
          action="settings"
          onClick={() => session.pauseFor('settings')}
        />
        <MusicSwitch />
        <FullScreenButton />
      </div>
    </Dialog>
  )
}

function StuckDialog({ run }: { readonly run: Run }): JSX.Element {
  const { session, view } = useTable()
  const { state } = run.game
  return (
    <Dialog sudden name="stuck" title={titles.stuck} seal={titles.seals.stuck}>
      <p>
        {t(
          isStoppedByHarvest(state.position.board)
            ? text.harvestMissed
            : state.rules.clock
              ? text.stuck
              : text.noLinks,
        )}
      </p>
      <RescueButtons state={state} />
      <div class="button-pair">
        {canUndo(state) && (
          <Button icon="undo" label={common.undo} keys="Z" action="undo" onClick={() => undo(session)} />
        )}
        <ReviewButton run={run} />
        {!view.isCalm && <EndButton run={run} />}
      </div>
      <WaysOut run={run} />
    </Dialog>
  )
}

function playOnWith(session: Session, intent: (session: Session) => void): void {
  session.playOn()
  intent(session)
}

function NoHintsDialog(): JSX.Element {
  const { session } = useTable()
  return (
    <Dialog name="no-hints" title={titles.noHints}>
      <p>{t(text.endQuestion)}</p>
      <Button
        main
        look="primary"
        label={text.playOn}
        keys="Escape"
        action="resume"
        onClick={session.playOn}
      />
      <Button icon="flag" label={text.quit} action="give-up" onClick={session.giveUp} />
    </Dialog>
  )
}

function LostDialog({ run }: { readonly run: Run }): JSX.Element {
  const {
    session,
    view: { Lost },
  } = useTable()
  return (
    <Dialog sudden name="lost" title={titles.lost} seal={titles.seals.stuck}>
      {Lost ? (
        <Lost run={run} stage={run.stage} />
      ) : (
        <p>{t(goalsOf(run.game.state.position.board).length > 0 ? text.goalLost : text.lost)}</p>
      )}
      <RescueButtons state={run.game.state} />
      <div class="button-pair">
        <Button
          icon="hint"
          label={text.pairAnyway}
          keys="H"
          action="hint-anyway"
          onClick={() => playOnWith(session, showPair)}
        />
        <Button main label={text.playOn} keys="Escape" action="resume" onClick={session.playOn} />
      </div>
      <WaysOut run={run} />
    </Dialog>
  )
}

export function LightSwitch(): JSX.Element {
  const { settings } = useStore()
  return (
    <Toggle
      label={text.light}
      value={settings.value.light}
      onChange={(light) => settings.change({ light })}
    />
  )
}

function AdviceDialog({ state }: { readonly state: GameState }): JSX.Element {
  const { session, view } = useTable()
  return (
    <Dialog name="advice" title={titles.advice}>
      <Button
        icon="rewind"
        label={text.rewind}
        keys="W"
        action="rewind"
        disabled={!canUndo(state)}
        onClick={() => rewind(session)}
      />
      <Button
        icon="play"
        label={text.watchSolution}
        keys="S"
        action="solution"
        onClick={() => watchSolution(session)}
      />
      <LightSwitch />
      {!view.isCalm && <p class="note">{t(text.aidsBarRecords)}</p>}
      <Button
        main
        look="primary"
        label={text.resume}
        keys="A Escape"
        action="resume"
        onClick={session.playOn}
      />
    </Dialog>
  )
}

/** The ways out of a dead or lost board that this game allows. */
function RescueButtons({ state }: { readonly state: GameState }): JSX.Element {
  const { session } = useTable()
  return (
    <>
      {canShuffle(state) && (
        <Button
          main
          look="primary"
          icon="shuffle"
          label={common.shuffle}
          keys="R"
          action="shuffle"
          onClick={() => playOnWith(session, askShuffle)}
        >
          {state.shuffles ? t(text.left(state.shuffles)) : null}
        </Button>
      )}
      {canUndo(state) && (
        <Button icon="rewind" label={text.rewind} keys="W" action="rewind" onClick={() => rewind(session)} />
      )}
    </>
  )
}

/** Stands in for a game that another tab has taken over. */
export function Elsewhere({ id }: { readonly id: string }): JSX.Element {
  const games = useGames()
  return (
    <Page title={titles.paused}>
      <p class="centred" data-elsewhere>
        {t(text.elsewhere)}
      </p>
      <Button
        look="primary"
        label={text.playHere}
        action="take-back"
        onClick={() => games.openSaved((run) => run.id === id) || goHome()}
      />
    </Page>
  )
}
