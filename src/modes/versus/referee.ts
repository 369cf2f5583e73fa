import { choose, type PressOutcome, tick } from '../../game/game.ts'
import { performIn, type Run, reshuffleRun } from '../../game/run.ts'
import type { Pair, Place } from '../../rules/board.ts'
import { type Random, seededRandom } from '../../solver/random.ts'
import { answersOf, type WordsStage } from '../words/words.ts'
import {
  coming,
  earn,
  endOf,
  icedPlaces,
  itemsAfter,
  STREAK_FOR_ITEM,
  thawsAt,
  tilesToIce,
  WARNING_MS,
  working,
} from './items.ts'
import { bellAt, COUNTDOWN_MS, type Delivery, type Match, pairsOf, resultOf, type Side } from './match.ts'
import { habitOf, type Plan, planOf } from './rivals.ts'

/** A dead board is left in view this long before it reshuffles itself. */
const DEAD_MS = 1200

export type MatchEvent =
  | { readonly type: 'match' | 'miss'; readonly seat: number; readonly pair: Pair }
  | { readonly type: 'item'; readonly seat: number; readonly delivery: Delivery }
  | { readonly type: 'reshuffle'; readonly seat: number }
  | { readonly type: 'end' }

export type Emit = (event: MatchEvent) => void

export function isInPlay(match: Match): boolean {
  return match.at >= COUNTDOWN_MS && !resultOf(match)
}

function withSide(match: Match, seat: number, change: Partial<Side>): Match {
  return { ...match, sides: match.sides.map((side, at) => (at === seat ? { ...side, ...change } : side)) }
}

/** A side's game is brought up to the match's time only when something happens in it. */
function runNow({ sides, at }: Match, seat: number): Run {
  const { run } = sides[seat]!
  return { ...run, game: tick(run.game, at) }
}

function chance({ setup, round, at }: Match, seat: number): Random {
  return seededRandom(`${setup.seed}/${round}/${seat}/${at}`)
}

function end(match: Match, emit: Emit): Match {
  const most = Math.max(...match.sides.map(pairsOf))
  const [winner, level] = [...match.sides.keys()].filter((seat) => pairsOf(match.sides[seat]!) === most)
  const missed = match.sides.map(({ run }) =>
    match.setup.words ? answersOf(run.stage as WordsStage, run.game.state).missed : [],
  )
  emit({ type: 'end' })
  return { ...match, results: [...match.results, { winner: level === undefined ? winner! : null, missed }] }
}

/** Makes a seat's pair, which the reducer checks, and sends whatever that earns. */
export function takePair(before: Match, seat: number, pair: Pair, emit: Emit): Match {
  const run = performIn(runNow(before, seat), { type: 'match', pair })
  const match = withSide(before, seat, {
    run,
    items: itemsAfter(before.sides[seat]!, pair),
    since: before.at,
  })
  emit({ type: 'match', seat, pair })
  if (run.game.state.phase === 'cleared') return end(match, emit)
  const { rival } = match.setup.seats[seat]!
  const { favourite, streakForItem = STREAK_FOR_ITEM } = rival ? habitOf(rival) : {}
  const earned =
    match.setup.items &&
    run.game.state.streak % streakForItem === 0 &&
    earn(match, seat, favourite, chance(match, seat))
  if (!earned) return match
  const delivery: Delivery = {
    item: earned.item,
    from: seat,
    at: match.at + WARNING_MS,
    state: 'coming',
    tiles: [],
  }
  emit({ type: 'item', seat: earned.to, delivery })
  return withSide(match, earned.to, { items: [...match.sides[earned.to]!.items, delivery] })
}

function reshuffle(match: Match, seat: number, emit: Emit): Match {
  emit({ type: 'reshuffle', seat })
  // These boards have no stones, so a reshuffle needs no search, and it can always be won.
  return withSide(match, seat, { run: reshuffleRun(runNow(match, seat))!, since: match.at })
}

