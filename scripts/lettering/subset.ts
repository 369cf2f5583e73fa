import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { create, type Font } from 'fontkit'
import subsetFont from 'subset-font'

export interface Typeface {
  readonly family: string
  /** A font file, named as an import would name it. */
  readonly source: string
}

/** Copyright, licence and licence address: the Open Font License asks that they stay with the font. */
const LICENCE_NAME_IDS = [0, 13, 14]
const OPTIONS = {
  targetFormat: 'woff2',
  noHinting: true,
  // Leaves out alternate forms that no title uses, which would nearly triple the Latin.
  noLayoutClosure: true,
  // For vertical text, and for aligning scripts, which browsers do without it.
  dropTables: ['vhea', 'vmtx', 'BASE'],
  preserveNameIds: LICENCE_NAME_IDS,
} as const

/** The path of a WOFF2 file that holds just the characters of `text`, made once and kept in `cache`. */
export async function subsetTypeface(typeface: Typeface, text: string, cache: string): Promise<string> {
  const characters = [...new Set(text)].sort()
  const original = await readFile(createRequire(import.meta.url).resolve(typeface.source))
  const key = createHash('sha256')
    .update(original)
    .update(JSON.stringify([characters, OPTIONS]))
    .digest('hex')
  const file = join(cache, key.slice(0, 16), `${typeface.family.toLowerCase().replaceAll(' ', '-')}.woff2`)
  if (existsSync(file)) return file

  const subset = await subsetFont(original, characters.join(''), OPTIONS)
  const font = create(subset) as Font
  const missing = characters.filter((character) => !font.hasGlyphForCodePoint(character.codePointAt(0)!))
  if (missing.length > 0) {
    const list = missing.map((character) => JSON.stringify(character)).join(', ')
    throw new Error(`The font "${typeface.family}" (${basename(typeface.source)}) has no ${list}.`)
  }

  // Renamed into place, so that a build running alongside never reads half a font.
  const draft = `${file}.${process.pid}`
  await mkdir(dirname(file), { recursive: true })
  await writeFile(draft, subset)
  await rename(draft, file)
  return file
}
