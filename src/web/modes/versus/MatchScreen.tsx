import '../../play/play.css'
import './versus.css'
import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { lineOf } from '../../../game/game.ts'
import { type Match, resultOf } from '../../../modes/versus/match.ts'
import { listen, together } from '../../browser/listen.ts'
import { go } from '../../browser/router.ts'
import { useGames, useStore } from '../../play/games.ts'
import { Review } from '../../play/Review.tsx'
import { realClock } from '../../session/session.ts'
import { Arena } from './Arena.tsx'
import { lookOf } from './boards.ts'
import { Contest } from './contest.ts'
import { PauseDialog, ResultDialog, TakenDialog } from './dialogs.tsx'
import { isOpenTo, matchesOn, saverFor } from './matches.ts'

interface ReviewProps {
  readonly match: Match
  readonly seat: number
  readonly onBack: () => void
}

function SideReview({ match, seat, onBack }: ReviewProps): JSX.Element {
  const games = useGames()
  const { state } = match.sides[seat]!.run.game
  const look = useComputed(() => lookOf(match, seat, games))
  const faces = useComputed(() => look.value.faceOf)
  const line = useMemo(() => lineOf(state), [state])
  return (
    <Review
      purpose="review"
      line={line}
      slide={state.rules.slide}
      faces={faces}
      fit={look.value.fit}
      onBack={onBack}
    />
  )
}

function Playing({ match, onReload }: { readonly match: Match; readonly onReload: () => void }): JSX.Element {
  const games = useGames()
  const saver = useMemo(() => saverFor(games.store), [])
  const contest = useMemo(() => new Contest(match, realClock, saver), [])
  const recordsBefore = useMemo(() => games.store.records.value, [])
  const round = useComputed(() => contest.match.value.round).value
  const isOver = useComputed(() => resultOf(contest.match.value) !== undefined).value
  const [reviewed, review] = useState<number | null>(null)

  useLayoutEffect(() => {
    const stop = together(contest.pause, saver.flush)
    // A round that has begun waits behind the pause menu until everyone is ready.
    if (match.at === 0 && !document.hidden) contest.resume()
    return together(
      games.store.texts.watch(contest.checkHeld),
      listen(document, 'visibilitychange', () => document.hidden && stop()),
      listen(window, 'pagehide', stop),
      stop,
    )
  }, [])

  if (reviewed !== null)
    return <SideReview match={contest.match.peek()} seat={reviewed} onBack={() => review(null)} />
  const status = contest.status.value
  return (
    <>
      <Arena key={round} contest={contest} />
      {status === 'taken' ? (
        <TakenDialog onTakeBack={onReload} />
      ) : isOver ? (
        <ResultDialog
          contest={contest}
          recordsBefore={recordsBefore}
          onReview={review}
          onAnother={onReload}
        />
      ) : (
        status === 'paused' && <PauseDialog contest={contest} />
      )}
    </>
  )
}

/** The match that was played last on this device. */
export function MatchScreen(): JSX.Element | null {
  const store = useStore()
  const [visit, setVisit] = useState(0)
  const match = useMemo(
    () =>
      matchesOn(store)
        .latest.latest()
        .find((each) => isOpenTo(store, each)),
    [visit, store],
  )
  useLayoutEffect(() => void (match || go('versus')), [match])
  return match ? <Playing key={visit} match={match} onReload={() => setVisit(visit + 1)} /> : null
}
