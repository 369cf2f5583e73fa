import { MA_SHAN_ZHENG } from '../../lettering/typefaces.ts'
import { outlinesOf } from '../glyphs.ts'
import { type Art, picture } from '../picture.ts'
import { inked } from '../shapes.ts'

const INK = '#23201e'
const CINNABAR = '#c4221c'
const INDIGO = '#1c4fa8'
const PINE = '#14733c'
const OCHRE = '#a85c00'
const PLUM = '#8a2a8c'

/** Each is written the same in Simplified and Traditional Chinese. Those of like build differ in ink. */
const KINDS: readonly (readonly [character: string, meaning: string, ink: string])[] = [
  ['福', 'Fortune', CINNABAR],
  ['山', 'Mountain', INK],
  ['水', 'Water', INDIGO],
  ['花', 'Flower', PLUM],
  ['月', 'Moon', OCHRE],
  ['竹', 'Bamboo', PINE],
  ['心', 'Heart', CINNABAR],
  ['虎', 'Tiger', INK],
  ['雨', 'Rain', INDIGO],
  ['金', 'Gold', OCHRE],
  ['春', 'Spring', PINE],
  ['好', 'Good', PLUM],
  ['火', 'Fire', CINNABAR],
  ['石', 'Stone', INK],
  ['海', 'Sea', INDIGO],
  ['光', 'Light', OCHRE],
  ['田', 'Field', PINE],
  ['星', 'Star', PLUM],
  ['安', 'Peace', CINNABAR],
  ['燕', 'Swallow', INK],
  ['川', 'River', INDIGO],
  ['秋', 'Autumn', OCHRE],
  ['羊', 'Sheep', PINE],
  ['虹', 'Rainbow', PLUM],
  ['吉', 'Luck', CINNABAR],
  ['茶', 'Tea', INK],
  ['冬', 'Winter', INDIGO],
  ['鹿', 'Deer', OCHRE],
  ['瓜', 'Melon', PINE],
  ['仙', 'Immortal', PLUM],
  ['夏', 'Summer', CINNABAR],
  ['力', 'Strength', INK],
  ['舟', 'Boat', INDIGO],
  ['喜', 'Joy', OCHRE],
  ['玉', 'Jade', PINE],
  ['晴', 'Sunshine', PLUM],
  ['果', 'Fruit', CINNABAR],
  ['林', 'Forest', INK],
  ['空', 'Sky', INDIGO],
  ['沙', 'Sand', OCHRE],
  ['地', 'Earth', PINE],
  ['甘', 'Sweet', PLUM],
]

/** Whole numbers on a grid this fine are true to half a pixel on a large tile. */
const SIDE = 200
const WEIGHT = 2

export async function characters(): Promise<Art[]> {
  const outline = await outlinesOf(MA_SHAN_ZHENG, KINDS.map(([character]) => character).join(''))
  return KINDS.map(([character, meaning, ink]) => ({
    name: [meaning, character, character],
    svg: picture(
      [0, 0, SIDE, SIDE],
      inked(ink, WEIGHT, outline(character, SIDE / 2, SIDE / 2, SIDE - 2 * WEIGHT)),
      0,
    ),
  }))
}
