import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MODES } from '../../modes/modes.ts'
import { openText } from '../open.ts'

const table = (write: (a: number, b: number) => string): string =>
  Array.from({ length: 25 }, (_, at) => write(2 + Math.floor(at / 5), 2 + (at % 5))).join('\n')

test.each([
  ['A B\nB A', 'board'],
  ['cat,dog\ndog,cat', 'board'],
  ['猫\t\t狗\n狗\t#\t猫', 'board'],
  ['A B\nB', 'ragged-row'],
  ['cat dog fox\nfox dog', 'ragged-row'],
  ['# 猫 狗\n. 狗 猫\n鱼 鱼', 'ragged-row'],
  ['A B\nC D', 'odd-kind'],
  ['猫 狗\n狗 鱼', 'odd-kind'],
  ['cat,dog,fox\nfox,dog,cta', 'odd-kind'],
  ['🐱 🐶\n🐭 🐹', 'odd-kind'],
  ['cat dog\ndog cat\n'.repeat(16), 'board-too-large'],
  ['', 'empty-board'],
  ['山 mountain', 'words'],
  ['山 mountain\n水 water', 'words'],
  ['他 tā\n她 tā\n它 tā', 'words'],
  ['他,tā\n她,tā', 'words'],
  ['山,mountain\n山,mountain\n水,water', 'words'],
  ['A,a\nB,b', 'words'],
  ['🐱 cat\n🐶 dog', 'words'],
  ['猫 the cat\n狗 the dog', 'words'],
  ['Front,Back\nBack,Front', 'words'],
  ['1,n.,cat,猫\n1,n.,dog,狗\n1,n.,fox,狐', 'words'],
  [table((a, b) => `${a} × ${b} = ${a * b}`), 'words'],
  [table((a, b) => `${a}×${b} ${a * b}`), 'words'],
  ['山,mountain\n'.repeat(20_001), 'too-many-rows'],
])('tells case %# apart', async (text, expected) => {
  expect(
    await openText(MODES, text).then(
      ({ type }) => type,
      ({ code }) => code,
    ),
  ).toBe(expected)
})

test('a board with one slip is refused as a board', async () => {
  const kinds = ['cat', 'dog', 'fox', '猫', '狗', '鱼', 'owl', 'bee', 'ant', 'hen', 'pig', 'cow']
  const boards = fc
    .constantFrom(4, 6, 8, 12)
    .map((count) => [...kinds.slice(0, count), ...kinds.slice(0, count)])
    .chain((tiles) => fc.shuffledSubarray(tiles, { minLength: tiles.length }))
  const slips = fc.constantFrom([], ['typo'], ['cat', 'typo'])
  const check = async (tiles: string[], slip: string[], place: number, sign: string): Promise<void> => {
    const cells = tiles.map((tile, at) => (at === place % tiles.length ? slip : [tile]))
    const rows = Array.from({ length: tiles.length / 4 }, (_, row) =>
      cells.slice(row * 4, row * 4 + 4).flat(),
    )
    await expect(openText(MODES, rows.map((row) => row.join(sign)).join('\n'))).rejects.toMatchObject({
      code: expect.stringMatching(/ragged-row|odd-kind/),
    })
  }
  await fc.assert(fc.asyncProperty(boards, slips, fc.nat(), fc.constantFrom(' ', ',', '\t'), check), {
    seed: 1,
    numRuns: 300,
  })
})
