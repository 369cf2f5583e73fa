import './challenge.css'
import { useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { resultOf } from '../../../formats/replay.ts'
import type { Game } from '../../../game/game.ts'
import { lineOf } from '../../../game/line.ts'
import { countTiles } from '../../../rules/board.ts'
import { Silhouette } from '../../board/Silhouette.tsx'
import { common } from '../../i18n/common.ts'
import { SLIDE_NAMES } from '../../i18n/slides.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { facesFor, tileSet } from '../../play/faces.ts'
import { start } from '../../play/runs.ts'
import { sizeName } from '../../play/stage-name.ts'
import { Button } from '../../ui/Button.tsx'
import { Figures } from '../../ui/Figures.tsx'
import { Page } from '../../ui/Page.tsx'
import { Seal } from '../../ui/Seal.tsx'
import type { ViewProps } from '../open/views.ts'
import { text as playText } from '../play/text.ts'
import { Review } from '../review/Review.tsx'
import { arrivalTimes, raceAgainst } from './race.ts'
import { nameOf, text } from './text.ts'

function describeBoard({ start: board, state: { rules } }: Game): string {
  const { slide, clock } = rules
  return [
    sizeName(board),
    text.pairs(countTiles(board) / 2),
    ...(slide === 'none' ? [] : [SLIDE_NAMES[slide]]),
    clock ? text.clock(clock.seconds, clock.bonusSeconds) : text.untimed,
  ]
    .map(t)
    .join(' · ')
}

function Watch({ game, onBack }: { readonly game: Game; readonly onBack: () => void }): JSX.Element {
  const faces = useComputed(() => facesFor(game.start, tileSet.value))
  const played = useMemo(() => ({ line: lineOf(game.state), times: arrivalTimes(game) }), [game])
  return <Review purpose="replay" {...played} slide={game.state.rules.slide} faces={faces} onBack={onBack} />
}

/** A challenge as it arrives: who sent it, on which board, and how they did. No tile is shown, as that would be a head start. */
export function Invitation({ opened, onBack }: ViewProps<'replay'>): JSX.Element {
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
    <Page title={titles.challenge} onBack={onBack}>
      <p class="challenger">
        <span>
          <bdi>{nameOf(name)}</bdi> <Seal character={titles.seals.duel} />
        </span>
        <span class="soft">{t(text.challengesYou)}</span>
      </p>
      <figure class="challenge-board">
        <Silhouette board={game.start} />
        <figcaption class="note">{describeBoard(game)}</figcaption>
      </figure>
      <Figures
        of={[
          [playText.timeTaken, formatDuration(ms / 1000)],
          [common.score, score],
          [common.hints, hints],
          [common.shuffles, shuffles],
        ]}
      />
      {helps.length > 0 && <p class="note centred">{t(text.alsoUsed(helps.map(t).join(' · ')))}</p>}
      <Button look="primary" label={text.race} action="race" onClick={() => start(raceAgainst(opened))} />
      <Button icon="play" label={text.watch} action="watch" onClick={toggleWatching} />
      <p class="note centred">{t(text.consistent)}</p>
    </Page>
  )
}
