import type { Phrasebook } from '../i18n/phrase.ts'

export const text = {
  retired: ['Your last game is on the hero board', '上一局的成绩已记入英雄榜', '上一局的成績已記入英雄榜'],
  thinking: ['Thinking…', '正在推算…', '正在推算…'],
} satisfies Phrasebook
