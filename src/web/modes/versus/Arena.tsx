import './match.css'
import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { type Phrase, verbatim } from '../../../formats/phrase.ts'
import { coming, thawsAt, working } from '../../../modes/versus/items.ts'
import {
  bellAt,
  COUNTDOWN_MS,
  countdownOf,
  hasRivals,
  ITEMS,
  type Match,
  pairsOf,
  resultOf,
  roundsWon,
} from '../../../modes/versus/match.ts'
import { countTiles } from '../../../rules/board.ts'
import { Board } from '../../board/Board.tsx'
import { SlideArrow } from '../../board/SlideArrow.tsx'
import { together } from '../../browser/listen.ts'
import { common } from '../../i18n/common.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { useGames, useSettings } from '../../play/games.ts'
import { LOW_TIME_SECONDS } from '../../session/session.ts'
import { Button } from '../../ui/Button.tsx'
import { followContest, layBoards, listenToBothKeys } from './boards.ts'
import type { Contest } from './contest.ts'
import { versusSettings } from './matches.ts'
import { lettering } from './names.ts'
import { RivalFace, seatName } from './seats.tsx'
import { ITEM_TEXTS, text } from './text.ts'

interface SideProps {
  readonly contest: Contest
  readonly seat: number
}

const PARRY_SHOWN_MS = 1500

/** The one thing that this side most needs to be told, and its hook. */
function newsFor(match: Match, seat: number): readonly [string, Phrase] | null {
  if (resultOf(match)) return null
  const { sides, at } = match
  const side = sides[seat]!
  const { phase, streak, lastMatch, rules } = side.run.game.state
  const [next, last] = [coming(side), side.items.at(-1)]
  const active = ITEMS.find((item) => working(side, item, at))
  if (at < thawsAt(side)) return ['frozen', text.wrong]
  if (phase === 'stuck') return ['dead', text.dead]
  if (next) return [`coming ${next.item}`, ITEM_TEXTS[next.item].coming]
  if (last?.state === 'parried' && at < last.at + PARRY_SHOWN_MS) return ['parried', text.parried]
  if (active) return [active, ITEM_TEXTS[active].working]
  return streak > 1 && at - lastMatch <= rules.scoring.streakMs ? ['streak', text.streak(streak)] : null
}

function News({ contest, seat }: SideProps): JSX.Element {
  const { match } = contest
  // Each is a plain value, so that the passing of time alone draws nothing.
  const hook = useComputed(() => newsFor(match.value, seat)?.[0] ?? '').value
  const words = useComputed(() => t(newsFor(match.value, seat)?.[1] ?? verbatim(''))).value
  const isMisty = useComputed(
    () => !resultOf(match.value) && !!working(match.value.sides[seat]!, 'mist', match.value.at),
  ).value
  const isSpoken = !match.peek().setup.seats[seat]!.rival && hook !== 'streak'
  return (
    <>
      <p class="news" data-news={hook} aria-live={isSpoken ? 'polite' : 'off'}>
        {words}
      </p>
      {(isMisty || hook === 'frozen') && <div class="veil" data-veil={isMisty ? 'mist' : 'frozen'} />}
    </>
  )
}

function Standing({ contest, seat }: SideProps): JSX.Element {
  const pairs = useComputed(() => pairsOf(contest.match.value.sides[seat]!)).value
  const isAhead = useComputed(() => {
    const all = contest.match.value.sides.map(pairsOf)
    return all.every((other, at) => at === seat || other < all[seat]!)
  }).value
  const won = useComputed(() => roundsWon(contest.match.value, seat)).value
  const { setup, sides } = contest.match.peek()
  const { rival } = setup.seats[seat]!
  const { rules, position } = sides[seat]!.run.game.state
  const needed = Math.ceil(setup.bestOf / 2)
  return (
    <header class="standing" data-ahead={isAhead || undefined}>
      {rival && <RivalFace rung={rival} />}
      <h2>
        <bdi>{seatName(setup, seat)}</bdi>
        {needed > 1 && (
          <span
            class="pips"
            role="img"
            aria-label={t(text.roundsWon(won))}
            data-stat="rounds"
            data-value={won}
          >
            {'●'.repeat(won) + '○'.repeat(needed - won)}
          </span>
        )}
      </h2>
      {rules.slide !== 'none' && <SlideArrow slide={rules.slide} />}
      <b data-stat="score" data-value={pairs}>
        {pairs}
      </b>
      <div class="race-bar" aria-hidden="true">
        <div style={{ width: `${(100 * pairs) / (pairs + countTiles(position.board) / 2)}%` }} />
      </div>
    </header>
  )
}

function Countdown({ contest }: Pick<SideProps, 'contest'>): JSX.Element | null {
  const left = useComputed(() => countdownOf(contest.match.value)).value
  return left > 0 && contest.status.value === 'running' ? (
    <p key={left} class="countdown" aria-hidden="true" data-countdown={left}>
      {left}
    </p>
  ) : null
}

function Bell({ contest }: Pick<SideProps, 'contest'>): JSX.Element {
  const seconds = useComputed(() => {
    const { setup, at } = contest.match.value
    return Math.ceil((bellAt(setup) - Math.max(at, COUNTDOWN_MS)) / 1000)
  }).value
  return (
    <div class="bell" data-low={seconds <= LOW_TIME_SECONDS || undefined}>
      <span role="timer" aria-label={t(common.time)} data-stat="time" data-value={seconds}>
        {formatDuration(seconds)}
      </span>
      <Button
        look="round"
        icon="pause"
        label={common.pause}
        keys="P Escape"
        action="pause"
        onClick={contest.pause}
      />
    </div>
  )
}

/** The boards of one round, and all that stands around them. */
export function Arena({ contest }: Pick<SideProps, 'contest'>): JSX.Element {
  const games = useGames()
  const boards = useMemo(() => layBoards(contest, games), [])
  const { setup } = contest.match.peek()
  const isAlone = hasRivals(setup)
  useLayoutEffect(
    () => together(followContest(contest, boards), isAlone ? () => {} : listenToBothKeys(boards)),
    [boards],
  )
  return (
    <main
      class="match"
      data-layout={isAlone ? 'rivals' : 'two'}
      data-low-boards={useSettings(versusSettings).value.versusLow || undefined}
      data-sides={boards.length}
      style={{ '--rivals': boards.length - 1 }}
    >
      <h1 class="unseen">{t(lettering.title)}</h1>
      <Bell contest={contest} />
      {boards.map(({ view, scene, intents }, seat) => (
        <section
          key={seat}
          class="side"
          data-player={seat + 1}
          data-rival={!intents || undefined}
          aria-label={seatName(setup, seat)}
        >
          <Standing contest={contest} seat={seat} />
          <Board view={view} scene={scene} {...(intents && { intents })} />
          <News contest={contest} seat={seat} />
          {intents && <Countdown contest={contest} />}
        </section>
      ))}
    </main>
  )
}
