import type { GenericSchema } from 'valibot'
import type { Board, Pair } from '../rules/board.ts'
import type { Slide } from '../rules/slide.ts'
import { type GameState, POINT_A_PAIR, type Position, type Rules } from './state.ts'

/** The plain values that name one board of a mode. They are saved as they are. */
export interface Stage {
  readonly mode: string
  readonly level?: number
}

/** All that a mode is, apart from its look: data for the one reducer. */
export interface Mode<S extends Stage = Stage> {
  readonly id: S['mode']
  /** Its place in every list of modes. */
  readonly order: number
  /** The version of this mode's saves. Raising it leaves the other modes' readable by older releases. */
  readonly saveVersion: number
  /** The version in which a game without marks is saved, where an earlier one holds all of it. */
  plainSaveVersion?(stage: S): number
  /** Checks a saved stage, of this version or an earlier one. */
  readonly schema: GenericSchema<unknown, S>
  /** The rules of a game that begins at this stage. */
  rules(stage: S): Rules
  deal(stage: S, seed: string): { readonly board: Board; readonly solution: readonly Pair[] | null }
  /** The stage that the query of a link to its page names. `get` gives a parameter, or `null` for none. */
  readLink?(get: (name: string) => string | null, freshSeed: string): S
  /** Its links name boards too, but are read by code that is fetched: see `modes/links.ts`. */
  readonly hasLinks?: true
  /** The level that a player has reached by winning this board. It is kept under the mode's id. */
  leadsTo?(stage: S): number | null
  /** The level that follows in the same game, with score and allowances carried over. */
  next?(stage: S): S | null
  /** Where a restart begins, if not at this stage. */
  first?(stage: S): S
  /** Names what the player opened, such as a day or a list, so that opening it again takes up its unfinished game. */
  keyOf?(stage: S): string
  /** A key always stands for the same deal, so tries at it are counted and help stays with it. */
  readonly countsTries?: true
  /** Whether the board begins paused, behind a word about what is new in it. */
  introduced?(stage: S): boolean
  /** Whether a cleared board is won, if clearing is not enough. */
  isWon?(stage: S, state: GameState): boolean
  /** Whether choosing these two tiles of different kinds is a wrong answer, and not just a change of mind. */
  isWrongAnswer?(stage: S, position: Position, pair: Pair): boolean
  /** Under which key of the records a cleared board counts, and with how many stars. The key begins `<id>/`. */
  credit?(
    stage: S,
    state: GameState,
    wasHelped: boolean,
  ): { readonly key: string; readonly stars: number } | null
  /** A later clear replaces no earlier one, however fast it is. */
  readonly firstClearCounts?: true
  /** How the command reports the number of clears in a backup: its field in JSON, and what one is called. */
  readonly clearsReported?: readonly [field: string, noun: string]
  /** The hero board on which a game that ends here is entered. */
  heroBoard?(stage: S): string
  /** A player may choose to do without its clock. */
  readonly clockIsOptional?: true
  /** It offers a rewind, the solution and the light. */
  readonly givesAdvice?: true
  /** To show which tiles are of one kind would give its answers away. */
  readonly hidesKinds?: true
  /** Its board is another game without its stage, so it is not sent to a friend. */
  readonly needsItsStage?: true
}

/** The modes by id, in their order. */
export type Modes = ReadonlyMap<string, Mode>

/** The clear that counts for one key. `id` is the run's, `ms` its play time, `date` milliseconds since 1970. */
export interface Clear {
  readonly id: string
  readonly ms: number
  readonly stars: number
  readonly date: number
  /** Which try at its deal it was, if not the first. */
  readonly tries?: number
  /** The player had turned the clock off. */
  readonly noClock?: true
}

export function levelOf({ level = 1 }: Stage): number {
  return level
}

/** A stage that carries its own rules and board, so a save needs nothing from the catalogue it came from. */
export interface FixedBoard {
  readonly rules: Rules
  readonly board: Board
  readonly solution: readonly Pair[] | null
}

export const fixedBoard: Pick<Mode<FixedBoard & Stage>, 'rules' | 'deal'> = {
  rules: ({ rules }) => rules,
  deal: (stage) => stage,
}

export function relaxedRules(slide: Slide): Rules {
  return { slide, clock: null, hints: null, shuffles: null, undo: true, scoring: POINT_A_PAIR, startScore: 0 }
}
