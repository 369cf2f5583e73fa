import type { JSX } from 'preact'
import { type Phrase, verbatim } from '../../../formats/phrase.ts'
import type { Records } from '../../../game/records.ts'
import { characterOf } from '../../../modes/versus/characters.ts'
import {
  bellAt,
  champion,
  hasRivals,
  isUnderWay,
  type Match,
  pairsOf,
  resultOf,
  roundsWon,
  rungOf,
} from '../../../modes/versus/match.ts'
import { LADDER, nextRung } from '../../../modes/versus/rivals.ts'
import type { Card } from '../../album/card.ts'
import { PictureButton } from '../../album/PictureButton.tsx'
import { go, goHome } from '../../browser/router.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { text as dialogs } from '../../play/dialog-text.ts'
import { useGames, useStore } from '../../play/games.ts'
import { lettering as headlines } from '../../play/names.ts'
import { AlbumNews, QuietWays, ResultArt, useIsFresh, useWinnings } from '../../play/ResultCard.tsx'
import { LastPair, Vignette } from '../../play/result-pictures.tsx'
import { FullScreenButton, MusicSwitch } from '../../play/switches.tsx'
import { Button } from '../../ui/Button.tsx'
import { ConfirmButton } from '../../ui/Confirm.tsx'
import { Dialog } from '../../ui/cards.tsx'
import { Celebration, type Figure, Figures } from '../../ui/results.tsx'
import { Side } from '../Side.tsx'
import { lookOf } from './boards.ts'
import type { Contest } from './contest.ts'
import { ladderMatch, matchesOn, rematch, startMatch } from './matches.ts'
import { lettering } from './names.ts'
import { LowBoards } from './Options.tsx'
import { RivalFace, seatName } from './seats.tsx'
import { text } from './text.ts'

function WaysOut({ match }: { readonly match: Match }): JSX.Element {
  return (
    <>
      <Button icon="back" label={lettering.title} action="list" onClick={() => go('versus')} />
      <Button
        icon="home"
        label={isUnderWay(match) ? dialogs.leave : common.home}
        action="home"
        onClick={goHome}
      />
    </>
  )
}

export function PauseDialog({ contest }: { readonly contest: Contest }): JSX.Element {
  const store = useStore()
  const match = contest.match.value
  function end(): void {
    matchesOn(store).latest.update(() => [])
    go('versus')
  }
  return (
    <Dialog name="paused" title={titles.paused} seal={titles.seals.rest}>
      <Button
        main
        look="primary"
        icon="play"
        label={dialogs.resume}
        keys="P Escape"
        action="resume"
        onClick={contest.resume}
      />
      <div class="button-pair">
        <WaysOut match={match} />
      </div>
      <div class="row">
        <ConfirmButton
          icon="flag"
          label={text.endMatch}
          action="give-up"
          question={isUnderWay(match) ? text.endQuestion : null}
          onClick={end}
        />
        <MusicSwitch />
        <FullScreenButton />
      </div>
      {!hasRivals(match.setup) && (
        <>
          <LowBoards />
          <p class="note">{t(text.keys(seatName(match.setup, 0), seatName(match.setup, 1)))}</p>
        </>
      )}
    </Dialog>
  )
}

export function TakenDialog({ onTakeBack }: { readonly onTakeBack: () => void }): JSX.Element {
  return (
    <Dialog name="elsewhere" title={titles.paused}>
      <p data-elsewhere>{t(dialogs.elsewhere)}</p>
      <Button main look="primary" label={dialogs.playHere} action="take-back" onClick={onTakeBack} />
      <Button icon="home" label={common.home} action="home" onClick={goHome} />
    </Dialog>
  )
}

function verdictOn(match: Match): Phrase {
  const { winner } = resultOf(match)!
  if (winner === null) return text.draw
  if (champion(match) < 0) return text.takesRound(seatName(match.setup, winner))
  return winner === 0 && hasRivals(match.setup) ? text.youWin : text.wins(seatName(match.setup, winner))
}

/** Over all the rounds so far. */
function MissedWords({ match }: { readonly match: Match }): JSX.Element {
  return (
    <div class="missed-words">
      {match.sides.map(({ run }, seat) => {
        const all = match.results.flatMap((result) => result.missed[seat]!)
        const missed = new Map(all.map((entry) => [entry.join('\t'), entry]))
        return (
          <section key={run.id} data-missed={seat + 1}>
            <h3 class="note">{t(text.missed(seatName(match.setup, seat)))}</h3>
            {missed.size === 0 && <p>{t(text.noneMissed)}</p>}
            <ul>
              {[...missed].map(([key, [front, back]]) => (
                <li key={key}>
                  <Side side={front} among={all} /> · <Side side={back} among={all} />
                </li>
              ))}
            </ul>
          </section>
        )
      })}
    </div>
  )
}

