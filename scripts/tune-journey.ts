// Chooses each Journey board's seed, clock and par, and rewrites the board files.
// Name levels to tune only those: npm run tune-journey -- 54 72. With --keep-seeds, only the times change.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { careful, careless, lossRate } from '../bench/balance/choices.ts'
import { BOARDS_FOLDER, loadJourney } from '../bench/balance/journey-files.ts'
import { PLAYERS, type Player, simulate } from '../bench/balance/players.ts'
import type { GameState } from '../src/game/state.ts'
import { isFinale, JOURNEY_LEVELS } from '../src/modes/journey/journey.ts'
import { formatSheet, type JourneyBoard, marksOf, stageOf } from '../src/modes/journey/route.ts'

/** A figure at the first level and at the last, with a straight line between. */
type Ramp = readonly [first: number, last: number]

/** The share of careless games that should end on a dead board. A plain board or a lesson is a rest. */
const CARELESS_LOSSES = {
  rest: [0, 0.15],
  marked: [-0.05, 0.55],
  finale: [0.2, 0.75],
} as const satisfies Record<string, Ramp>
/** The share of the slow player's games that the clock should allow. */
const SLOW_WINS: Ramp = [1, 0.65]
/** The clock is this many times what that share needs, since a beginner is slower than any model. */
const BEGINNERS_GRACE = 2
const GRACE_LEVELS = 18
/** The share of the average player's games that should make par. */
const AVERAGE_PARS: Ramp = [0.85, 0.55]
/** A game that the careful player loses counts this many times as much against a deal as a miss of that aim. */
const CAREFUL_WEIGHT = 3
/** The first deal that comes this near is taken. */
const NEAR_ENOUGH = 0.08

/** The timed players never plan, so par allows this much a pair, times the aim for careless losses. The clock allows double. */
const THINKING_SECONDS = 2
/** And this much to look over each kind of mark before the first pair. */
const STUDY_SECONDS = 6
/** The clock is at least this many times par, so that a missed star is not a lost board. */
const CLOCK_OVER_PAR = 1.3

const SEEDS = 40
const GAMES = { glance: 6, careless: 50, careful: 24, timed: 40 }
const STEP_SECONDS = 5

function along([first, last]: Ramp, level: number): number {
  return first + ((last - first) * (level - 1)) / (JOURNEY_LEVELS - 1)
}

function playUntimed(board: JourneyBoard, player: Player, games: number): GameState[] {
  const stage = stageOf(board)
  const rules = { ...stage.rules, clock: null, shuffles: null }
  return Array.from({ length: games }, (_, game) => simulate(rules, stage.board, player, `tune/${game}`))
}

function secondsFor(share: number, games: readonly GameState[]): number {
  const times = games.map(({ elapsed }) => elapsed / 1000).sort((a, b) => a - b)
  return times[Math.ceil(share * times.length) - 1]!
}

function roundUp(seconds: number): number {
  return Math.ceil(seconds / STEP_SECONDS) * STEP_SECONDS
}

function shapeOf({ name }: JourneyBoard): string {
  return name[0].toLowerCase().replace('’', '').replaceAll(' ', '-')
}

function aimOf({ level, teaches, layout }: JourneyBoard): number {
  const role = isFinale(level) ? 'finale' : teaches || !layout.layers ? 'rest' : 'marked'
  return Math.max(0, along(CARELESS_LOSSES[role], level))
}

/** How far a deal is from losing careless games as often as it should, and careful ones never. It stops at `limit`. */
function faultOf(sheet: JourneyBoard, limit: number): number {
  const { board } = stageOf(sheet)
  const miss = (games: number): number =>
    Math.abs(lossRate(board, sheet.slide, careless, games, `tune/${games}`) - aimOf(sheet))
  if (miss(GAMES.glance) > limit + 1 / GAMES.glance) return limit
  const fault = miss(GAMES.careless)
  if (fault >= limit) return limit
  let sum = fault
  for (let game = 0; game < GAMES.careful && sum < limit; game++)
    sum += (CAREFUL_WEIGHT * lossRate(board, sheet.slide, careful, 1, `tune/${game}`)) / GAMES.careful
  return sum
}

function bestDeal(shape: JourneyBoard): JourneyBoard {
  let best = { board: shape, fault: Number.POSITIVE_INFINITY }
  for (let seed = 1; seed <= SEEDS && best.fault > NEAR_ENOUGH; seed++) {
    const board = { ...shape, seed: `${shapeOf(shape)}-${seed}` }
    const fault = faultOf(board, best.fault)
    if (fault < best.fault) best = { board, fault }
  }
  return best.board
}

function timed(board: JourneyBoard): JourneyBoard {
  const { level } = board
  const { rules, solution } = stageOf(board)
  const bonus = rules.clock!.bonusSeconds * (solution!.length - 1)
  const slow = secondsFor(along(SLOW_WINS, level), playUntimed(board, PLAYERS.slow, GAMES.timed))
  const par = secondsFor(along(AVERAGE_PARS, level), playUntimed(board, PLAYERS.average, GAMES.timed))
  const thinking =
    THINKING_SECONDS * aimOf(board) * solution!.length + STUDY_SECONDS * marksOf(board.layout).length
  const grace = 1 + (BEGINNERS_GRACE - 1) * Math.max(0, 1 - (level - 1) / GRACE_LEVELS)
  const parSeconds = roundUp(par + thinking)
  return {
    ...board,
    parSeconds,
    seconds: roundUp(Math.max(grace * slow + 2 * thinking - bonus, CLOCK_OVER_PAR * parSeconds)),
  }
}

function chosenLevels(words: readonly string[]): number[] {
  const all = Array.from({ length: JOURNEY_LEVELS }, (_, index) => index + 1)
  const stray = words.find((word) => !all.includes(Number(word)))
  if (stray !== undefined) throw new Error(`"${stray}" is not a level: give numbers from 1 to ${all.length}.`)
  return words.length > 0 ? words.map(Number) : all
}

const { values, positionals } = parseArgs({
  options: { 'keep-seeds': { type: 'boolean' } },
  allowPositionals: true,
})
const { boards, fileNames } = loadJourney()
for (const level of chosenLevels(positionals)) {
  const drawn = boards[level - 1]!
  const board = timed(values['keep-seeds'] ? drawn : bestDeal(drawn))
  const file = fileNames[level - 1]!
  writeFileSync(join(BOARDS_FOLDER, file), formatSheet(board))
  console.log(`${file}: seed ${board.seed}, clock ${board.seconds}, par ${board.parSeconds}`)
}
