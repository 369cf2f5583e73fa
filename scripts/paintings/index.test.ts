import { describe, expect, it } from 'vitest'
import { DRAWING_NAMES } from '../../src/modes/relax/named-shape.ts'
import { LEAVES, paintings } from './index.ts'
import { boardNames } from './plugin.ts'

const BOARD_NAMES = boardNames()
const PAINTINGS = paintings(BOARD_NAMES)

describe('the album', () => {
  it('has a painting for every Journey board and Relax drawing, and for nothing else', () => {
    const shapes = new Set([...Object.keys(BOARD_NAMES), ...DRAWING_NAMES])
    expect(Object.keys(PAINTINGS).sort()).toEqual([...shapes].sort())
  })

  it('names a painting itself only where no board does', () => {
    const named = Object.keys(LEAVES).filter((slug) => LEAVES[slug]!.name)
    expect(named.sort()).toEqual(DRAWING_NAMES.filter((slug) => !BOARD_NAMES[slug]).sort())
  })

  it.each(Object.keys(PAINTINGS))('paints %s with no mark gone astray', (slug) => {
    expect(PAINTINGS[slug]!.src.match(/NaN|undefined|Infinity/)?.[0]).toBeUndefined()
  })
})
