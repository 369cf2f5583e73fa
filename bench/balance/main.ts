import { parseArgs } from 'node:util'
import { ARCADE_LEVELS, ARCADE_SIZES } from '../../src/modes/arcade.ts'
import { times } from '../measure.ts'
import { arcadeCurve, type Curve, curveOver, dailyBoards, journeyBoards } from './curves.ts'
import { PLAYERS, type Player } from './players.ts'

function numbered(count: number): string[] {
  return times(count, (index) => String(index + 1))
}

/** As Markdown, to be pasted into docs/balance.md. */
function printTable(title: string, steps: readonly string[], curveOf: (player: Player) => Curve): void {
  const printRow = (cells: readonly (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`)
  printRow([title, ...steps])
  printRow(['---', ...steps.map(() => '--:')])
  for (const [name, player] of Object.entries(PLAYERS)) {
    printRow([name, ...curveOf(player).map((share) => Math.round(100 * share))])
  }
  console.log()
}

const REPORTS: Readonly<Record<string, (games: number) => void>> = {
  arcade(games) {
    for (const size of ARCADE_SIZES) {
      printTable(`Arcade ${size}`, [...numbered(ARCADE_LEVELS), 'All'], (player) =>
        arcadeCurve(size, player, games),
      )
    }
  },
  daily(games) {
    const days = dailyBoards(games)
    printTable('Daily', ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'], (player) =>
      curveOver(days, player),
    )
  },
  journey(games) {
    const terms = journeyBoards(games)
    printTable('Journey term', numbered(terms.length), (player) => curveOver(terms, player))
  },
}

const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '100' } },
  allowPositionals: true,
})
const modes = positionals.length > 0 ? positionals : Object.keys(REPORTS)

if (/^[1-9]\d*$/.test(values.games) && modes.every((mode) => Object.hasOwn(REPORTS, mode))) {
  console.log(`Simulated players: boards cleared, in per cent, of ${values.games} games a figure.\n`)
  for (const mode of modes) REPORTS[mode]!(Number(values.games))
} else {
  console.error(`Usage: npm run balance -- [${Object.keys(REPORTS).join('] [')}] [--games N]`)
  process.exitCode = 2
}
