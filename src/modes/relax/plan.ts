import type { Slide } from '../../rules/slide.ts'
import { pick, seededRandom, shuffled } from '../../solver/random.ts'
import { LAST_NEW, ROUND } from './relax.ts'

/** What shapes the ground. Two of them would want the same cells. */
const TERRAINS = ['stones', 'stream', 'firecracker', 'gate', 'current'] as const
const TILE_MARKS = ['bud', 'ice', 'swallow', 'firefly'] as const
const GOALS = ['lantern', 'rabbit', 'harvest'] as const

export type Terrain = (typeof TERRAINS)[number]
export type TileMark = (typeof TILE_MARKS)[number]
export type Goal = (typeof GOALS)[number]
type Idea = Terrain | TileMark | Goal | Slide

/** What a level is made of. It is the same for every seed. */
export interface Plan {
  readonly slide: Slide
  readonly terrain: Terrain | null
  readonly marks: readonly TileMark[]
  readonly goal: Goal | null
  /** From 0, for a small board of few kinds, to 2. */
  readonly effort: number
}

/** In the order of their coming. Each has a level to itself, then one in company, and then comes a rest. */
const IDEAS: readonly Idea[] = [
  'bud',
  'down',
  'stones',
  'lantern',
  'ice',
  'swallow',
  'left',
  'stream',
  'rabbit',
  'firecracker',
  'together-x',
  'gate',
  'harvest',
  'current',
  'firefly',
  'apart-x',
  'inward',
]

/** Slides that need no introduction once the one that they resemble is known. */
const AKIN: Partial<Record<Idea, readonly Slide[]>> = {
  left: ['left', 'right', 'up'],
  'together-x': ['together-x', 'together-y'],
  'apart-x': ['apart-x', 'apart-y', 'outward'],
  inward: ['inward', 'shear-x', 'shear-y'],
}

const PLAIN: Plan = { slide: 'none', terrain: null, marks: [], goal: null, effort: 0 }

function isAmong<Kind extends Idea>(kinds: readonly Kind[], idea: Idea): idea is Kind {
  return (kinds as readonly Idea[]).includes(idea)
}

/** The plan with one more idea, or as it is if they do not go together. */
function including(plan: Plan, idea: Idea): Plan {
  const { slide, terrain, marks, goal } = plan
  if (isAmong(TILE_MARKS, idea)) return marks.includes(idea) ? plan : { ...plan, marks: [...marks, idea] }
  if (isAmong(TERRAINS, idea))
    return terrain || slide !== 'none' || goal === 'rabbit' ? plan : { ...plan, terrain: idea }
  if (isAmong(GOALS, idea))
    return goal || (idea === 'rabbit' && (terrain || slide !== 'none')) ? plan : { ...plan, goal: idea }
  return terrain || slide !== 'none' || goal === 'rabbit' ? plan : { ...plan, slide: idea }
}

/** The card at `turn` of a deck that is shuffled anew each time through, so that every card comes often. */
export function inTurn<Card>(deck: readonly Card[], turn: number): Card {
  return shuffled(deck, seededRandom(`deck/${Math.floor(turn / deck.length)}`))[turn % deck.length]!
}

export function planOf(level: number): Plan {
  const round = Math.floor(level / ROUND) - 1
  const step = level % ROUND
  if (round < 0 || step === 2) return { ...PLAIN, effort: round < 1 ? 0 : 1 }
  const isNew = level < LAST_NEW + ROUND
  if (isNew && step === 0) return including({ ...PLAIN, effort: round < 2 ? 0 : 1 }, IDEAS[round]!)
  const random = seededRandom(`plan/${level}`)
  const vary = (idea: Idea): Idea => (isNew ? idea : pick(AKIN[idea] ?? [idea], random))
  const lead = isNew ? IDEAS[round]! : inTurn(IDEAS, 2 * round + step)
  let plan = including({ ...PLAIN, effort: round < 3 ? 1 : 2 }, vary(lead))
  let company = isNew ? Number(round >= 3) : step + random(2)
  for (const idea of shuffled(IDEAS.slice(0, round), random)) {
    const richer = company > 0 ? including(plan, vary(idea)) : plan
    if (richer !== plan) company--
    plan = richer
  }
  return plan
}

/** What a level that brings something new has on its board. A slide is not on the board. */
export function ideaOf(level: number): Terrain | Goal | TileMark | undefined {
  const { terrain, goal, marks } = planOf(level)
  return terrain ?? goal ?? marks[0]
}
