import './parts.css'
import type { JSX } from 'preact'
import { hasClockOff } from '../../../game/run.ts'
import { boardOf, journeyStage } from '../../../modes/journey/boards.ts'
import {
  isFinale,
  JOURNEY_LEVELS,
  type JourneyStage,
  journeyStars,
  seasonOf,
  termOf,
} from '../../../modes/journey/journey.ts'
import { isOpen, levelsOf } from '../../../modes/journey/progress.ts'
import { marksOf } from '../../../modes/journey/route.ts'
import { TERMS } from '../../../modes/journey/terms.ts'
import { goalsOf } from '../../../rules/marks.ts'
import { MarkIcon } from '../../board/marks/MarkIcon.tsx'
import { MARK_TEXTS } from '../../board/marks/text.ts'
import { Picture } from '../../board/Picture.tsx'
import { SlideDemo } from '../../board/SlideDemo.tsx'
import { go } from '../../browser/router.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { useGames } from '../../play/games.ts'
import { Lesson } from '../../play/Lesson.tsx'
import type { PartProps } from '../../play/mode-view.ts'
import { lettering } from '../../play/names.ts'
import { ClearedDialog, NextButton, type Occasion } from '../../play/results.tsx'
import { useTable } from '../../play/table.ts'
import { Button } from '../../ui/Button.tsx'
import { useMark } from '../../ui/cards.tsx'
import { lazyFrom } from '../../ui/lazy.tsx'
import { Star } from '../../ui/results.tsx'
import { stoneLooksOf } from './stones.ts'
import { FINALES, text } from './text.ts'

interface ConditionsProps {
  /** Left out where the conditions stand for several boards. */
  readonly stage?: JourneyStage
  readonly isClockOff: boolean
  /** Which were met, once the board is cleared. */
  readonly met?: readonly boolean[]
}

/** What each of a board's stars is given for. */
export function Conditions({ stage, isClockOff, met }: ConditionsProps): JSX.Element {
  const pace = stage ? text.within(formatDuration(stage.parSeconds)) : text.beatPar
  const win = stage && goalsOf(stage.board).length > 0 ? text.reachGoal : text.clear
  const ref = useMark<HTMLUListElement>('.dialog-body', 'data-crowded')
  return (
    <ul ref={ref} class={met ? 'conditions judged' : 'conditions'}>
      {[win, ...(isClockOff ? [text.noShuffle, text.noHint] : [pace, text.unaided])].map(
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

/** A board's mechanics by name, and its goals in full. */
function Marks({ board }: Pick<JourneyStage, 'board'>): JSX.Element {
  const goals = goalsOf(board).map(({ name }) => name)
  const others = marksOf(board).filter((name) => !goals.includes(name))
  return (
    <ul class="journey-marks">
      {others.map((name) => (
        <li key={name} title={t(MARK_TEXTS[name].rule)}>
          <MarkIcon name={name} />
          {t(MARK_TEXTS[name].name)}
        </li>
      ))}
      {goals.map((name) => (
        <li key={name} class="journey-goal">
          <MarkIcon name={name} />
          <span>
            <b>{t(text.goal)}</b> {t(MARK_TEXTS[name].rule)}
          </span>
        </li>
      ))}
    </ul>
  )
}

export function JourneyIntro({ run, stage }: PartProps<JourneyStage>): JSX.Element {
  const turned = useTable().board.turned.value
  const { level, board, rules } = stage
  const drawn = boardOf(stage)
  const term = termOf(level)
  const { dates, about } = TERMS[term]!
  if (drawn?.teaches) {
    return (
      <div class="journey-intro">
        <Lesson idea={drawn.teaches} />
      </div>
    )
  }
  return (
    <div class="journey-intro">
      {level === levelsOf(term)[0] && (
        <p class="journey-intro-term">
          <b>{t(dates)}</b> {t(about)}
        </p>
      )}
      {drawn && isFinale(level) && <h3 class="finale-ribbon">{t(FINALES[seasonOf(level)]!.title)}</h3>}
      <div class="journey-intro-board">
        <figure>
          <Picture class="silhouette" board={board} stones={stoneLooksOf(stage)} />
          <figcaption>{t(drawn?.name ?? text.earlierBoard)}</figcaption>
        </figure>
        {rules.slide !== 'none' && <SlideDemo slide={rules.slide} turned={turned} />}
      </div>
      {board.layers && <Marks board={board} />}
      <Conditions stage={stage} isClockOff={hasClockOff(run)} />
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

const SeasonScroll = lazyFrom(() => import('./SeasonScroll.tsx'))('SeasonScroll', { optional: true })

/** A season's last board unrolls that season's paintings in place of its own. */
export function JourneyCleared({ run, stage }: PartProps<JourneyStage>): JSX.Element {
  const games = useGames()
  const { view } = useTable()
  const { records } = games.store
  const { level } = stage
  const met = journeyStars(stage, run.game.state)
  const isLast = level === JOURNEY_LEVELS
  const season = seasonOf(level) as keyof typeof lettering.seasonEnds
  const title = lettering.seasonEnds[season]
  const occasion: Occasion | undefined =
    isLast || (isFinale(level) && boardOf(stage))
      ? {
          title,
          card: {
            art: { scroll: level, records: records.value },
            heading: t(view.lettering.title),
            title: t(title),
            line: t(FINALES[season]!.won),
          },
          art: (isFresh) => <SeasonScroll level={level} hasFanfare={isFresh} />,
        }
      : undefined
  const goesOn = !isLast && isOpen(records.value, level + 1)
  return (
    <ClearedDialog run={run} stage={stage} occasion={occasion}>
      {occasion && <p class="journey-ending">{t(FINALES[season]!.won)}</p>}
      <Conditions stage={stage} isClockOff={hasClockOff(run)} met={met} />
      <div class="result-next">
        {goesOn ? (
          <NextButton run={run} next={() => journeyStage(level + 1)} />
        ) : (
          <Button main look="primary" label={text.lookBack} action="paintings" onClick={() => go('album')} />
        )}
        {met.includes(false) && (
          <Button
            look="round"
            icon="restart"
            label={text.retry}
            action="restart"
            onClick={() => games.restart(run)}
          />
        )}
      </div>
    </ClearedDialog>
  )
}
