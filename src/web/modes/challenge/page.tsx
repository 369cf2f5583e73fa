import './challenge.css'
import { useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Phrase } from '../../../formats/phrase.ts'
import { resultOf } from '../../../formats/replay.ts'
import { type Game, lineOf } from '../../../game/game.ts'
import { isScored } from '../../../game/run.ts'
import { challenge } from '../../../modes/challenge/challenge.ts'
import { arrivalTimes, raceAgainst } from '../../../modes/challenge/race.ts'
import { countTiles } from '../../../rules/board.ts'
import { goalsOf, mechanicsOf } from '../../../rules/marks.ts'
import { fitFor } from '../../board/layout.ts'
import { MARK_TEXTS } from '../../board/marks/text.ts'
import { Picture } from '../../board/Picture.tsx'
import { SLIDE_NAMES } from '../../board/SlideArrow.tsx'
import { facesFor, tileSet } from '../../board/tiles.ts'
import { common, sizeName } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { useGames } from '../../play/games.ts'
import type { OpenedProps } from '../../play/mode-view.ts'
import { Review } from '../../play/Review.tsx'
import { Button } from '../../ui/Button.tsx'
import { Seal } from '../../ui/cards.tsx'
import { Page } from '../../ui/Page.tsx'
import { Figures } from '../../ui/results.tsx'
import { lettering } from './names.ts'
import { nameOf, text } from './text.ts'

function describeBoard({ start: board, state: { rules } }: Game): string {
  const { slide, clock } = rules
  return [
    sizeName(board),
    ...(goalsOf(board).length > 0 ? [] : [text.pairs(countTiles(board) / 2)]),
    ...mechanicsOf(board).map(({ name }) => MARK_TEXTS[name].name),
    ...(slide === 'none' ? [] : [SLIDE_NAMES[slide]]),
    clock ? text.clock(clock.seconds, clock.bonusSeconds) : text.untimed,
  ]
    .map(t)
    .join(' · ')
}

function Watch({ game, onBack }: { readonly game: Game; readonly onBack: () => void }): JSX.Element {
  const faces = useComputed(() => facesFor(game.start, tileSet.value))
  const played = useMemo(() => ({ line: lineOf(game.state), times: arrivalTimes(game) }), [game])
  return (
    <Review
      purpose="replay"
      {...played}
      slide={game.state.rules.slide}
      faces={faces}
      fit={fitFor(game.start)}
      onBack={onBack}
    />
  )
}

/** A challenge as it arrives: who sent it, on which board, and how they did. No tile is shown, as that would be a head start. */
export function Invitation({ opened, onBack }: OpenedProps<'replay'>): JSX.Element {
  const games = useGames()
  const { name, game } = opened
  const isWatching = useSignal(false)
  const toggleWatching = (): void => {
    isWatching.value = !isWatching.value
  }
  if (isWatching.value) return <Watch game={game} onBack={toggleWatching} />

  const { score, ms, hints, shuffles } = resultOf(game.state)
  const { undos, aids } = game.state.used
  const helps = [...(undos > 0 ? [text.aids.undo] : []), ...aids.map((aid) => text.aids[aid])]
  return (
    <Page title={lettering.title} onBack={onBack}>
      <p class="challenger">
        <span>
          <bdi>{nameOf(name)}</bdi> <Seal character={titles.seals.duel} />
        </span>
        <span class="soft">{t(text.challengesYou)}</span>
      </p>
      <figure class="challenge-board">
        <Picture class="silhouette" board={game.start} />
        <figcaption class="note">{describeBoard(game)}</figcaption>
      </figure>
      <Figures
        of={[
          [common.timeTaken, formatDuration(ms / 1000)],
          ...(isScored({ mode: challenge, game }) ? [[common.score, score] as const] : []),
          [common.hints, hints],
          [common.shuffles, shuffles],
        ]}
      />
      {helps.length > 0 && <p class="note centred">{t(text.alsoUsed(helps.map(t).join(' · ')))}</p>}
      <Button
        look="primary"
        label={text.race}
        action="race"
        onClick={() => games.start(raceAgainst(opened))}
      />
      <Button icon="play" label={text.watch} action="watch" onClick={toggleWatching} />
      <p class="note centred">{t(text.terms)}</p>
    </Page>
  )
}

const HELP: Phrase = [
  'Cleared a board? Send it to a friend, who can watch your game or race you on the same tiles.',
  '过了关，可以把这一局发给朋友：看你的回放，或用同一副牌和你比快。',
  '過了關，可以把這一局傳給朋友：看你的重播，或用同一副牌和你比快。',
]

export function Help(): JSX.Element {
  return <p>{t(HELP)}</p>
}
