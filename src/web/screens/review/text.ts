import type { Phrase, Phrasebook } from '../../i18n/phrase.ts'

export const text = {
  step: (step: number, last: number): Phrase => [
    `Step ${step} of ${last}`,
    `第 ${step} / ${last} 步`,
    `第 ${step} / ${last} 步`,
  ],
  position: ['Position', '进度', '進度'],
  previous: ['Previous step', '上一步', '上一步'],
  next: ['Next step', '下一步', '下一步'],
  play: ['Play through', '自动播放', '自動播放'],
  stop: ['Stop', '停止', '停止'],
  reshuffled: ['Reshuffled here', '在这里洗了牌', '在這裡洗了牌'],
  open: (count: number): Phrase => [`Open pairs: ${count}`, `可连 ${count} 对`, `可連 ${count} 對`],
  tones: {
    played: ['Played', '这一步', '這一步'],
    mistake: ['The losing move', '败着', '敗著'],
    hint: ['This would have won', '这样连能赢', '這樣連能贏'],
  },
  searching: ['Looking for the turning point…', '正在寻找败着…', '正在尋找敗著…'],
  flawless: ['None of these moves lost the board.', '这几步都没有走错。', '這幾步都沒有走錯。'],
  neverWinnable: [
    'This board could not be won from the start.',
    '这一局从一开始就无解。',
    '這一局從一開始就無解。',
  ],
  unsure: ['The search could not tell where it turned.', '没能算出转折点在哪里。', '沒能算出轉折點在哪裡。'],
  lostAt: (move: number): Phrase => [`Move ${move} lost the game`, `败在第 ${move} 步`, `敗在第 ${move} 步`],
  winnableUntil: (move: number): Phrase => [
    `Winnable before move ${move}; not sure after`,
    `第 ${move} 步之前有解，之后难说`,
    `第 ${move} 步之前有解，之後難說`,
  ],
} satisfies Phrasebook
