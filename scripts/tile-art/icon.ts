import { createRequire } from 'node:module'
import type { Phrase } from '../../src/formats/phrase.ts'
import { type Art, croppedPicture, picture } from './picture.ts'
import { edged } from './shapes.ts'

export interface IconKind {
  readonly icon: string
  readonly name: Phrase
  /** Colours to replace, old to new. */
  readonly recolour?: Readonly<Record<string, string>>
  /** The colour of a line round the whole, for a picture that is pale by nature. */
  readonly outline?: string
}

/** The decimal places worth keeping. A second would add a third to the art that the first board waits for. */
const PRECISION = 1
/** On Noto's grid. Half of it hides behind the picture. */
const OUTLINE_WIDTH = 6

const require = createRequire(import.meta.url)

/** The same picture ten times as large, where that leaves whole numbers, which compress better. */
function withoutPoints(svg: string): string {
  const [, box, body] = /viewBox="([^"]*)">(.*)<\/svg>/s.exec(svg)!
  const [x, y, width, height] = box!.split(' ').map((number) => Number(number) * 10)
  const enlarged = picture([x!, y!, width!, height!], `<g transform="scale(10)">${body}</g>`, PRECISION)
  return enlarged.length < svg.length && !enlarged.includes('transform') ? enlarged : svg
}

/** One icon of an Iconify collection, with no padding. */
export function iconArt(
  collection: 'fluent-emoji-flat' | 'noto',
  { icon, name, recolour = {}, outline }: IconKind,
): Art {
  const icons: Record<string, { readonly body: string }> = require(
    `@iconify-json/${collection}/icons.json`,
  ).icons
  const body = icons[icon]?.body.replace(/#(?:[0-9a-f]{3}){1,2}\b/g, (colour) => recolour[colour] ?? colour)
  if (body === undefined) throw new Error(`The collection ${collection} has no icon "${icon}".`)
  const backing = outline ? edged(outline, OUTLINE_WIDTH, body) : ''
  return { name, svg: withoutPoints(croppedPicture(backing + body, PRECISION)) }
}
