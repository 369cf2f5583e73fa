import jsQR from 'jsqr'
import { expect, test } from 'vitest'
import { listToCode } from '../../../../formats/words/list-code.ts'
import { builtInLists } from '../../../../modes/words/lists.ts'
import { qrOf } from './qr.ts'

const SCALE = 3

/** Paints the path that the page draws, and reads it with another library. */
function scan({ size, path }) {
  const width = size * SCALE
  const pixels = new Uint8ClampedArray(width * width * 4).fill(255)
  for (const run of path.matchAll(/M(\d+) (\d+)h(\d+)/g)) {
    const [x, y, length] = run.slice(1).map((figure) => figure * SCALE)
    for (let row = y; row < y + SCALE; row++)
      pixels.fill(0, (row * width + x) * 4, (row * width + x + length) * 4)
  }
  return jsQR(pixels, width, width)?.data
}

function linkOf(count) {
  const entries = builtInLists('en')[0].entries.slice(0, count)
  const edition = {
    of: 'k3j9x0q2mz',
    number: 1_900_000_000,
    past: ['1x9k2jq7a'],
    firstId: 'handed-9q8w7e6r5',
  }
  return `https://school.example/Games/#/open/${listToCode({ name: '第三课', entries, edition })}`
}

test.each([4, 80])('the QR code of %i words reads as their link', (count) => {
  expect(scan(qrOf(linkOf(count)))).toBe(linkOf(count))
})

test('a link that would be too fine to scan has none', () => {
  expect(qrOf(linkOf(200))).toBeNull()
})
