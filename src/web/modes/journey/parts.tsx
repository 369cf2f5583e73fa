import './parts.css'
import type { JSX } from 'preact'
import { hasClockOff } from '../../../game/run.ts'
import { JOURNEY, journeyStage } from '../../../modes/journey/boards.ts'
import { JOURNEY_LEVELS, type JourneyStage, journeyStars, termOf } from '../../../modes/journey/journey.ts'
import { isOpen, LEVELS, levelsOf, STARS_PER_BOARD, starsIn } from '../../../modes/journey/progress.ts'
import { TERMS } from '../../../modes/journey/terms.ts'
import { Picture } from '../../board/Picture.tsx'
import { SlideDemo } from '../../board/SlideDemo.tsx'
import { formatDuration, t } from '../../i18n/translate.ts'
import { useGames } from '../../play/games.ts'
import type { PartProps } from '../../play/mode-view.ts'
import { NextButton } from '../../play/results.tsx'
import { useTable } from '../../play/table.ts'
import { Button } from '../../ui/Button.tsx'
import { useMark } from '../../ui/cards.tsx'
import { Star, StarCount } from '../../ui/results.tsx'
import { lettering } from './names.ts'
import { text } from './text.ts'

interface ConditionsProps {
  /** Left out where the conditions stand for several boards. */
  readonly parSeconds?: number
  readonly isClockOff: boolean
  /** Which were met, once the board is cleared. */
  readonly met?: readonly boolean[]
}

/** What each of a board's stars is given for. */
export function Conditions({ parSeconds, isClockOff, met }: ConditionsProps): JSX.Element {
  const pace = parSeconds === undefined ? text.beatPar : text.within(formatDuration(parSeconds))
  const ref = useMark<HTMLUListElement>('.dialog-body', 'data-crowded')
  return (
    <ul ref={ref} class={met ? 'conditions judged' : 'conditions'}>
      {[text.clear, ...(isClockOff ? [text.noShuffle, text.noHint] : [pace, text.unaided])].map(
        (condition, index) => (
          <li key={condition}>
            <Star earned={met?.[index] ?? true} />
            {met && <span class="unseen">{t(met[index] ? text.earned : text.missed)} </span>}
            {t(condition)}
          </li>
        ),
      )}
    </ul>
  )
}

export function JourneyIntro({ run, stage }: PartProps<JourneyStage>): JSX.Element {
  const turned = useTable().board.turned.value
  const { name, introduces } = JOURNEY[stage.level - 1]!
  const term = termOf(stage.level)
  const { dates, about } = TERMS[term]!
  const { slide } = stage.rules
  return (
    <div class="journey-intro">
      {stage.level === levelsOf(term)[0] && (
        <p class="journey-intro-term">
          <b>{t(dates)}</b> {t(about)}
        </p>
      )}
      <div class="journey-intro-board">
        <figure>
          <Picture class="silhouette" board={stage.board} />
          <figcaption>{t(name)}</figcaption>
        </figure>
        {slide !== 'none' && <SlideDemo slide={slide} turned={turned} />}
      </div>
      {introduces === 'stones' && <p>{t(text.stones)}</p>}
      <Conditions parSeconds={stage.parSeconds} isClockOff={hasClockOff(run)} />
    </div>
  )
}

/** How long the star for time can still be earned. The countdown cannot tell, as every pair adds to it. */
export function Par({ run, stage }: PartProps<JourneyStage>): JSX.Element | null {
  if (hasClockOff(run)) return null
  const left = stage.parSeconds - Math.floor(run.game.state.elapsed / 1000)
  const isMissed = left < 0
  const label = t(isMissed ? text.parMissed : text.parLeft)
  return (
    <p class="par" role="timer" aria-label={label} title={label} data-missed={isMissed || undefined}>
      <Star earned={!isMissed} />
      {formatDuration(Math.max(0, left))}
    </p>
  )
}

export function JourneyOutcome({ run, stage }: PartProps<JourneyStage>): JSX.Element {
  const games = useGames()
  const { records } = games.store
  const met = journeyStars(stage, run.game.state)
  const isLast = stage.level === JOURNEY_LEVELS
  const goesOn = !isLast && isOpen(records.value, stage.level + 1)
  return (
    <>
      <Conditions parSeconds={stage.parSeconds} isClockOff={hasClockOff(run)} met={met} />
      {isLast && (
        <div class="journey-ending">
          <h3 class="brush">{t(lettering.ending)}</h3>
          <p>{t(text.ending)}</p>
          <StarCount earned={starsIn(records.value, LEVELS)} of={LEVELS.length * STARS_PER_BOARD} />
        </div>
      )}
      {goesOn && <NextButton run={run} next={() => journeyStage(stage.level + 1)} />}
      {met.includes(false) && (
        <Button icon="restart" label={text.retry} action="restart" onClick={() => games.restart(run)} />
      )}
    </>
  )
}
