import type { ComponentType } from 'preact'
import type { Opened } from '../../formats/open.ts'
import type { Phrase } from '../../formats/phrase.ts'
import type { Stage } from '../../game/mode.ts'
import type { Run } from '../../game/run.ts'
import type { GameState } from '../../game/state.ts'
import type { Board } from '../../rules/board.ts'
import type { Fit } from '../board/layout.ts'
import type { StoneLooks } from '../board/marks/stone-looks.ts'
import type { FaceOf } from '../board/tiles.ts'
import type { Store } from '../storage/store.ts'

export interface PartProps<S extends Stage = Stage> {
  readonly run: Run
  readonly stage: S
}

export interface OpenedProps<Type extends Opened['type'] = Opened['type']> {
  readonly opened: Extract<Opened, { type: Type }>
  /** The file or text that it came from. */
  readonly input: File | string
  /** Returns to the Open page. */
  readonly onBack: () => void
}

export type Openers = { readonly [Type in Opened['type']]?: ComponentType<OpenedProps<Type>> }

/** What a mode has in store for a player who has no game under way. */
export interface UpNext<S extends Stage = Stage> {
  readonly details: readonly Phrase[]
  /** The board, which may have to be fetched. Without one, the way leads to `path`. */
  stage?(): S | Promise<S | undefined>
  /** An address, if not that of the mode's page. */
  readonly path?: string
}

/** An unfinished game that a mode keeps outside the player's saves. */
export interface KeptGame {
  readonly id: string
  readonly mode: string
  readonly name: string
  readonly progress: string
  readonly board: Board
  resume(): void
  end(): void
}

/** All that a mode is on the page. It comes with the first board, so its components are `lazyFrom` other files. */
export interface ModeView<S extends Stage = Stage> {
  /** The build puts these in the brush fonts. */
  readonly lettering: { readonly title: Phrase }
  /** Its screens, by the first part of their address. The one named after the mode is its page. */
  readonly routes?: Readonly<Record<string, ComponentType>>
  /** The address of its page, if the mode's own leads straight into play. */
  readonly page?: string
  /** The mode behind whose door it lies, as a tab of that one's page and in its scene. */
  readonly door?: string
  /** It shows neither time nor score, and never offers to end a game. */
  readonly isCalm?: true
  /** The screens that take the Open page's place for the kinds of file that are this mode's. */
  readonly opens?: Openers
  /** Its section of How to Play. */
  readonly Help: ComponentType
  /** Called once, before the first screen is shown. */
  onLoad?(): void
  /** Whether its door wears a dot. */
  isWaiting?(store: Store): boolean
  /** The latest first. They are offered after the player's saves. */
  keptGames?(store: Store): readonly KeptGame[]
  /** Drops what the mode keeps for a player outside their store. */
  onDeleted?(store: Store): void
  /** What Play on the home screen offers to a player who played this mode last. */
  upNext?(store: Store): UpNext<S> | null
  /** A newcomer's first game is of this mode, and teaches the rule. */
  readonly teaches?: true
  /** Its hero boards with their names, and the one that this player would look at first. */
  readonly heroBoards?: {
    readonly all: readonly (readonly [key: string, name: Phrase])[]
    usual?(store: Store): string
  }
  /** What its clears are called in a backup's summary. */
  readonly clearsName?: Phrase

  /** What tells this board from the mode's others. */
  details(stage: S): readonly Phrase[]
  /** The details cut down to what a phone's status line has room for. */
  brief?(stage: S): Phrase
  /** What the tiles show, if not the player's pictures. */
  faces?(stage: S): FaceOf
  fit?(stage: S): Fit
  /** What the stones stand for, if not rocks. */
  stones?(stage: S): Promise<StoneLooks | undefined>
  /** The solar term of the scenery. */
  term?(stage: S): number
  /** What to say of a pair whose way is blocked, if not the usual. */
  readonly blocked?: Phrase
  /** Keeps what the mode learns from a board, once, at the moment that it finishes. */
  onFinished?(store: Store, stage: S, state: GameState): void

  /** The body of the dialog before the board begins, for a mode that is `introduced`. */
  readonly Intro?: ComponentType<PartProps<S>>
  /** In the status line, throughout play. */
  readonly Banner?: ComponentType<PartProps<S>>
  /** In the pause menu. */
  readonly Paused?: ComponentType<PartProps<S>>
  /** In the dialog of a cleared board that ends its game. It includes the button for what comes next. */
  readonly Outcome?: ComponentType<PartProps<S>>
  /** The whole dialog of a cleared board, for a mode that makes more of it than an `Outcome` can. */
  readonly Cleared?: ComponentType<PartProps<S>>
  /** In the game-over dialog, after the cause. */
  readonly Defeat?: ComponentType<PartProps<S>>
  /** In the dialog that says that the board can no longer be won. */
  readonly Lost?: ComponentType<PartProps<S>>
  /** In the dialog of a cleared board of any mode. */
  readonly AfterAnyClear?: ComponentType<PartProps>
}

/** By the ids of their modes, in order. */
export type ModeViews = ReadonlyMap<string, ModeView>
