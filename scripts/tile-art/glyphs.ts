import { readFile } from 'node:fs/promises'
import { create, type Font } from 'fontkit'
import { subsetTypeface, type Typeface } from '../lettering/subset.ts'
import { CACHE } from '../paths.ts'

/** The path data of a character, its longer side `size` long, centred on (x, y). */
export type Outline = (character: string, x: number, y: number, size: number) => string

/** Outlines for the characters of `text`: an SVG in an `<img>` cannot use the page's fonts. */
export async function outlinesOf(typeface: Typeface, text: string): Promise<Outline> {
  const font = create(await readFile(await subsetTypeface(typeface, text, CACHE))) as Font
  return (character, x, y, size) => {
    if (!text.includes(character)) throw new Error(`"${character}" is not among the outlines of "${text}".`)
    const { path } = font.glyphForCodePoint(character.codePointAt(0)!)
    const { minX, minY, maxX, maxY } = path.bbox
    const scale = size / Math.max(maxX - minX, maxY - minY)
    return path
      .transform(scale, 0, 0, -scale, x - (scale * (minX + maxX)) / 2, y + (scale * (minY + maxY)) / 2)
      .toSVG()
  }
}
