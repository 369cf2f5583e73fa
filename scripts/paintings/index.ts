import type { Phrase } from '../../src/formats/phrase.ts'
import { AUTUMN } from './autumn.ts'
import { mount } from './brush.ts'
import type { Leaves } from './leaf.ts'
import { RELAX } from './relax.ts'
import { SPRING } from './spring.ts'
import { SUMMER } from './summer.ts'
import { WINTER } from './winter.ts'

export const LEAVES: Leaves = { ...SPRING, ...SUMMER, ...AUTUMN, ...WINTER, ...RELAX }

export interface Painting {
  readonly name: Phrase
  readonly line: Phrase
  readonly src: string
}

/** Each is painted when its `src` is first read. */
export function paintings(boardNames: Readonly<Record<string, Phrase>>): Record<string, Painting> {
  return Object.fromEntries(
    Object.entries(LEAVES).map(([slug, { name = boardNames[slug]!, line, paint }]) => {
      let src: string | undefined
      const painting: Painting = {
        name,
        line,
        get src() {
          src ??= mount(paint())
          return src
        },
      }
      return [slug, painting]
    }),
  )
}
