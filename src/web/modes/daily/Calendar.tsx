import './daily.css'
import type { JSX } from 'preact'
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

interface CalendarProps {
  readonly selected: string
  readonly today: string
  /** In order. After a change of time zone the last may be later than today. */
  readonly cleared: readonly string[]
  readonly underWay: readonly string[]
  readonly onSelect: (date: string) => void
  /** A day was pressed, and not merely passed over. */
  readonly onPress: () => void
}

/** The month of the selected day. It is one tab stop, within which keys move the selection. */
export function Calendar({
  selected,
  today,
  cleared,
  underWay,
  onSelect,
  onPress,
}: CalendarProps): JSX.Element {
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
    const isUnderWay = underWay.includes(date)
    const notes = [dayName(date), isCleared && t(text.cleared), isUnderWay && t(UNDER_WAY)]
    const lunar = lunarDate(date)
    return (
      <button
        ref={date === selected ? selectedButton : null}
        type="button"
        tabIndex={date === selected ? 0 : -1}
        aria-label={notes.filter(Boolean).join(', ')}
        data-under-way={isUnderWay || undefined}
        aria-pressed={date === selected}
        aria-current={date === today ? 'date' : undefined}
        data-date={date}
        data-state={isCleared ? 'cleared' : date > today ? 'future' : 'open'}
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
