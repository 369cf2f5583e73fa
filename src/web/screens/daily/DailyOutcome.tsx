import type { JSX } from 'preact'
import { clearedDates, streaksOf } from '../../../content/daily/streaks.ts'
import { type DailyStage, dailyKey } from '../../../game/modes/set-boards.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { go } from '../../router.ts'
import { records } from '../../storage/records.ts'
import { discardRun } from '../../storage/saves.ts'
import { Button } from '../../ui/Button.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import type { PartProps } from '../play/mode-parts.ts'
import { resultText } from './result-text.ts'
import { StreakFigures } from './StreakFigures.tsx'
import { text } from './text.ts'
import { useToday } from './use-today.ts'

function backToCalendar(): void {
  discardRun('daily')
  go('daily')
}

export function DailyOutcome({ run, stage }: PartProps<DailyStage>): JSX.Element {
  const dates = clearedDates(records.value)
  const streaks = streaksOf(dates, useToday())
  const clear = records.value.clears[dailyKey(stage.date)]
  return (
    <>
      {clear && clear.id !== run.id && <p>{t(text.firstCounts(formatDuration(clear.ms / 1000)))}</p>}
      {clear?.id === run.id && clear.stars > 0 && <p>★ {t(text.unaided)}</p>}
      <StreakFigures streaks={streaks} total={dates.length} />
      <Button main look="primary" label={text.calendar} action="calendar" onClick={backToCalendar} />
      {clear && <CopyButton label={text.copy} text={resultText(stage.date, clear, streaks.current)} />}
    </>
  )
}