interface ResultProps {
  readonly contest: Contest
  /** As they were before the match, to tell what it has won. */
  readonly recordsBefore: Records
  readonly onReview: (seat: number) => void
  /** Another match has taken this one's place. */
  readonly onAnother: () => void
}

export function ResultDialog({ contest, recordsBefore, onReview, onAnother }: ResultProps): JSX.Element {
  const games = useGames()
  const { store } = games
  const winnings = useWinnings(recordsBefore)
  const match = contest.match.value
  const { setup, sides } = match
  // A link deals the same round again under the same id.
  const isFresh = useIsFresh(`${sides[0]!.run.id} ${match.at}`)
  const { winner } = resultOf(match)!
  const isDecided = champion(match) >= 0
  const isHappy = winner !== null && !setup.seats[winner]!.rival
  const speaker = setup.seats[winner || 1]!.rival
  const isClimb = isDecided && isHappy && speaker !== null && rungOf(setup) !== null
  const next = isClimb && speaker < nextRung(store.records.value) ? speaker + 1 : null
  const { game } = sides[winner ?? 0]!.run
  const { faceOf } = lookOf(match, winner ?? 0, games)
  const seal = winnings?.seals[0]
  const figures = sides.map(
    (side, seat): Figure => [
      verbatim(seatName(setup, seat)),
      setup.bestOf > 1 ? roundsWon(match, seat) : pairsOf(side),
    ],
  )
  const card: Card = {
    art: seal ? { seal: seal.carving } : { board: game.start, faceOf },
    heading: t(lettering.title),
    title: t(verdictOn(match)),
    figures,
    date: Date.now(),
  }
  const reviews = sides.map(({ run }, seat) => (
    <Button
      key={run.id}
      icon="review"
      label={text.review(seatName(setup, seat))}
      action="review"
      onClick={() => onReview(seat)}
    />
  ))
  const another = (open: () => void) => (): void => {
    open()
    onAnother()
  }
  const again = (
    <Button
      main={!next}
      {...(next ? { icon: 'restart' } : { look: 'primary' })}
      label={text.rematch}
      action="rematch"
      onClick={another(() => rematch(store, match))}
    />
  )
  return (
    <Dialog
      sudden={isFresh}
      name={isDecided ? 'over' : 'cleared'}
      title={isDecided ? (isHappy ? headlines.triumph : headlines.over) : lettering.title}
      seal={isHappy ? titles.seals.win : titles.seals.pity}
    >
      {isFresh && <div class="late-taps" />}
      {isDecided && isHappy && isFresh && <Celebration />}
      <ResultArt seals={winnings?.seals}>
        {speaker && winner !== null ? (
          <figure class="leaf rival-leaf">
            <div>
              <Vignette isWin={isHappy} />
              <RivalFace rung={speaker} />
            </div>
            <figcaption class="speech">{t(characterOf(speaker)[isHappy ? 'losing' : 'winning'])}</figcaption>
          </figure>
        ) : (
          <LastPair state={game.state} faceOf={faceOf} isWin={isHappy} />
        )}
      </ResultArt>
      <p class="verdict" data-winner={winner === null ? 'none' : winner + 1}>
        {t(verdictOn(match))}
      </p>
      {winner !== null && match.at >= bellAt(setup) && <p class="note">{t(text.atTheBell)}</p>}
      <Figures of={figures} />
      <AlbumNews winnings={winnings} />
      {isClimb && speaker === LADDER.length && <p>{t(text.ladderDone)}</p>}
      {!isDecided && (
        <Button
          main
          look="primary"
          label={text.nextRound}
          keys="N"
          action="next"
          onClick={contest.nextRound}
        />
      )}
      {next && (
        <Button
          main
          look="primary"
          label={text.race(characterOf(next).name)}
          keys="N"
          action="next"
          onClick={another(() => startMatch(store, ladderMatch(store, next)))}
        />
      )}
      {isDecided && !next && again}
      {setup.words && <MissedWords match={match} />}
      <QuietWays more={[next && again, reviews]}>
        {isDecided && isHappy && <PictureButton card={card} />}
        <WaysOut match={match} />
      </QuietWays>
    </Dialog>
  )
}
