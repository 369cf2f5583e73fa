import { bud } from './bud.ts'
import { current } from './current.ts'
import { firecracker } from './firecracker.ts'
import { firefly } from './firefly.ts'
import { gate, key } from './gate.ts'
import { harvest } from './harvest.ts'
import { ice } from './ice.ts'
import { lantern } from './lantern.ts'
import type { Mechanic } from './mechanic.ts'
import { rabbit } from './rabbit.ts'
import { stream } from './stream.ts'
import { swallow } from './swallow.ts'

/** In the order in which they act. */
export const MECHANICS = [
  bud,
  swallow,
  stream,
  current,
  firefly,
  ice,
  firecracker,
  gate,
  key,
  rabbit,
  harvest,
  lantern,
] as const

export type MarkName = (typeof MECHANICS)[number]['name']

export function mechanicNamed(name: string): Mechanic<MarkName> | undefined {
  return MECHANICS.find((each) => each.name === name)
}
