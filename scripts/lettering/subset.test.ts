import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { create, type Font } from 'fontkit'
import { afterAll, expect, test } from 'vitest'
import { subsetTypeface } from './subset.ts'

const typeface = {
  family: 'Brush',
  source: '@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff',
}
const cache = mkdtempSync(join(tmpdir(), 'lianliankan-'))
afterAll(() => rmSync(cache, { recursive: true }))

test('holds the characters asked for and no others', async () => {
  const font = create(readFileSync(await subsetTypeface(typeface, '连连看1', cache))) as Font
  const held = font.characterSet.filter((codePoint) => font.hasGlyphForCodePoint(codePoint))
  expect(String.fromCodePoint(...held)).toBe('1看连')
})

test('cuts the same characters only once', async () => {
  writeFileSync(await subsetTypeface(typeface, '山水', cache), 'kept')
  expect(readFileSync(await subsetTypeface(typeface, '水山山', cache), 'utf8')).toBe('kept')
})

test('names the characters that the font lacks', async () => {
  await expect(subsetTypeface(typeface, '看東', cache)).rejects.toThrow(/"Brush".* has no "東"\./)
})
