import type { JSX } from 'preact'
import type { Phrase } from '../../formats/phrase.ts'
import type { Mode, Stage } from '../../game/mode.ts'
import { type Run, stageAhead } from '../../game/run.ts'
import { countTiles } from '../../rules/board.ts'
import { goalsOf } from '../../rules/marks.ts'
import { go } from '../browser/router.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { Button } from '../ui/Button.tsx'
import { useGames } from './games.ts'

export const UNDER_WAY: Phrase = ['Under way', '进行中', '進行中']

export function progressOf({ game }: Run): Phrase {
  const { pairs, board } = game.state.position
  // A goal may be met with tiles to spare.
  if (goalsOf(board).length > 0) return [`Pairs linked: ${pairs}`, `已连 ${pairs} 对`, `已連 ${pairs} 對`]
  const all = pairs + countTiles(board) / 2
  return [`${pairs} of ${all} pairs`, `已连 ${pairs}/${all} 对`, `已連 ${pairs}/${all} 對`]
}

interface StartButtonsProps<S extends Stage> {
  readonly mode: Mode<S>
  /** The key of the board that Start leads to, in a mode that has keys. */
  readonly at?: string | undefined
  readonly label?: Phrase
  readonly onStart: () => void
}

/** Start, which says so where it would continue a game, and the way to the mode's other games. */
export function StartButtons<S extends Stage>({
  mode,
  at,
  label = common.start,
  onStart,
}: StartButtonsProps<S>): JSX.Element {
  const games = useGames()
  const saved = games.underWay(mode, at)
  if (!saved) {
    return (
      <>
        <Button look="primary" label={label} action="start" onClick={onStart} />
        <ContinueButton mode={mode} />
      </>
    )
  }
  return (
    <>
      <Button look="primary" label={titles.continue} action="start" onClick={() => games.resume(saved)}>
        {/* One button answers to both hooks. */}
        <small data-action="resume">{t(progressOf(saved))}</small>
      </Button>
      <OtherGames count={games.unfinished(mode).length - 1} />
    </>
  )
}

interface StartStageProps<S extends Stage> {
  readonly stage: S
  readonly label?: Phrase
}

export function StartStage<S extends Stage>({ stage, ...button }: StartStageProps<S>): JSX.Element {
  const games = useGames()
  const mode = games.store.modes.get(stage.mode)!
  return <StartButtons {...button} mode={mode} at={mode.keyOf?.(stage)} onStart={() => games.start(stage)} />
}

/** The way back into a mode's latest unfinished game, if it has one. */
export function ContinueButton({ mode }: { readonly mode: Mode }): JSX.Element | null {
  const games = useGames()
  const [saved, ...others] = games.unfinished(mode)
  if (!saved) return null
  return (
    <>
      <Button icon="play" label={titles.continue} action="resume" onClick={() => games.resume(saved)}>
        <span class="note">{games.detailsOf(stageAhead(saved))}</span>
      </Button>
      <OtherGames count={others.length} />
    </>
  )
}

function OtherGames({ count }: { readonly count: number }): JSX.Element | null {
  return count > 0 ? (
    <Button look="quiet" label={common.otherGames(count)} action="games" onClick={() => go('games')} />
  ) : null
}
