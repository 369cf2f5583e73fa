import './daily.css'
import type { JSX } from 'preact'
import type { Clear } from '../../../game/mode.ts'
import { dailyConditions, WEEK } from '../../../modes/daily/boards.ts'
import { dailyKey } from '../../../modes/daily/daily.ts'
import { clearedDates, dayOfMonth, streakEndingOn, weekdayOf } from '../../../modes/daily/dates.ts'
import { STONE } from '../../../rules/board.ts'
import { useWillTurn } from '../../board/Board.tsx'
import { Picture } from '../../board/Picture.tsx'
import { SlideName } from '../../board/SlideDemo.tsx'
import { common, sizeName } from '../../i18n/common.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { text as dialogs } from '../../play/dialog-text.ts'
import { useStore } from '../../play/games.ts'
import { CopyButton } from '../../ui/transfer.tsx'
import { allowancesText } from '../allowances.ts'
import { dateNamer } from './Calendar.tsx'
import { lunarDate, lunarName } from './lunar.ts'
import { text } from './text.ts'

interface DayProps {
  readonly date: string
}

/** A leaf of an almanac, beside the day's result or its board: face down, so that nobody studies it off the clock. */
export function DayCard({ date }: DayProps): JSX.Element {
  const clear = useStore().records.value.clears[dailyKey(date)]
  const { layout } = dailyConditions(date)
  const lunar = lunarDate(date)
  const weekday = weekdayOf(date)
  return (
    <section class="day-card" data-day={date}>
      <h2 class="day-leaf" aria-label={dateNamer('day')(date)}>
        <small>{dateNamer('month')(date)}</small>
        <b>{dayOfMonth(date)}</b>
        <small>{dateNamer('weekday')(date)}</small>
      </h2>
      {clear ? <Result date={date} clear={clear} /> : <Picture class="day-tiles" board={layout} />}
      <p class="note day-notes">
        {lunar && t(lunarName(lunar))}
        <span class="day-grade" role="img" aria-label={t(text.difficulty(weekday + 1))}>
          {WEEK.map((_, index) => (
            <i key={index} data-reached={index <= weekday || undefined} />
          ))}
        </span>
      </p>
    </section>
  )
}

function Result({ date, clear }: DayProps & { readonly clear: Clear }): JSX.Element {
  const cleared = clearedDates(useStore().records.value)
  const notes = [
    clear.noClock && t(common.clockOff),
    clear.tries && t(dialogs.nthTry(clear.tries)),
    clear.stars > 0 && `★ ${t(text.unaided)}`,
  ]
  return (
    <div class="day-result">
      <p>
        <strong>{t(text.clearedIn(formatDuration(clear.ms / 1000)))}</strong>
        <small class="soft">{notes.filter(Boolean).join(' · ')}</small>
      </p>
      <CopyButton label={text.copy} text={resultText(date, clear, cleared)} />
    </div>
  )
}

export function Conditions({ date }: DayProps): JSX.Element {
  const { noClocks } = useStore().settings.value
  const { rules, layout } = dailyConditions(date)
  const turned = useWillTurn(layout)
  return (
    <div class="note centred">
      <p class="row day-conditions">
        <span>{t(sizeName(layout))}</span>
        {layout.cells.includes(STONE) && <span>{t(text.stones)}</span>}
        <SlideName slide={rules.slide} turned={turned} />
      </p>
      <p>{t(allowancesText(noClocks ? { ...rules, clock: null } : rules))}</p>
      <p>{t(text.whatCounts)}</p>
    </div>
  )
}

/** A few lines for a chat, which give nothing of the board away. The squares are the day's difficulty. */
export function resultText(date: string, clear: Clear, cleared: readonly string[]): string {
  const streak = streakEndingOn(cleared, date)
  const grade = weekdayOf(date) + 1
  return [
    t(text.heading(date)),
    '🟥'.repeat(grade) + '⬜'.repeat(7 - grade),
    `⏱️ ${t(text.clearedIn(formatDuration(clear.ms / 1000)))}`,
    clear.noClock && `🍵 ${t(common.clockOff)}`,
    clear.tries && `🔁 ${t(dialogs.nthTry(clear.tries))}`,
    clear.stars > 0 && `⭐ ${t(text.unaided)}`,
    streak > 1 && `🔥 ${t(text.streak(streak))}`,
  ]
    .filter(Boolean)
    .join('\n')
}
