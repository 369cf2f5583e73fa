import './daily.css'
import type { JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { clearedDates, streaksOf } from '../../../content/daily/streaks.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { records } from '../../storage/records.ts'
import { Page } from '../../ui/Page.tsx'
import { Calendar } from './Calendar.tsx'
import { DayCard } from './DayCard.tsx'
import { StreakFigures } from './StreakFigures.tsx'
import { text } from './text.ts'
import { useToday } from './use-today.ts'

export function DailyPage(): JSX.Element {
  const today = useToday()
  // Until another day is chosen the page follows today, past midnight too.
  const [chosen, setChosen] = useState<string | null>(null)
  const card = useRef<HTMLDivElement>(null)
  const date = chosen ?? today
  const cleared = clearedDates(records.value)
  const streaks = streaksOf(cleared, today)
  return (
    <Page wide title={titles.daily}>
      <div class="daily">
        <div ref={card}>
          <DayCard date={date} today={today} streak={streaks.current} />
        </div>
        <div class="stack">
          <Calendar
            selected={date}
            today={today}
            cleared={cleared}
            onSelect={(day) => setChosen(day === today ? null : day)}
            // On a phone the card is above the calendar, perhaps out of sight.
            onPress={() => card.current?.scrollIntoView({ block: 'nearest' })}
          />
          <StreakFigures streaks={streaks} total={cleared.length} />
        </div>
      </div>
      <p class="note centred">{t(text.about)}</p>
    </Page>
  )
}
