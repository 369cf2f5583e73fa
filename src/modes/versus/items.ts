import { type Pair, type Place, tilePlaces } from '../../rules/board.ts'
import { areNeighbours } from '../../solver/clearing.ts'
import { pick, type Random, shuffled } from '../../solver/random.ts'
import { type Delivery, ITEMS, type Item, type Match, pairsOf, type Side } from './match.ts'

/** An item is earned at every so many pairs of a streak. */
export const STREAK_FOR_ITEM = 5
/** From its announcement until it lands. */
export const WARNING_MS = 1500
const LASTS_MS: Readonly<Record<Item, number>> = { mist: 3000, ice: 5000, shuffle: 0, shield: 15_000 }
/** After a wrong answer. Guessing takes several tries for each word, so it loses to knowing. */
export const FREEZE_MS = 2500
const MOST_ICED = 6

export function endOf({ item, at }: Delivery): number {
  return at + LASTS_MS[item]
}

/** The item of this sort that is working on the side at this moment. */
export function working({ items }: Side, item: Item, at: number): Delivery | undefined {
  return items.find((each) => each.item === item && each.state === 'landed' && at < endOf(each))
}

export function coming({ items }: Side): Delivery | undefined {
  return items.find(({ state }) => state === 'coming')
}

export function icedPlaces(side: Side, at: number): Place[] {
  return working(side, 'ice', at)?.tiles.map((tile) => side.run.game.state.position.tiles.indexOf(tile)) ?? []
}

/** When the side may play again after its last wrong answer. */
export function thawsAt({ run }: Side): number {
  const last = run.game.log.at(-1)
  return last?.type === 'miss' ? last.at + FREEZE_MS : 0
}

/** What a seat's streak has earned and whom it is for: the leader among the others, if nothing troubles them yet. */
export function earn(
  match: Match,
  from: number,
  favourite: Item | undefined,
  random: Random,
): { to: number; item: Item } | null {
  const { sides, at } = match
  const isFree = (side: Side): boolean =>
    !coming(side) && !working(side, 'mist', at) && !working(side, 'ice', at)
  const [to] = [...sides.keys()]
    .filter((seat) => seat !== from && isFree(sides[seat]!))
    .sort((a, b) => pairsOf(sides[b]!) - pairsOf(sides[a]!))
  const own = sides[from]!
  const possible = ITEMS.filter((item) =>
    item === 'shield' ? !coming(own) && !working(own, 'shield', at) : to !== undefined,
  )
  if (possible.length === 0) return null
  const item = favourite && possible.includes(favourite) && random(3) > 0 ? favourite : pick(possible, random)
  return { to: item === 'shield' ? from : to!, item }
}

/** A few tiles, and never more than a quarter of them. */
export function tilesToIce({ run }: Side, random: Random): number[] {
  const { board, tiles } = run.game.state.position
  const places = shuffled(tilePlaces(board), random)
  return places.slice(0, Math.min(MOST_ICED, Math.ceil(places.length / 4))).map((place) => tiles[place]!)
}

/** As in the Journey, a pair breaks the ice beside it. */
export function itemsAfter(side: Side, pair: Pair): Delivery[] {
  const { board, tiles } = side.run.game.state.position
  const holds = (tile: number): boolean =>
    tiles.includes(tile) && !pair.some((place) => areNeighbours(board, place, tiles.indexOf(tile)))
  return side.items.map((each) =>
    each.tiles.length > 0 ? { ...each, tiles: each.tiles.filter(holds) } : each,
  )
}
