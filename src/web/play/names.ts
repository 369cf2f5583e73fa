import type { Phrase, Phrasebook } from '../../formats/phrase.ts'

/** The brush lettering of results and streaks. It is not among the `titles`, which come before the first tile. */
export const lettering = {
  unaided: ['In One Breath', '一气呵成', '一氣呵成'],
  cleared: ['Well Done', '水到渠成', '水到渠成'],
  triumph: ['Well Played', '大功告成', '大功告成'],
  ranked: ['A Hero’s Score', '榜上有名', '榜上有名'],
  over: ['Another Day', '来日方长', '來日方長'],
  seasonEnds: {
    0: ['Summer Is Near', '春尽夏来', '春盡夏來'],
    1: ['Autumn Is Near', '夏尽秋来', '夏盡秋來'],
    2: ['Winter Is Near', '秋尽冬来', '秋盡冬來'],
    3: ['A Year Complete', '冬尽春来', '冬盡春來'],
  },
  streak: (count: number): Phrase => [`Streak ×${count}`, `连击 ×${count}`, `連擊 ×${count}`],
  streaks: {
    3: ['Top of the Class', '连中三元', '連中三元'],
    5: ['Five Blessings', '五福临门', '五福臨門'],
    10: ['Perfect Ten', '十全十美', '十全十美'],
    15: ['Splitting Bamboo', '势如破竹', '勢如破竹'],
    20: ['Like Flowing Water', '行云流水', '行雲流水'],
  },
} satisfies Phrasebook
