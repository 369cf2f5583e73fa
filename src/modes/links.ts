import type { Mode, Stage } from '../game/mode.ts'
import { readRelaxLink } from './relax/stages.ts'
import { readVersusBoard } from './versus/link.ts'

/** `null` if the query names no board after all. */
type Reader = (get: (name: string) => string | null, freshSeed: string) => Stage | null

/** Those of the modes that `hasLinks`. They deal as they read, which is too much for the page's first download. */
const READERS: Readonly<Record<string, Reader>> = { relax: readRelaxLink, versus: readVersusBoard }

export function linkReaderOf(mode: Mode): Reader | undefined {
  return mode.readLink ?? READERS[mode.id]
}
