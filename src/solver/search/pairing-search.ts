import type { Budget } from './budget.ts'
import type { Bans, DeadlockTest } from './deadlock.ts'
import type { Outcome } from './move-search.ts'
import type { SearchPosition, Tile } from './position.ts'

/** Each failure counts this much more than the one before, so that old ones fade. */
const RECENCY = 1.02
const MOST_BLAME = 1e100

/**
 * Without a slide, only who pairs with whom matters, not when (de Bondt, "Solving Shisen-Sho boards",
 * arXiv 2010.09014). So this settles pairings until the deadlock test's easier game either fails or uses each
 * tile once, which makes it a real one. Kinds that caused failures are settled first, which keeps proofs short.
 */
export class PairingSearch {
  private readonly blame: Float64Array
  private nextBlame = 1
  private workLimit = 0
  private readonly position: SearchPosition
  private readonly bans: Bans
  private readonly deadlock: DeadlockTest
  private readonly budget: Budget

  constructor(position: SearchPosition, bans: Bans, deadlock: DeadlockTest, budget: Budget) {
    this.blame = new Float64Array(position.leftOfKind.length)
    this.position = position
    this.bans = bans
    this.deadlock = deadlock
    this.budget = budget
  }

  /** The bans that it proves outright stay in force, for later attempts of either search. */
  attempt(work: number): Outcome {
    this.workLimit = this.budget.spent + work
    return this.settle(0)
  }

  /** Recurses once per pair that it joins, so at most 450 deep. */
  private settle(changedKind: number): Outcome {
    const { position, bans, deadlock, budget } = this
    let kind = changedKind
    while (!deadlock.provesLost()) {
      if (budget.stopped || budget.spent > this.workLimit) return 'open'
      const disputed = this.mostBlamedDispute()
      if (!disputed) return this.playOut()
      const [a, b] = disputed
      const bansBefore = bans.count
      kind = position.kindOf[a]!
      bans.addAllBut(a, b)
      const outcome = this.settle(kind)
      bans.liftTo(bansBefore)
      if (outcome !== 'lost') return outcome
      bans.add(a, b)
    }
    this.blameKind(kind)
    return 'lost'
  }

  /** A link of the easier game that used a tile for the second time. */
  private mostBlamedDispute(): [Tile, Tile] | null {
    const { order, partnerOf } = this.deadlock
    const { kindOf } = this.position
    let chosen: [Tile, Tile] | null = null
    for (const tile of order) {
      const partner = partnerOf[tile]!
      if (partnerOf[partner] === tile) continue
      if (!chosen || this.blame[kindOf[tile]!]! > this.blame[kindOf[chosen[0]]!]!) chosen = [tile, partner]
    }
    return chosen
  }

  private playOut(): Outcome {
    const { order } = this.deadlock
    for (let at = 0; at < order.length; at += 2) this.position.play(order[at]!, order[at + 1]!)
    return 'won'
  }

  private blameKind(kind: number): void {
    this.blame[kind]! += this.nextBlame
    this.nextBlame *= RECENCY
    if (this.nextBlame < MOST_BLAME) return
    this.blame.set(this.blame.map((blame) => blame / MOST_BLAME))
    this.nextBlame /= MOST_BLAME
  }
}
