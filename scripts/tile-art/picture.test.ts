import { Resvg } from '@resvg/resvg-wasm'
import { describe, expect, test } from 'vitest'
import { LANGUAGES } from '../../src/web/i18n/phrase.ts'
import { KINDS_PER_SET } from '../../src/web/tiles/face.ts'
import { iconPicture, toDataUrl } from './picture.ts'
import { RECIPES } from './plugin.ts'

const SIZE = 32
const IVORY_GREY = 245
const PIXELS = Array.from({ length: SIZE * SIZE }, (_, pixel) => pixel)

interface Thumbnail {
  readonly icon: string
  readonly covered: readonly boolean[]
  /** Brightness from 0 to 255, drawn on a tile. */
  readonly grey: readonly number[]
}

function thumbnail(icon: string, svg: string): Thumbnail {
  const { pixels } = new Resvg(svg, { fitTo: { mode: 'width', value: SIZE } }).render()
  const channel = (pixel: number, offset: number): number => pixels[pixel * 4 + offset]!
  // The renderer's colours are already multiplied by their opacity.
  const grey = PIXELS.map(
    (p) =>
      0.21 * channel(p, 0) +
      0.72 * channel(p, 1) +
      0.07 * channel(p, 2) +
      IVORY_GREY * (1 - channel(p, 3) / 255),
  )
  return { icon, covered: PIXELS.map((pixel) => channel(pixel, 3) > 0), grey }
}

function shareOfPixels(holds: (pixel: number) => boolean): number {
  return PIXELS.filter(holds).length / PIXELS.length
}

function extent(positions: readonly number[]): number {
  return Math.max(...positions) - Math.min(...positions) + 1
}

describe.each(Object.entries(RECIPES))('the %s set', (_, { collection, kinds }) => {
  const thumbnails = kinds.map((kind) => thumbnail(kind.icon, iconPicture(collection, kind)))

  test.each(LANGUAGES.map((language, position) => ({ language, position })))(
    'has a full set of different names in $language',
    ({ position }) => {
      expect(kinds).toHaveLength(KINDS_PER_SET)
      expect(new Set(kinds.map(({ name }) => name[position])).size).toBe(KINDS_PER_SET)
    },
  )

  test('has no padding', () => {
    for (const { icon, covered } of thumbnails) {
      const drawn = PIXELS.filter((pixel) => covered[pixel])
      const width = extent(drawn.map((pixel) => pixel % SIZE))
      const height = extent(drawn.map((pixel) => Math.floor(pixel / SIZE)))
      expect(Math.max(width, height), icon).toBeGreaterThanOrEqual(SIZE - 1)
    }
  })

  test('has nothing that fades on ivory', () => {
    for (const { icon, grey } of thumbnails) {
      expect(
        shareOfPixels((pixel) => IVORY_GREY - grey[pixel]! > 40),
        icon,
      ).toBeGreaterThan(0.2)
    }
  })

  test('has no two kinds alike in greyscale at 32 px', () => {
    for (const [index, a] of thumbnails.entries()) {
      for (const b of thumbnails.slice(index + 1)) {
        const different = shareOfPixels((pixel) => Math.abs(a.grey[pixel]! - b.grey[pixel]!) > 30)
        expect(different, `${a.icon} and ${b.icon}`).toBeGreaterThan(0.25)
      }
    }
  })
})

test('an unknown icon fails the build by name', () => {
  const kind = { icon: 'qilin', name: ['Qilin', '麒麟', '麒麟'] } as const
  expect(() => iconPicture('fluent-emoji-flat', kind)).toThrow('"qilin"')
})

test('a data URL keeps colours and percentages', async () => {
  const response = await fetch(toDataUrl('<svg fill="#fff" width="50%"/>'))
  expect(await response.text()).toBe(`<svg fill='#fff' width='50%'/>`)
})
