import type { Phrase, Phrasebook } from '../../i18n/phrase.ts'

export const GRADE_NAMES: readonly Phrase[] = [
  ['Novice', '入门', '入門'],
  ['Adept', '登堂', '登堂'],
  ['Expert', '入室', '入室'],
  ['Master', '国手', '國手'],
]

export const text = {
  about: [
    'Few tiles, no time limit, no reshuffle. Each can be won, but the tempting pair is seldom the right one.',
    '牌不多，不限时，不能洗牌。每题都有解，可顺手的那一对往往是陷阱。',
    '牌不多，不限時，不能洗牌。每題都有解，可順手的那一對往往是陷阱。',
  ],
  all: ['All puzzles', '全部残局', '全部殘局'],
  grade: ['Grade', '段位', '段位'],
  gradeOdds: (percent: number): Phrase => [
    `Random play wins these less than ${percent}% of the time.`,
    `这些题随手乱连，胜率不到 ${percent}%。`,
    `這些題隨手亂連，勝率不到 ${percent}%。`,
  ],
  odds: (percent: number): Phrase => [
    `Random play wins this one ${percent}% of the time.`,
    `这一题随手乱连的胜率只有 ${percent}%。`,
    `這一題隨手亂連的勝率只有 ${percent}%。`,
  ],
  solved: ['Solved', '已解开', '已解開'],
  solvedWithHints: ['Solved with hints', '靠提示解开', '靠提示解開'],
  sealHint: [
    'Solve it without hints to earn the red seal.',
    '不用提示解开，才能盖上红印。',
    '不用提示解開，才能蓋上紅印。',
  ],
  losingMove: (move: number): Phrase => [
    `Move ${move} lost the game:`,
    `败在第 ${move} 步：`,
    `敗在第 ${move} 步：`,
  ],
  stillWinnable: [
    'It could still be won when you stopped.',
    '停手的时候，其实仍然有解。',
    '停手的時候，其實仍然有解。',
  ],
} satisfies Phrasebook
