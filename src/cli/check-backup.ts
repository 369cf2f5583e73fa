import type { Backup } from '../formats/backup/backup.ts'
import { summaryOf } from '../formats/backup/summary.ts'
import { counted } from './count.ts'

export function reportBackup(backup: Backup): { summary: string; facts: object } {
  const counts = summaryOf(backup)
  const savedAt = new Date(backup.savedAt).toISOString()
  const games = backup.games.map(({ run }) => run.stage.mode)
  const contents = [
    `${counted(counts.boards, 'board')} played`,
    counted(counts.heroes, 'hero-board line'),
    counted(counts.journey, 'Journey board'),
    counted(counts.dailies, 'Daily board'),
    counted(counts.endgames, 'endgame'),
    counted(counts.lists, 'word list'),
    `${counted(counts.practised, 'word')} practised`,
    counted(counts.settings, 'setting'),
    counted(games.length, 'saved game'),
  ]
  return { summary: `A backup of ${savedAt}: ${contents.join(', ')}.`, facts: { savedAt, ...counts, games } }
}
