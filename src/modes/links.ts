import type { Mode } from '../game/mode.ts'
import { readRelaxLink } from './relax/stages.ts'

/** Those of the modes that `hasLinks`. They deal as they read, which is too much for the page's first download. */
const READERS: Readonly<Record<string, Mode['readLink']>> = { relax: readRelaxLink }

export function linkReaderOf(mode: Mode): Mode['readLink'] {
  return mode.readLink ?? READERS[mode.id]
}
