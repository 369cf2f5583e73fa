import { parseArgs } from 'node:util'
import { ARCADE_LEVELS, ARCADE_SIZES } from '../../src/modes/arcade.ts'
import { isFinale } from '../../src/modes/journey/journey.ts'
import { marksOf, stageOf } from '../../src/modes/journey/route.ts'
import { MOST_HEAD_START } from '../../src/modes/versus/match.ts'
import { LADDER } from '../../src/modes/versus/rivals.ts'
import { MECHANICS } from '../../src/rules/mechanics/all.ts'
import { times } from '../measure.ts'
import { careful, careless, lossRate } from './choices.ts'
import { arcadeCurve, type Curve, curveOver, dailyBoards, journeyBoards } from './curves.ts'
import { loadJourney } from './journey-files.ts'
import { changedPositions, without } from './mechanics.ts'
import { PLAYERS, type Player } from './players.ts'
import { CHILD, handicapWinRate, rivalWinRate } from './rivals.ts'

function numbered(count: number): string[] {
  return times(count, (index) => String(index + 1))
}

/** As Markdown, for docs/balance.md. */
function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`)
}

function perCent(shares: readonly (number | boolean)[]): number {
  return Math.round((100 * shares.reduce<number>((sum, each) => sum + Number(each), 0)) / shares.length)
}

function printTable(title: string, steps: readonly string[], curveOf: (player: Player) => Curve): void {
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
  rivals(games) {
    printRow(['Rival wins against', ...LADDER.map((animal) => animal[0]!.toUpperCase() + animal.slice(1))])
    printRow(['---', ...LADDER.map(() => '--:')])
    for (const [name, player] of Object.entries({ child: CHILD, ...PLAYERS }))
      printRow([name, ...LADDER.map((_, index) => perCent([rivalWinRate(index + 1, player, games)]))])
    console.log()
    const starts = times(MOST_HEAD_START + 1, (fifths) => fifths)
    printRow(['Head start', ...starts.map((fifths) => `${20 * fifths}%`)])
    printRow(['---', ...starts.map(() => '--:')])
    printRow([
      'child beats average',
      ...starts.map((fifths) => perCent([handicapWinRate(CHILD, fifths, PLAYERS.average, games)])),
    ])
    console.log()
  },
  careless(games) {
    printRow(['Level', 'Board', 'Marks', 'Careless loses', 'Careful loses'])
    printRow(['--:', '---', '---', '--:', '--:'])
    for (const sheet of loadJourney().boards) {
      const { level, name, slide } = sheet
      const { board } = stageOf(sheet)
      const losses = [careless, careful].map((choose) =>
        perCent([lossRate(board, slide, choose, games, 'balance')]),
      )
      printRow([level, isFinale(level) ? `**${name[0]}**` : name[0], marksOf(board).join(', '), ...losses])
    }
    console.log()
  },
  mechanics(games) {
    const stages = loadJourney().boards.map(stageOf)
    printRow(['Mark', 'Boards', 'Positions changed', 'Careless loses', 'Without the mark'])
    printRow(['---', '--:', '--:', '--:', '--:'])
    for (const { name } of MECHANICS) {
      const having = stages.filter(({ board }) => marksOf(board).includes(name))
      if (having.length === 0) continue
      const each = Math.ceil(games / having.length)
      printRow([
        name,
        having.length,
        perCent(having.flatMap(({ board, rules }) => changedPositions(board, rules.slide, name, each))),
        perCent(having.map(({ board, rules }) => lossRate(board, rules.slide, careless, each, 'balance'))),
        perCent(
          having.map(({ board, rules }) =>
            lossRate(without(board, name), rules.slide, careless, each, 'balance'),
          ),
        ),
      ])
    }
    console.log()
  },
}

const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '100' } },
  allowPositionals: true,
})
const modes = positionals.length > 0 ? positionals : Object.keys(REPORTS)

if (/^[1-9]\d*$/.test(values.games) && modes.every((mode) => Object.hasOwn(REPORTS, mode))) {
  console.log(`Simulated players: in per cent of ${values.games} games a figure.\n`)
  for (const mode of modes) REPORTS[mode]!(Number(values.games))
} else {
  console.error(`Usage: npm run balance -- [${Object.keys(REPORTS).join('] [')}] [--games N]`)
  process.exitCode = 2
}