function land(before: Match, seat: number, emit: Emit): Match {
  const side = before.sides[seat]!
  const sent = coming(side)!
  const shield = sent.item !== 'shield' && working(side, 'shield', before.at)
  const tiles = !shield && sent.item === 'ice' ? tilesToIce(side, chance(before, seat)) : []
  const delivery: Delivery = { ...sent, state: shield ? 'parried' : 'landed', tiles }
  const items = side.items.map(
    (each): Delivery => (each === sent ? delivery : each === shield ? { ...each, state: 'spent' } : each),
  )
  emit({ type: 'item', seat, delivery })
  if (shield || sent.item === 'shield') return withSide(before, seat, { items })
  const match = withSide(before, seat, { items, since: before.at })
  return sent.item === 'shuffle' ? reshuffle(match, seat, emit) : match
}

const plans = new WeakMap<Side, Plan>()

export function rivalPlan({ setup, sides }: Match, seat: number): Plan | undefined {
  const [{ rival }, side] = [setup.seats[seat]!, sides[seat]!]
  if (!rival || side.run.game.state.phase !== 'playing') return undefined
  if (!plans.has(side)) plans.set(side, planOf(side, habitOf(rival)))
  return plans.get(side)
}

type Appointment = readonly [at: number, happen: (match: Match, emit: Emit) => Match]

/** What will happen next if no person does anything. */
function nextAppointment(match: Match): Appointment {
  const all: Appointment[] = [[bellAt(match.setup), end]]
  for (const [seat, side] of match.sides.entries()) {
    const [plan, item] = [rivalPlan(match, seat), coming(side)]
    if (item) all.push([item.at, (now, emit) => land(now, seat, emit)])
    if (plan) all.push([plan.at, (now, emit) => takePair(now, seat, plan.pair, emit)])
    if (side.run.game.state.phase === 'stuck')
      all.push([side.since + DEAD_MS, (now, emit) => reshuffle(now, seat, emit)])
  }
  return all.reduce((first, each) => (each[0] < first[0] ? each : first))
}

/** Lets time pass, and with it the rivals' moves, the items and the bell. One long step is the same as many short. */
export function advance(start: Match, to: number, emit: Emit): Match {
  for (let match = start; ; ) {
    if (resultOf(match)) return match
    const [at, happen] = nextAppointment(match)
    if (at > to) return to > match.at ? { ...match, at: to } : match
    match = happen({ ...match, at: Math.max(at, match.at) }, emit)
  }
}

/** The next moment at which anything can be seen to change. */
export function nextChange(match: Match): number {
  const moments = match.sides.flatMap((side, seat) => [
    thawsAt(side),
    ...side.items.map(endOf),
    ...(rivalPlan(match, seat)?.picks.map(([at]) => at) ?? []),
  ])
  const nextSecond = match.at + 1000 - (match.at % 1000)
  return Math.min(nextAppointment(match)[0], nextSecond, ...moments.filter((at) => at > match.at))
}

/** What a person's press means. A `miss` is a wrong answer. */
export function judgePress(
  match: Match,
  seat: number,
  selected: Place | null,
  place: Place,
): PressOutcome | { type: 'miss'; pair: Pair } {
  const side = match.sides[seat]!
  const { mode, stage, game } = side.run
  if (!isInPlay(match) || game.state.phase !== 'playing' || match.at < thawsAt(side))
    return { type: 'nothing' }
  if (icedPlaces(side, match.at).includes(place)) return { type: 'closed', mark: 'ice' }
  const outcome = choose(game.state.position.board, selected, place)
  const isWrong =
    outcome.type === 'different' && mode.isWrongAnswer?.(stage, game.state.position, outcome.pair)
  return isWrong ? { type: 'miss', pair: outcome.pair } : outcome
}

export function miss(match: Match, seat: number, pair: Pair, emit: Emit): Match {
  emit({ type: 'miss', seat, pair })
  return withSide(match, seat, { run: performIn(runNow(match, seat), { type: 'miss', pair }) })
}
