import { inspect } from 'node:util'
import { Script } from 'node:vm'
import { LianliankanError } from '../../rules/error.ts'
import { pick, type Random, seededRandom } from '../../solver/random.ts'

/** Gives a slightly wrong copy of `input`. */
export type Mutation<T> = (input: T, random: Random) => T

/** Only catches hangs: speed is the benchmarks' business. */
const HANG_MS = 30_000

const ODD_BYTES = [0, 1, 0x0a, 0x0d, 0x22, 0x7f, 0x80, 0xfe, 0xff]
const ODD_TEXTS = [
  ...'\0\t\n\r "\',;:=#.-<>&[]{}\\%，；山\u2028\u202e\ufeff\u0301😀',
  ...['\ud800', ' - ', '0', '-1', '1e999', '99999999999', '__proto__', 'constructor', '&#x110000;', 'LLK'],
]
const ODD_VALUES = [
  ...[null, true, -1, 0, 1, 2, 0.5, 31, 900, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308],
  ...['', 'constructor', '__proto__', '2026-02-31', 'x'.repeat(2000), [], [[]], [0, 0], {}],
]

/** Cuts short, or replaces, drops or repeats a stretch. */
function mutateList<T>(items: readonly T[], random: Random, odd: () => T): T[] {
  const at = random(items.length + 1)
  const length = 1 + random(pick([1, 4, 40], random))
  const copied = items.slice(random(items.length + 1)).slice(0, length)
  const edits = [
    () => items.slice(0, at),
    () => items.toSpliced(at, length),
    () => items.toSpliced(at, 0, odd()),
    () => items.toSpliced(at, 1, odd()),
    () => items.toSpliced(at, length, ...copied),
    () =>
      items.toSpliced(
        at,
        0,
        ...Array<T[]>(pick([1, 1, 50], random))
          .fill(copied)
          .flat(),
      ),
  ]
  return pick(edits, random)() as T[]
}

export const mutateBytes: Mutation<Uint8Array> = (bytes, random) =>
  Uint8Array.from(mutateList([...bytes], random, () => (random(2) ? pick(ODD_BYTES, random) : random(256))))

export const mutateText: Mutation<string> = (text, random) =>
  mutateList([...text], random, () => pick(ODD_TEXTS, random)).join('')

function mutateValue(value: unknown, random: Random): unknown {
  if (typeof value === 'number' && random(2)) return value + pick([-2, -1, 1, 2], random)
  if (typeof value === 'string' && random(2)) return mutateText(value, random)
  const entries = typeof value === 'object' && value ? Object.entries(value) : []
  if (entries.length === 0 || random(16) === 0) return pick(ODD_VALUES, random)
  const at = random(entries.length)
  const [key, part] = entries[at]!
  const changed =
    random(8) > 0
      ? entries.with(at, [key, mutateValue(part, random)])
      : mutateList(entries, random, (): [string, unknown] => [pick(ODD_TEXTS, random), part])
  return Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed)
}

/** Keeps the text JSON, so that the damage reaches the checks behind the syntax. */
export const mutateJson: Mutation<string> = (text, random) =>
  JSON.stringify(mutateValue(JSON.parse(text), random))

interface Fuzzing<T> {
  /** Each must be accepted as it is. */
  readonly samples: readonly T[]
  readonly mutate: Mutation<T>
  readonly parse: (input: T) => unknown
  readonly runs?: number
}

/** A test's own time limit cannot interrupt an endless loop, but a script's can. */
const CALL = new Script('work()')
/** That limit starts a thread, which costs more than most runs do, so this many share one. */
const BATCH = 20

/** Feeds `parse` mutated samples, the same ones every time. Fails on a hang and on any error without a code. */
export async function fuzz<T>({ samples, mutate, parse, runs = 1000 }: Fuzzing<T>): Promise<void> {
  for (const sample of samples) await parse(sample)
  const random = seededRandom('fuzz')
  const inputs: T[] = []
  let refused = 0

  function failure(run: number, cause: unknown): Error {
    return new Error(`Run ${run} fails on ${inspect(inputs[run], { maxArrayLength: 2000 })}`, { cause })
  }

  async function runNext(): Promise<void> {
    const run = inputs.length
    let input: T = samples[run % samples.length]!
    for (let edits = pick([1, 1, 2, 4], random); edits > 0; edits--) input = mutate(input, random)
    inputs.push(input)
    try {
      await parse(input)
    } catch (cause) {
      if (!(cause instanceof LianliankanError)) throw failure(run, cause)
      refused++
    }
  }

  const context = { work: () => Array.from({ length: Math.min(BATCH, runs - inputs.length) }, runNext) }
  function startBatch(): Promise<void>[] {
    try {
      return CALL.runInNewContext(context, { timeout: HANG_MS })
    } catch (cause) {
      throw failure(inputs.length - 1, cause)
    }
  }

  while (inputs.length < runs) await Promise.all(startBatch())
  if (refused === 0) throw new Error('Nothing was refused, so the mutations test nothing.')
}
