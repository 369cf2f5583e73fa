import { weekdayOf } from '../../../content/daily/dates.ts'
import type { Clear } from '../../../game/records.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { text } from './text.ts'

/** A few lines for a chat, which give nothing of the board away. The squares are the day's difficulty. */
export function resultText(date: string, clear: Clear, streak: number): string {
  const grade = weekdayOf(date) + 1
  return [
    t(text.heading(date)),
    '🟥'.repeat(grade) + '⬜'.repeat(7 - grade),
    `⏱️ ${t(text.clearedIn(formatDuration(clear.ms / 1000)))}`,
    clear.stars > 0 && `⭐ ${t(text.unaided)}`,
    streak > 1 && `🔥 ${t(text.streak(streak))}`,
  ]
    .filter(Boolean)
    .join('\n')
}
