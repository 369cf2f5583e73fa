import { type Backup, summaryOf } from '../formats/backup/backup.ts'
import { MODES } from '../modes/modes.ts'
import { counted } from './command.ts'

export function reportBackup(backup: Backup): { summary: string; facts: object } {
  const { boards, heroes, clears, ...counts } = summaryOf(backup)
  const cleared = [...MODES.values()].flatMap(({ id, clearsReported: names }) =>
    names ? { field: names[0], noun: names[1], count: clears[id] ?? 0 } : [],
  )
  const savedAt = new Date(backup.savedAt).toISOString()
  const games = backup.players.flatMap((each) => each.games.map(({ run }) => run.stage.mode))
  const players = backup.players.flatMap(({ player }) => (player.id ? player.name : []))
  const contents = [
    ...(players.length > 0 ? [counted(players.length, 'player')] : []),
    `${counted(boards, 'board')} played`,
    counted(heroes, 'hero-board line'),
    ...cleared.map(({ count, noun }) => counted(count, noun)),
    counted(counts.lists, 'word list'),
    `${counted(counts.practised, 'word')} practised`,
    counted(counts.settings, 'setting'),
    counted(games.length, 'saved game'),
  ]
  const byField = Object.fromEntries(cleared.map(({ field, count }) => [field, count]))
  const facts = {
    savedAt,
    boards,
    heroes,
    ...byField,
    ...counts,
    games,
    ...(players.length > 0 && { players }),
  }
  return { summary: `A backup of ${savedAt}: ${contents.join(', ')}.`, facts }
}
