import './daily.css'
import type { ComponentProps, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import {
  addDays,
  addMonths,
  dayOfMonth,
  endOfMonth,
  weekdayOf,
  weeksOfMonth,
} from '../../../modes/daily/dates.ts'
import { titles } from '../../i18n/titles.ts'
import { language, t } from '../../i18n/translate.ts'
import { UNDER_WAY } from '../../play/buttons.tsx'
import { Button, isPlainKey } from '../../ui/Button.tsx'
import { Seal } from '../../ui/cards.tsx'
import { lunarDate, lunarMark } from './lunar.ts'
import { text } from './text.ts'

const STYLES = {
  day: { weekday: 'long', month: 'long', day: 'numeric' },
  month: { year: 'numeric', month: 'long' },
  weekday: { weekday: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>

/** Words calendar dates in the player's language. They name no moment, so no time zone may shift them. */
export function dateNamer(style: keyof typeof STYLES): (date: string) => string {
  const format = new Intl.DateTimeFormat(language.value, { ...STYLES[style], timeZone: 'UTC' })
  return (date) => format.format(new Date(date))
}

const STEPS: Readonly<Record<string, (date: string) => string>> = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
  Home: (date) => addDays(date, -weekdayOf(date)),
  End: (date) => addDays(date, 6 - weekdayOf(date)),
  PageUp: (date) => addMonths(date, -1),
  PageDown: (date) => addMonths(date, 1),
}

interface DaysProps {
  readonly selected: string
  readonly today: string
  /** In order. After a change of time zone the last may be later than today. */
  readonly cleared: readonly string[]
  readonly underWay: readonly string[]
  readonly onSelect: (date: string) => void
}

type DayAttributes = ComponentProps<'button'> & Record<`data-${string}`, unknown>

/** What a day's button says of it, wherever it stands. */
function dayAttributes(date: string, name: string, days: DaysProps): DayAttributes {
  const isCleared = days.cleared.includes(date)
  const isUnderWay = days.underWay.includes(date)
  return {
    type: 'button',
    class: 'day',
    'aria-label': [name, isCleared && t(text.cleared), isUnderWay && t(UNDER_WAY)].filter(Boolean).join(', '),
    'aria-pressed': date === days.selected,
    'aria-current': date === days.today ? 'date' : undefined,
    'data-under-way': isUnderWay || undefined,
    'data-state': isCleared ? 'cleared' : date > days.today ? 'future' : 'open',
  }
}

/** The seven days up to today, each with its seal or the place for one. */
export function LastWeek(days: DaysProps): JSX.Element {
  const [dayName, weekday] = [dateNamer('day'), dateNamer('weekday')]
  return (
    <div class="last-week">
      {Array.from({ length: 7 }, (_, index) => addDays(days.today, index - 6)).map((date) => (
        <button
          key={date}
          {...dayAttributes(date, dayName(date), days)}
          data-recent={date}
          onClick={() => days.onSelect(date)}
        >
          <small>{date === days.today ? t(text.today) : weekday(date)}</small>
          {days.cleared.includes(date) ? <Seal character={titles.seals.win} /> : <i>{dayOfMonth(date)}</i>}
        </button>
      ))}
    </div>
  )
}

interface CalendarProps extends DaysProps {
  /** A day was pressed, and not merely passed over. */
  readonly onPress: () => void
}

/** The month of the selected day. It is one tab stop, within which keys move the selection. */
export function Calendar({ onPress, ...days }: CalendarProps): JSX.Element {
  const { selected, today, cleared, onSelect } = days
  const selectedButton = useRef<HTMLButtonElement>(null)
  const movedByKey = useRef(false)
  useLayoutEffect(() => {
    if (movedByKey.current) selectedButton.current?.focus()
    movedByKey.current = false
  })

  const lastDay = endOfMonth([today, ...cleared.slice(-1)].sort().at(-1)!)
  const weeks = weeksOfMonth(selected)
  const month = dateNamer('month')(selected)
  const dayName = dateNamer('day')

  function move(event: KeyboardEvent): void {
    const date = isPlainKey(event) && STEPS[event.key]?.(selected)
    if (!date) return
    event.preventDefault()
    if (date > lastDay || date === selected) return
    movedByKey.current = true
    onSelect(date)
  }

  function day(date: string): JSX.Element {
    const isCleared = cleared.includes(date)
    const lunar = lunarDate(date)
    return (
      <button
        {...dayAttributes(date, dayName(date), days)}
        ref={date === selected ? selectedButton : null}
        tabIndex={date === selected ? 0 : -1}
        data-date={date}
        data-lunar={lunar && !isCleared ? t(lunarMark(lunar)) : undefined}
        onClick={() => {
          onSelect(date)
          onPress()
        }}
        onKeyDown={move}
      >
        {dayOfMonth(date)}
        {isCleared && <Seal character={titles.seals.win} />}
      </button>
    )
  }

  return (
    <div class="calendar">
      <header>
        <h2 aria-live="polite">{month}</h2>
        <Button look="quiet" label={text.today} action="today" onClick={() => onSelect(today)} />
        <Button
          look="round"
          icon="back"
          label={text.previousMonth}
          action="previous-month"
          onClick={() => onSelect(addMonths(selected, -1))}
        />
        <Button
          look="round"
          icon="next"
          label={text.nextMonth}
          action="next-month"
          disabled={endOfMonth(selected) >= lastDay}
          onClick={() => onSelect(addMonths(selected, 1))}
        />
      </header>
      <table aria-label={month}>
        <thead>
          <tr>
            {/* A month's second week is always whole. */}
            {weeks[1]!.map((date) => (
              <th key={date} scope="col">
                {dateNamer('weekday')(date!)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week, row) => (
            <tr key={row}>
              {week.map((date, col) => (
                <td key={col}>{date && day(date)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
