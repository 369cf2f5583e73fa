import { CINNABAR, INK, ORPIMENT, PALE_OCHRE, ROUGE } from '../tile-art/drawings/pigments.ts'
import { dots, form, leaf, thin } from './brush.ts'
import type { Leaves } from './leaf.ts'
import { water } from './motifs.ts'

export const SUMMER: Leaves = {
  carp: {
    line: [
      'They say a carp that leaps the Dragon Gate falls becomes a dragon.',
      '传说鲤鱼逆流而上，跃过龙门就化成了龙。',
      '傳說鯉魚逆流而上，躍過龍門就化成了龍。',
    ],
    paint: () => [
      water(50, 76, 48),
      leaf(
        [CINNABAR, thin(ORPIMENT, 0.3)],
        11,
        '70 52 83 43 92 27, 70 52 83 58 92 72, 30 36 44 27 60 31, 32 60 36 70 46 77',
      ),
      form([CINNABAR, PALE_OCHRE], '8 52! 20 39 40 33 60 41 76 51! 60 59 40 66 20 63', ROUGE),
      dots(INK, 1.5, '18 49'),
    ],
  },
}
