import type { Phrase } from '../../../src/formats/phrase.ts'
import { WENKAI_BOLD } from '../../lettering/typefaces.ts'
import * as flora from '../drawings/mahjong-flowers.ts'
import { BAMBOO, BLUE, DOTS, GREEN, RED, WHITE_DRAGON } from '../drawings/mahjong-suits.ts'
import { type Outline, outlinesOf } from '../glyphs.ts'
import { type Art, type Box, picture } from '../picture.ts'
import { inked, placed, shape } from '../shapes.ts'

interface Drawing {
  readonly name: Phrase
  readonly body: string
  /** What the corner shows to a player who wants numerals. */
  readonly mark?: string
}

const FACE: Box = [-80, -100, 160, 200]
/** Wider, so that the numeral stands beside the picture and hardly shrinks it. */
const NUMBERED_FACE: Box = [-100, -100, 200, 200]
const NUMBERS = '一二三四五六七八九'
/** Tiles write five in its banker's form. */
const CARVED_NUMBERS = '一二三四伍六七八九'
const TEXT = `${CARVED_NUMBERS}萬東南西北中發梅蘭菊竹春夏秋冬123456789ESWN`

function suit(bodies: readonly string[], [english, simplified, traditional]: Phrase): Drawing[] {
  return bodies.map((body, index) => ({
    name: [`${index + 1} of ${english}`, NUMBERS[index] + simplified, NUMBERS[index] + traditional],
    body,
    mark: String(index + 1),
  }))
}

function myriads(outline: Outline): string[] {
  const myriad = inked(RED, 3, outline('萬', 0, 51, 94))
  // The flat numerals have height to spare, so they are drawn wider.
  const size = (number: string): number => ('一二三四八'.includes(number) ? 106 : 96)
  return [...CARVED_NUMBERS].map((number) => inked(BLUE, 5, outline(number, 0, -49, size(number))) + myriad)
}

function honours(outline: Outline): Drawing[] {
  const large = (colour: string, character: string, size = 152): string =>
    inked(colour, 4, outline(character, 0, 0, size))
  return [
    { name: ['Red dragon', '红中', '紅中'], body: large(RED, '中', 188) },
    { name: ['East wind', '东风', '東風'], body: large(BLUE, '東'), mark: 'E' },
    { name: ['White dragon', '白板', '白板'], body: WHITE_DRAGON },
    { name: ['South wind', '南风', '南風'], body: large(BLUE, '南', 160), mark: 'S' },
    { name: ['Green dragon', '发财', '發財'], body: large(GREEN, '發') },
    { name: ['West wind', '西风', '西風'], body: large(BLUE, '西'), mark: 'W' },
    { name: ['North wind', '北风', '北風'], body: large(BLUE, '北'), mark: 'N' },
  ]
}

function flowersAndSeasons(outline: Outline): Drawing[] {
  const flower = (name: Phrase, colour: string, plant: string): Drawing => ({
    name,
    body: plant + shape(colour, outline(name[2][0]!, 42, -62, 74)),
  })
  const season = (name: Phrase, colour: string, emblem: string): Drawing => ({
    name,
    body: emblem + inked(colour, 4, outline(name[2], 0, -32, 130)),
  })
  return [
    flower(['Plum blossom', '梅', '梅'], BLUE, flora.PLUM),
    season(['Spring', '春', '春'], RED, flora.SPROUT),
    flower(['Orchid', '兰', '蘭'], RED, flora.ORCHID),
    season(['Summer', '夏', '夏'], GREEN, flora.LOTUS),
    flower(['Chrysanthemum', '菊', '菊'], BLUE, flora.CHRYSANTHEMUM),
    season(['Autumn', '秋', '秋'], BLUE, flora.WILD_GEESE),
    flower(['Bamboo', '竹', '竹'], RED, flora.BAMBOO_PLANT),
    season(['Winter', '冬', '冬'], RED, flora.SNOW),
  ]
}

/** Steps through a suit by `step`, which parts neighbouring numbers: they are the most alike. */
function byStep(step: number, drawings: readonly Drawing[]): Drawing[] {
  return drawings.map((_, index) => drawings[(index * step) % drawings.length]!)
}

/** Spreads each group evenly along the set, so that any run of kinds has its share of all. */
function interleave(...groups: (readonly Drawing[])[]): Drawing[] {
  return groups
    .flatMap((group) => group.map((drawing, index) => ({ drawing, position: index / group.length })))
    .sort((a, b) => a.position - b.position)
    .map(({ drawing }) => drawing)
}

export async function mahjong(): Promise<Art[]> {
  const outline = await outlinesOf(WENKAI_BOLD, TEXT)
  const drawings = interleave(
    byStep(4, suit(DOTS, ['dots', '筒', '筒'])),
    honours(outline),
    byStep(2, suit(BAMBOO, ['bamboo', '条', '條'])),
    byStep(5, suit(myriads(outline), ['characters', '万', '萬'])),
    flowersAndSeasons(outline),
  )
  return drawings.map(({ name, body, mark }) => {
    const svg = picture(FACE, body, 0)
    if (!mark) return { name, svg }
    // The finished face is nested whole, which leaves its text unchanged for compression to find.
    const face = svg.replace('<svg', '<svg x="-50" y="-88" width="150" height="188"')
    const corner = picture(
      NUMBERED_FACE,
      placed('translate(-77 -70)', inked('#23201e', 4, outline(mark, 0, 0, mark === 'W' ? 42 : 54))),
      0,
    )
    return { name, svg, numbered: corner.replace('</svg>', `${face}</svg>`) }
  })
}
