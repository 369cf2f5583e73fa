import { type Save, saveFormat, sequelFormat, sequelOf, stampOf, withSequel } from '../../formats/save.ts'
import { decode, encode } from '../../formats/versioned.ts'
import type { Mode } from '../../game/mode.ts'
import type { Run } from '../../game/run.ts'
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
export class SaveSlot {
  readonly #texts: Texts
  readonly #key: string
  readonly #head: Stored<Save | null>
  /** What this tab last wrote, and the whole save which that continues. */
  #written: { readonly head: Save; readonly save: Save } | null = null

  constructor(texts: Texts, key: string, mode: Mode) {
    this.#texts = texts
    this.#key = key
    this.#head = new Stored<Save | null>(texts, key, saveFormat(mode), null)
  }

  get value(): Save | null {
    const head = this.#head.value
    if (head === this.#written?.head) return this.#written.save
    return head && isRunning(head.run.game.state) ? this.#withSequels(head) : head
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
