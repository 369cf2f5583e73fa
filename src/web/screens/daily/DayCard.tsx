import type { JSX } from 'preact'
import { dailyConditions, dailyStage } from '../../../content/daily/daily.ts'
import { weekdayOf } from '../../../content/daily/dates.ts'
import { WEEK } from '../../../content/daily/week.ts'
import { dailyKey } from '../../../game/modes/set-boards.ts'
import { hasEnded } from '../../../game/run.ts'
import { STONE } from '../../../rules/board.ts'
import { turnedSlide } from '../../board/layout.ts'
import { SlideArrow } from '../../board/SlideArrow.tsx'
import { common } from '../../i18n/common.ts'
import { SLIDE_NAMES } from '../../i18n/slides.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { continueSaved, start } from '../../play/runs.ts'
import { sizeName } from '../../play/stage-name.ts'
import { records } from '../../storage/records.ts'
import { savedRun } from '../../storage/saves.ts'
import { Button } from '../../ui/Button.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { Figures } from '../../ui/Figures.tsx'
import { Seal } from '../../ui/Seal.tsx'
import { ContinueButton } from '../ContinueButton.tsx'
import { useWillTurn } from '../use-will-turn.ts'
import { DayBoard } from './DayBoard.tsx'
import { dateNamer } from './date-names.ts'
import { lunarDate, lunarName } from './lunar.ts'
import { resultText } from './result-text.ts'
import { text } from './text.ts'

interface DayProps {
  readonly date: string
  readonly today: string
}

/** One day's board, face down so that nobody studies it off the clock, with its conditions and result. */
export function DayCard({ date, today, streak }: DayProps & { readonly streak: number }): JSX.Element {
  const { rules, layout } = dailyConditions(date)
  const clear = records.value.clears[dailyKey(date)]
  const lunar = lunarDate(date)
  const weekday = weekdayOf(date)
  const turned = useWillTurn(layout)
  return (
    <section class="day-card stack" data-day={date}>
      <header>
        <h2>{dateNamer('day')(date)}</h2>
        {lunar && <p class="note">{t(lunarName(lunar))}</p>}
      </header>
      <div class="day-board" aria-hidden="true">
        <DayBoard board={layout} turned={turned} />
        {clear && <Seal character={titles.seals.win} />}
      </div>
      <p class="row day-conditions">
        <span class="day-grade" role="img" aria-label={t(text.difficulty(weekday + 1))}>
          {WEEK.map((_, index) => (
            <i key={index} data-reached={index <= weekday || undefined} />
          ))}
        </span>
        <span>{t(sizeName(layout))}</span>
        {layout.cells.includes(STONE) && <span>{t(text.stones)}</span>}
        <span class="row">
          <span class="row" aria-hidden="true">
            <SlideArrow slide={rules.slide} turned={turned} />
          </span>
          {t(SLIDE_NAMES[turned ? turnedSlide(rules.slide) : rules.slide])}
        </span>
      </p>
      {clear ? (
        <p class="day-result">
          <strong>{t(text.clearedIn(formatDuration(clear.ms / 1000)))}</strong>
          {clear.stars > 0 && <span class="note">★ {t(text.unaided)}</span>}
        </p>
      ) : (
        <Figures
          of={[
            [common.seconds, rules.clock!.seconds],
            [common.hints, rules.hints!],
            [common.shuffles, rules.shuffles!],
          ]}
        />
      )}
      <PlayButtons date={date} today={today} isCleared={clear !== undefined} />
      {clear && <CopyButton label={text.copy} text={resultText(date, clear, streak)} />}
    </section>
  )
}

function PlayButtons({ date, today, isCleared }: DayProps & { readonly isCleared: boolean }): JSX.Element {
  const saved = savedRun('daily')
  if (saved?.stage.mode === 'daily' && saved.stage.date === date && !hasEnded(saved)) {
    return (
      <Button look="primary" label={titles.continue} action="resume" onClick={() => continueSaved('daily')} />
    )
  }
  const invitation = date === today ? text.playToday : text.makeUp
  return (
    <>
      {date > today && !isCleared ? (
        <p class="soft">{t(text.notYet)}</p>
      ) : (
        <Button
          look={isCleared ? 'plain' : 'primary'}
          label={isCleared ? text.replay : invitation}
          action="start"
          onClick={() => start(dailyStage(date))}
        />
      )}
      <ContinueButton mode="daily" />
    </>
  )
}
