// Chooses each Journey board's seed, clock, par and place in its term, and rewrites the board files.
// Name terms to tune only those: npm run tune-journey -- 21 23
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BOARDS_FOLDER, loadJourney } from '../bench/balance/journey-files.ts'
import { PLAYERS, type Player, simulate } from '../bench/balance/players.ts'
import type { GameState } from '../src/game/state.ts'
import { BOARDS_PER_TERM, JOURNEY_LEVELS } from '../src/modes/journey/journey.ts'
import { formatSheet, type JourneyBoard, stageOf } from '../src/modes/journey/route.ts'

/** A figure at the first level and at the last, with a straight line between. */
type Ramp = readonly [first: number, last: number]

/** How long the average player should take. */
const TYPICAL_SECONDS: Ramp = [25, 100]
/** The share of the slow player's games that the clock should allow. */
const SLOW_WINS: Ramp = [1, 0.65]
/** The clock is this many times what that share needs, since a beginner is slower than any model. */
const BEGINNERS_GRACE = 2
const GRACE_LEVELS = 18
/** The share of the average player's games that should make par. */
const AVERAGE_PARS: Ramp = [0.85, 0.55]
/** How much a deal's chance of a dead board counts against it, beside its distance from the typical time. */
const DEAD_BOARD_WEIGHT = 2

const SEEDS = 12
const GAMES_PER_SEED = 30
const GAMES_PER_BOARD = 200
const STEP_SECONDS = 5

interface Candidate {
  readonly board: JourneyBoard
  readonly seconds: number
  readonly cost: number
}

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

function bestDeal(shape: JourneyBoard): Candidate {
  // The term's middle level, so that the choice does not depend on the order that the last run left.
  const middle = Math.ceil(shape.level / BOARDS_PER_TERM) * BOARDS_PER_TERM - 1
  const candidates = Array.from({ length: SEEDS }, (_, index): Candidate => {
    const board = { ...shape, seed: `${shapeOf(shape)}-${index + 1}` }
    const games = playUntimed(board, PLAYERS.average, GAMES_PER_SEED)
    const seconds = secondsFor(0.5, games)
    const dead = games.filter(({ used }) => used.shuffles > 0).length / games.length
    const distance = Math.abs(Math.log(seconds / along(TYPICAL_SECONDS, middle)))
    return { board, seconds, cost: distance + DEAD_BOARD_WEIGHT * dead }
  })
  return candidates.reduce((best, each) => (each.cost < best.cost ? each : best))
}

/** Quickest first, but a new idea opens its term and the finale stays last. */
function inOrder(term: readonly JourneyBoard[]): JourneyBoard[] {
  const rank = ({ board }: Candidate): number =>
    board.teaches ? -1 : Number(board.level === JOURNEY_LEVELS)
  return term
    .map(bestDeal)
    .sort((a, b) => rank(a) - rank(b) || a.seconds - b.seconds)
    .map(({ board }, index) => ({ ...board, level: term[index]!.level }))
}

function timed(board: JourneyBoard): JourneyBoard {
  const { level } = board
  const { rules, solution } = stageOf(board)
  const bonus = rules.clock!.bonusSeconds * (solution!.length - 1)
  const slow = secondsFor(along(SLOW_WINS, level), playUntimed(board, PLAYERS.slow, GAMES_PER_BOARD))
  const par = secondsFor(along(AVERAGE_PARS, level), playUntimed(board, PLAYERS.average, GAMES_PER_BOARD))
  const grace = 1 + (BEGINNERS_GRACE - 1) * Math.max(0, 1 - (level - 1) / GRACE_LEVELS)
  const parSeconds = roundUp(par)
  return { ...board, parSeconds, seconds: Math.max(roundUp(grace * slow - bonus), parSeconds + STEP_SECONDS) }
}

function chosenTerms(words: readonly string[]): number[] {
  const all = Array.from({ length: JOURNEY_LEVELS / BOARDS_PER_TERM }, (_, index) => index + 1)
  const stray = words.find((word) => !all.includes(Number(word)))
  if (stray !== undefined) throw new Error(`"${stray}" is not a term: give numbers from 1 to ${all.length}.`)
  return words.length > 0 ? all.filter((term) => words.map(Number).includes(term)) : all
}

const { boards, fileNames } = loadJourney()
for (const term of chosenTerms(process.argv.slice(2))) {
  const start = (term - 1) * BOARDS_PER_TERM
  for (const board of inOrder(boards.slice(start, start + BOARDS_PER_TERM)).map(timed)) {
    const before = fileNames[boards.findIndex(({ name }) => name === board.name)]!
    const after = `${String(board.level).padStart(2, '0')}-${shapeOf(board)}.txt`
    renameSync(join(BOARDS_FOLDER, before), join(BOARDS_FOLDER, after))
    writeFileSync(join(BOARDS_FOLDER, after), formatSheet(board))
    console.log(`${after}: seed ${board.seed}, clock ${board.seconds}, par ${board.parSeconds}`)
  }
}
