import type { Draft, Spot } from './draft.ts'

/** Each step back holds a whole table of rows, though not their text. */
const MOST_STEPS = 500

interface Step {
  readonly draft: Draft
  /** Where the change that led from or to this draft was made. */
  readonly spot: Spot | null
}

export interface History {
  readonly draft: Draft
  readonly past: readonly Step[]
  readonly future: readonly Step[]
  /** The field that the last change was typed in. More typing there is part of the same step. */
  readonly typingIn: string | null
}

export interface Change {
  readonly spot?: Spot
  readonly typingIn?: string
}

export function historyOf(draft: Draft): History {
  return { draft, past: [], future: [], typingIn: null }
}

export function changed(history: History, draft: Draft, { spot, typingIn }: Change = {}): History {
  const step = { draft: history.draft, spot: spot ?? null }
  const past = typingIn === history.typingIn ? history.past : [...history.past, step].slice(-MOST_STEPS)
  return { draft, past, future: [], typingIn: typingIn ?? null }
}

/** Every step that built on the words stamped `old` now builds on those stamped `base`. */
export function rebased(history: History, old: string, base: string): History {
  const move = <Holder extends { readonly draft: Draft }>(holder: Holder): Holder =>
    holder.draft.base === old ? { ...holder, draft: { ...holder.draft, base } } : holder
  return { ...move(history), past: history.past.map(move), future: history.future.map(move) }
}

export function undone(history: History): History {
  const { draft, past, future } = history
  const step = past.at(-1)
  if (!step) return history
  return { ...historyOf(step.draft), past: past.slice(0, -1), future: [...future, { ...step, draft }] }
}

export function redone(history: History): History {
  const { draft, past, future } = history
  const step = future.at(-1)
  if (!step) return history
  return { ...historyOf(step.draft), past: [...past, { ...step, draft }], future: future.slice(0, -1) }
}
