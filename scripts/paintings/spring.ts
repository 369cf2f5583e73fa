import { GAMBOGE, INK, OCHRE, ORPIMENT, PALE_GREEN, SHELL, WASH } from '../tile-art/drawings/pigments.ts'
import { dots, line, mist, stroke, thin, wash } from './brush.ts'
import type { Leaves } from './leaf.ts'
import { blossoms, strew, veinedLeaf } from './motifs.ts'

export const SPRING: Leaves = {
  pear: {
    line: [
      'A pear is eaten when the insects wake, to soothe the throat in the dry spring air.',
      '惊蛰吃个梨，润一润被春风吹干的嗓子。',
      '驚蟄吃個梨，潤一潤被春風吹乾的嗓子。',
    ],
    paint: () => [
      mist(thin(WASH, 0.4), 52, 88, 36, 6),
      wash(
        [PALE_GREEN, GAMBOGE, 70],
        '48 26 58 32 63 47 74 62 72 80 57 88 48 87 36 87 24 76 25 60 36 46 40 32',
      ),
      mist(thin(ORPIMENT, 0.55), 60, 72, 14),
      mist(thin(SHELL, 0.7), 38, 62, 9, 13),
      line(thin(OCHRE, 0.9), 1.2, '45 27 39 33 35 47 24 61 24 77 38 88, 53 27 59 34 64 48 75 64 71 81 56 89'),
      strew(22, 52, 68, 19, 16, dots(thin(OCHRE, 0.6), 0.4, '0 0')),
      stroke(INK, 2.4, '55 11 50 19 49 31'),
      veinedLeaf(53, 16, 100, 27),
      blossoms([PALE_GREEN, SHELL], 7, '20 85 81 86', OCHRE),
    ],
  },
}
