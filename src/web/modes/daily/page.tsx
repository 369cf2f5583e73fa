import './daily.css'
import type { JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { Phrase } from '../../../formats/phrase.ts'
import { hasBegun } from '../../../game/run.ts'
import { dailyStage } from '../../../modes/daily/boards.ts'
import { type DailyStage, daily, dailyKey } from '../../../modes/daily/daily.ts'
import { clearedDates, type Streaks, streaksOf } from '../../../modes/daily/dates.ts'
import { useToday } from '../../browser/system.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { ContinueButton, StartButtons } from '../../play/buttons.tsx'
import { useGames, useStore } from '../../play/games.ts'
import type { PartProps } from '../../play/mode-view.ts'
import { DoorPage, More } from '../../ui/DoorPage.tsx'
import { Figures } from '../../ui/results.tsx'
import { CopyButton } from '../../ui/transfer.tsx'
import { useTabs } from '../tabs.ts'
import { Calendar, LastWeek } from './Calendar.tsx'
import { Conditions, DayCard, resultText } from './DayCard.tsx'
import { lettering } from './names.ts'
import { text } from './text.ts'

export function DailyPage(): JSX.Element {
  const games = useGames()
  const { records } = games.store
  const today = useToday()
  // Until another day is chosen the page follows today, past midnight too.
  const [chosen, setChosen] = useState<string | null>(null)
  const card = useRef<HTMLDivElement>(null)
  const date = chosen ?? today
  const cleared = clearedDates(records.value)
  const days = {
    selected: date,
    today,
    cleared,
    underWay: games
      .unfinished(daily)
      .filter(hasBegun)
      .map(({ stage }) => stage.date),
    onSelect: (day: string): void => setChosen(day === today ? null : day),
  }
  const streaks = streaksOf(cleared, today)
  const tabs = useTabs(daily.id)
  return (
    <DoorPage title={lettering.title} tabs={tabs} about={text.about} silk="tea">
      <div ref={card}>
        <DayCard date={date} />
      </div>
      <PlayButtons date={date} today={today} isCleared={cleared.includes(date)} />
      <LastWeek {...days} />
      {streaks.current > 1 && <p class="hanging-line">{t(text.streak(streaks.current))}</p>}
      <More holds={text.calendar}>
        {/* The day's card and Start are above the calendar, perhaps out of sight. */}
        <Calendar {...days} onPress={() => card.current?.scrollIntoView({ block: 'nearest' })} />
        <StreakFigures streaks={streaks} total={cleared.length} />
        <Conditions date={date} />
      </More>
    </DoorPage>
  )
}

interface PlayButtonsProps {
  readonly date: string
  readonly today: string
  readonly isCleared: boolean
}

function PlayButtons({ date, today, isCleared }: PlayButtonsProps): JSX.Element {
  const games = useGames()
  if (date > today && !isCleared && !games.underWay(daily, date)) {
    return (
      <>
        <p class="hanging-line day-to-come">{t(text.notYet)}</p>
        <ContinueButton mode={daily} />
      </>
    )
  }
  const invitation = date === today ? text.playToday : text.makeUp
  return (
    <StartButtons
      mode={daily}
      at={date}
      label={isCleared ? text.replay : invitation}
      onStart={() => games.start(dailyStage(date))}
    />
  )
}

interface StreakFiguresProps {
  readonly streaks: Streaks
  readonly total: number
}

function StreakFigures({ streaks, total }: StreakFiguresProps): JSX.Element {
  return (
    <div data-streak={streaks.current} data-best-streak={streaks.best}>
      <Figures
        of={[
          [text.currentStreak, streaks.current],
          [text.bestStreak, streaks.best],
          [text.daysCleared, total],
        ]}
      />
    </div>
  )
}

export function DailyOutcome({ run, stage }: PartProps<DailyStage>): JSX.Element {
  const { records } = useStore()
  const dates = clearedDates(records.value)
  const streaks = streaksOf(dates, useToday())
  const clear = records.value.clears[dailyKey(stage.date)]
  return (
    <>
      {clear && clear.id !== run.id && <p>{t(text.firstCounts(formatDuration(clear.ms / 1000)))}</p>}
      {clear?.id === run.id && clear.stars > 0 && <p class="note">★ {t(text.unaided)}</p>}
      {streaks.current > 1 && <h3>{t(text.streak(streaks.current))}</h3>}
      {clear && (
        <CopyButton main look="primary" label={text.copy} text={resultText(stage.date, clear, dates)} />
      )}
    </>
  )
}

const HELP: Phrase = [
  'One board a day, the same for everyone, harder from Monday to Sunday. Your first clear counts. Missed days can be made up.',
  '一天一局，天下同题，从周一到周日越来越难。成绩只记头一回过关，错过的日子可以补上。',
  '一天一局，天下同題，從週一到週日越來越難。成績只記頭一回過關，錯過的日子可以補上。',
]

export function Help(): JSX.Element {
  return <p>{t(HELP)}</p>
}
