import { type Save, saveFormat, sequelFormat, sequelOf, stampOf, withSequel } from '../../formats/save.ts'
import { decode, encode } from '../../formats/versioned.ts'
import { MODE_IDS, type ModeId } from '../../game/modes/stage.ts'
import { rankOf } from '../../game/records.ts'
import { hasEnded, type Run } from '../../game/run.ts'
import { isRunning } from '../../game/state.ts'
import { records } from './records.ts'
import { readTexts, reportTrouble, writeText } from './shelf.ts'
import { Stored } from './store.ts'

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
class SaveSlot {
  readonly #key: string
  readonly #head: Stored<Save>
  /** What this tab last wrote, and the whole save which that continues. */
  #written: { readonly head: Save; readonly save: Save } | null = null

  constructor(key: string) {
    this.#key = key
    this.#head = new Stored(key, saveFormat)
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
      void writeText(`${this.#key}+${index}`, encode(sequelFormat, sequel), isSlight)
      this.#written = { head: last.head, save }
      return
    }
    this.#written = save && { head: save, save }
    this.#head.update(() => save, isSlight)
    for (let index = 0; this.#head.isWritable && this.#sequelText(index); index++)
      void writeText(`${this.#key}+${index}`, null)
  }

  #sequelText(index: number): string | null {
    return readTexts(`${this.#key}+${index}`)[0] ?? null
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
      reportTrouble('damaged')
    }
    return save
  }
}

/** One saved game for each mode, so that trying another mode costs nothing. */
const slots = new Map<string, SaveSlot>(MODE_IDS.map((mode) => [mode, new SaveSlot(`game.${mode}`)]))

export function savedRun(mode: string): Run | null {
  return slots.get(mode)?.value?.run ?? null
}

/** Whether another tab has saved over, or discarded, the run that this one saved last. */
export function isTaken(saved: Run): boolean {
  return !slots.get(saved.stage.mode)?.holds(saved)
}

export function allSaves(): Save[] {
  return [...slots.values()].flatMap((slot) => slot.value ?? [])
}

/** The latest unfinished game, unless the very latest ended on a hero board, where it may wait for a name. */
export function runToContinue(): Run | null {
  const latestFirst = allSaves().sort((a, b) => b.savedAt - a.savedAt)
  return (
    latestFirst.find(({ run }, age) => !hasEnded(run) || (age === 0 && rankOf(records.value, run)))?.run ??
    null
  )
}

export function putSave(save: Save): void {
  slots.get(save.run.stage.mode)?.write(save)
}

export function saveRun(run: Run): void {
  putSave({ run, savedAt: Date.now() })
}

export function discardRun(mode: ModeId): void {
  slots.get(mode)?.write(null)
}
