import './daily.css'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Phrase } from '../../../formats/phrase.ts'
import type { Clear } from '../../../game/mode.ts'
import { hasBegun } from '../../../game/run.ts'
import { dailyConditions, dailyStage, WEEK } from '../../../modes/daily/boards.ts'
import { type DailyStage, daily, dailyKey } from '../../../modes/daily/daily.ts'
import {
  clearedDates,
  dayOfMonth,
  type Streaks,
  streakEndingOn,
  streaksOf,
  weekdayOf,
} from '../../../modes/daily/dates.ts'
import { STONE } from '../../../rules/board.ts'
import { useWillTurn } from '../../board/Board.tsx'
import { Picture } from '../../board/Picture.tsx'
import { SlideName } from '../../board/SlideDemo.tsx'
import { useToday } from '../../browser/system.ts'
import { common, sizeName } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { ContinueButton, StartButtons } from '../../play/buttons.tsx'
import { text as dialogs } from '../../play/dialog-text.ts'
import { useGames, useStore } from '../../play/games.ts'
import type { PartProps } from '../../play/mode-view.ts'
import { Seal } from '../../ui/cards.tsx'
import { DoorPage, More } from '../../ui/DoorPage.tsx'
import { Figures } from '../../ui/results.tsx'
import { CopyButton } from '../../ui/transfer.tsx'
import { allowancesText } from '../allowances.ts'
import { useTabs } from '../tabs.ts'
import { Calendar, dateNamer, LastWeek } from './Calendar.tsx'
import { lunarDate, lunarName } from './lunar.ts'
import { lettering } from './names.ts'
import { text } from './text.ts'

export function DailyPage(): JSX.Element {
  const games = useGames()
  const { records } = games.store
  const today = useToday()
  // Until another day is chosen the page follows today, past midnight too.
  const [chosen, setChosen] = useState<string | null>(null)
  const date = chosen ?? today
  const cleared = clearedDates(records.value)
  const clear = records.value.clears[dailyKey(date)]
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
      <DayLeaf date={date} clear={clear} />
      <PlayButtons date={date} today={today} isCleared={clear !== undefined} />
      <LastWeek {...days} />
      {streaks.current > 1 && <p class="hanging-line">{t(text.streak(streaks.current))}</p>}
      {clear && <Result date={date} clear={clear} cleared={cleared} />}
      <More holds={text.calendar}>
        {/* The day's leaf and Start are above the calendar, perhaps out of sight. */}
        <Calendar {...days} onPress={() => scrollTo(0, 0)} />
        <StreakFigures streaks={streaks} total={cleared.length} />
        <Conditions date={date} />
      </More>
    </DoorPage>
  )
}

interface DayProps {
  readonly date: string
}

/** A leaf of an almanac, beside the day's board: face down, so that nobody studies it off the clock. */
function DayLeaf({ date, clear }: DayProps & { readonly clear: Clear | undefined }): JSX.Element {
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
      <div class="day-board" aria-hidden="true">
        <Picture class="day-tiles" board={layout} />
        {clear && <Seal character={titles.seals.win} />}
      </div>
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

function Conditions({ date }: DayProps): JSX.Element {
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

interface ResultProps extends DayProps {
  readonly clear: Clear
  readonly cleared: readonly string[]
}

function Result({ date, clear, cleared }: ResultProps): JSX.Element {
  return (
    <>
      <p class="row day-result">
        <strong>{t(text.clearedIn(formatDuration(clear.ms / 1000)))}</strong>
        {clear.noClock && <span class="note">{t(common.clockOff)}</span>}
        {clear.tries && <span class="note">{t(dialogs.nthTry(clear.tries))}</span>}
        {clear.stars > 0 && <span class="note">★ {t(text.unaided)}</span>}
      </p>
      <CopyButton label={text.copy} text={resultText(date, clear, cleared)} />
    </>
  )
}

interface PlayButtonsProps extends DayProps {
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

/** A few lines for a chat, which give nothing of the board away. The squares are the day's difficulty. */
function resultText(date: string, clear: Clear, cleared: readonly string[]): string {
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

export function DailyOutcome({ run, stage }: PartProps<DailyStage>): JSX.Element {
  const { records } = useStore()
  const dates = clearedDates(records.value)
  const streaks = streaksOf(dates, useToday())
  const clear = records.value.clears[dailyKey(stage.date)]
  return (
    <>
      {clear && clear.id !== run.id && <p>{t(text.firstCounts(formatDuration(clear.ms / 1000)))}</p>}
      {clear?.id === run.id && clear.stars > 0 && <p>★ {t(text.unaided)}</p>}
      <StreakFigures streaks={streaks} total={dates.length} />
      {clear && <CopyButton label={text.copy} text={resultText(stage.date, clear, dates)} />}
    </>
  )
}

const HELP: Phrase = [
  'One board a day, the same for everyone, harder from Monday to Sunday. Your first clear counts. Missed days can be made up.',
  '每天一局，人人相同，从周一到周日越来越难。以第一次过关的成绩为准，错过的日子可以补上。',
  '每天一局，人人相同，從週一到週日越來越難。以第一次過關的成績為準，錯過的日子可以補上。',
]

export function Help(): JSX.Element {
  return <p>{t(HELP)}</p>
}
