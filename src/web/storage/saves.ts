import {
  anySaveFormat,
  MOST_GAMES,
  type Save,
  saveFormat,
  sequelFormat,
  sequelOf,
  stampOf,
  withSequel,
} from '../../formats/save.ts'
import { decode, encode, type Format } from '../../formats/versioned.ts'
import type { Modes } from '../../game/mode.ts'
import { hasBegun, hasEnded, type Run } from '../../game/run.ts'
import { isRunning } from '../../game/state.ts'
import { Stored } from './stored.ts'
import type { Texts } from './texts.ts'

/** A game is written whole while it has fewer actions than this, and then in sequels of so many. */
const SHORT_LOG = 100
const SEQUEL_LENGTH = 50

/** Whether `next` is the same long game, still running, with one action more at most. */
function runsOn({ run }: Save, { run: next }: Save): boolean {
  const added = next.game.log.length - run.game.log.length
  const isSame = next.id === run.id && next.game.start === run.game.start && (added === 0 || added === 1)
  return isSame && run.game.log.length >= SHORT_LOG && isRunning(run.game.state) && isRunning(next.game.state)
}

/** If the browser is killed while the player thinks, the clock may go back by this much. */
const SLIGHT_MS = 5000

function hasOnlyTicked(before: Run, { game, solution }: Run): boolean {
  const stretch = ({ state }: Run['game']): number => Math.floor(state.at / SLIGHT_MS)
  const isSame = game.log === before.game.log && solution === before.solution && isRunning(game.state)
  return isSame && stretch(game) === stretch(before.game)
}

/** One saved game. It is written whole whenever it stops running, so only a crash leaves sequels to read. */
class Slot {
  readonly #texts: Texts
  readonly #key: string
  readonly #head: Stored<Save | null>
  /** What this tab last wrote, and the whole save which that continues. */
  #written: { readonly head: Save; readonly save: Save } | null = null

  constructor(texts: Texts, key: string, format: Format<Save>) {
    this.#texts = texts
    this.#key = key
    this.#head = new Stored<Save | null>(texts, key, format, null)
  }

  get value(): Save | null {
    const head = this.#head.value
    if (head === this.#written?.head) return this.#written.save
    return head && isRunning(head.run.game.state) ? this.#withSequels(head) : head
  }

  /** The id of the run that lies here at this instant. */
  get id(): string | undefined {
    return this.#head.latest()?.run.id
  }

  /** Nothing here would be missed. */
  get isFree(): boolean {
    const save = this.#head.latest()
    return this.#head.isWritable && (!save || hasEnded(save.run))
  }

  get isKept(): boolean {
    return this.#head.isWritable && this.#texts.isKept(this.#key)
  }

  /** Whether this tab was the last to write here, and wrote this. */
  holds(run: Run): boolean {
    return this.#written?.save.run === run && this.#written.head === this.#head.latest()
  }

  write(save: Save | null): void {
    const last = this.#written
    const isSlight = save !== null && last !== null && hasOnlyTicked(last.save.run, save.run)
    if (save && last && runsOn(last.save, save) && this.holds(last.save.run) && this.#head.isWritable) {
      const base = last.head.run.game.log.length
      const index = Math.floor(Math.max(0, save.run.game.log.length - base - 1) / SEQUEL_LENGTH)
      const sequel = sequelOf(last.head, save, base + index * SEQUEL_LENGTH)
      void this.#texts.write(`${this.#key}+${index}`, encode(sequelFormat, sequel), isSlight)
      this.#written = { head: last.head, save }
      return
    }
    this.#written = save && { head: save, save }
    this.#head.update(() => save, isSlight)
    for (let index = 0; this.#head.isWritable && this.#sequelText(index); index++)
      void this.#texts.write(`${this.#key}+${index}`, null)
  }

  #sequelText(index: number): string | null {
    return this.#texts.read(`${this.#key}+${index}`)[0] ?? null
  }

  #withSequels(head: Save): Save {
    let save = head
    try {
      for (let index = 0; this.#sequelText(index); index++) {
        const sequel = decode(sequelFormat, this.#sequelText(index)!)
        if (sequel.of !== stampOf(head) || sequel.from !== save.run.game.log.length) break
        save = withSequel(save, sequel)
      }
    } catch {
      this.#texts.report('damaged')
    }
    return save
  }
}

/** Two more than can be needed, for a game on its way from one slot to another. */
const WAITING_SLOTS = MOST_GAMES + 2

/**
 * A player's saved games. The one of each mode that was opened last lies in that mode's slot, where every
 * release looks for it, and the others wait in numbered slots.
 */
export class Saves {
  readonly #ofMode: ReadonlyMap<string, Slot>
  readonly #waiting: readonly Slot[]
  readonly #slots: readonly Slot[]
  /** Where this tab last wrote each run. */
  readonly #written = new Map<string, Slot>()
  /** What is played now must count as the latest, whatever the clocks of this and other devices say. */
  #earliest = 0

  constructor(texts: Texts, modes: Modes, prefix: string) {
    this.#ofMode = new Map(
      [...modes].map(([id, mode]) => [id, new Slot(texts, `${prefix}game.${id}`, saveFormat(mode))]),
    )
    this.#waiting = Array.from(
      { length: WAITING_SLOTS },
      (_, at) => new Slot(texts, `${prefix}waiting.${at}`, anySaveFormat(modes)),
    )
    this.#slots = [...this.#ofMode.values(), ...this.#waiting]
  }

  /** The latest first. A crash may have left a game in two slots, and it is listed once. */
  get all(): Save[] {
    return this.#slots
      .flatMap((slot) => slot.value ?? [])
      .sort((a, b) => b.savedAt - a.savedAt)
      .filter((save, at, all) => all.findIndex(({ run }) => run.id === save.run.id) === at)
  }

  save(run: Run, savedAt: number = Math.max(Date.now(), this.#earliest)): void {
    const last = this.#written.get(run.id)
    const own = this.#ofMode.get(run.mode.id)!
    const slot =
      (last?.id === run.id ? last : this.#slots.find(({ id }) => id === run.id)) ??
      [own, ...this.#waiting].find(({ isFree }) => isFree) ??
      own
    slot.write({ run, savedAt })
    this.#written.set(run.id, slot)
  }

  /** False once another tab has saved over, moved or discarded the run that this one saved last. */
  holds(run: Run): boolean {
    return this.#written.get(run.id)?.holds(run) === true
  }

  discard({ id }: Run, except?: Slot): void {
    for (const slot of this.#slots) if (slot !== except && slot.id === id) slot.write(null)
  }

  /** Gives the run its mode's slot, provided that the game which lies there can be kept elsewhere. */
  bringForward(run: Run): void {
    const own = this.#ofMode.get(run.mode.id)!
    this.#earliest = Math.max(0, ...this.all.map(({ savedAt }) => savedAt + 1))
    const other = own.id === run.id || own.isFree ? null : own.value
    if (other && hasBegun(other.run))
      this.#move(
        other,
        this.#waiting.find(({ isFree }) => isFree),
      )
    else if (other) own.write(null)
    if (own.id === run.id) this.discard(run, own)
    else if (own.isFree) this.#move({ run, savedAt: this.#earliest }, own)
  }

  /** A game leaves its old slot only once it is safe in the new one. */
  #move(save: Save, to: Slot | undefined): void {
    to?.write(save)
    if (to?.isKept) this.discard(save.run, to)
    else to?.write(null)
  }
}
