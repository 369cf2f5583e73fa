import type { Bans } from './bans.ts'
import type { Budget } from './budget.ts'
import { Choices, firstOf, NO_CHOICE, secondOf } from './choices.ts'
import type { DeadlockTest } from './deadlock.ts'
import { LostTable } from './lost-table.ts'
import type { Position } from './position.ts'
import { Priorities } from './priorities.ts'

/** Work per tile that must be wasted below a position before it is worth a deadlock test. */
const WORK_BEFORE_TEST = 300
/** The cost of playing, looking up and undoing a move, besides a share that grows with the board. */
const MOVE_WORK = 8

/** `won` leaves the position cleared, with the solution as its history. Otherwise it is as it was. */
export type Outcome = 'won' | 'lost' | 'open'

/** Depth-first search over moves, in attempts that learn from each other and keep what is proved lost. */
export class MoveSearch {
  private readonly lost: LostTable
  private readonly priorities: Priorities
  private readonly choicesByDepth: Choices[] = []
  private patience = 0
  private readonly position: Position
  private readonly bans: Bans
  private readonly deadlock: DeadlockTest
  private readonly budget: Budget

  constructor(position: Position, bans: Bans, deadlock: DeadlockTest, budget: Budget) {
    this.lost = new LostTable(position.key.length, budget)
    this.priorities = new Priorities(position)
    this.position = position
    this.bans = bans
    this.deadlock = deadlock
    this.budget = budget
  }

  /** Gives up after proving `patience` more positions lost. */
  attempt(patience: number): Outcome {
    this.patience = patience
    const outcome = this.visit(0)
    if (outcome === 'open') this.priorities.prepareNextAttempt()
    return outcome
  }

  /** Recurses once per move, so at most 450 deep. */
  private visit(depth: number): Outcome {
    const { position, lost, bans } = this
    if (position.tilesLeft === 0) return 'won'
    if (lost.has(position.key, position.tilesLeft)) return 'lost'
    const bansBefore = bans.count
    const outcome = this.tryMoves(depth)
    bans.liftTo(bansBefore)
    if (outcome === 'lost') {
      lost.add(position.key, position.tilesLeft)
      this.priorities.noteDeadEnd()
      this.patience--
    }
    return outcome
  }

  private tryMoves(depth: number): Outcome {
    const { position, budget, bans } = this
    this.choicesByDepth[depth] ??= new Choices(position, bans, this.priorities, budget)
    const choices = this.choicesByDepth[depth]
    const testInterval = WORK_BEFORE_TEST * position.tilesLeft
    let testAt = budget.spent + testInterval
    choices.begin()
    for (let choice = choices.next(); choice !== NO_CHOICE; choice = choices.next()) {
      if (budget.stopped || this.patience <= 0) return 'open'
      const a = firstOf(choice)
      const b = secondOf(choice)
      if (bans.has(a, b)) continue
      budget.spend(MOVE_WORK + position.key.length)
      position.play(a, b)
      const outcome = this.visit(depth + 1)
      if (outcome === 'won') return outcome
      position.undo()
      if (outcome === 'open') return outcome
      if (choices.isExhausted) break
      const isBanned = position.isLoose(a) && position.isLoose(b)
      if (isBanned) bans.add(a, b)
      if (budget.spent < testAt) continue
      if (this.deadlock.provesLost()) return 'lost'
      // Only more bans could change the test's answer.
      testAt = isBanned ? budget.spent + testInterval : Number.POSITIVE_INFINITY
    }
    // A stop may have cut the list of moves short.
    return budget.stopped ? 'open' : 'lost'
  }
}
