import type { JSX } from 'preact'
import type { Streaks } from '../../../content/daily/streaks.ts'
import { Figures } from '../../ui/Figures.tsx'
import { text } from './text.ts'

interface StreakFiguresProps {
  readonly streaks: Streaks
  readonly total: number
}

export function StreakFigures({ streaks, total }: StreakFiguresProps): JSX.Element {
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
