import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'

export const lettering = {
  title: ['Journey', '节气之旅', '節氣之旅'],
  emblem: ['春', '春', '春'],
  terms: {
    0: ['Start of Spring', '立春', '立春'],
    1: ['Rain Water', '雨水', '雨水'],
    2: ['Insects Wake', '惊蛰', '驚蟄'],
    3: ['Spring Equinox', '春分', '春分'],
    4: ['Clear and Bright', '清明', '清明'],
    5: ['Grain Rain', '谷雨', '穀雨'],
    6: ['Start of Summer', '立夏', '立夏'],
    7: ['Grain Buds', '小满', '小滿'],
    8: ['Grain in Ear', '芒种', '芒種'],
    9: ['Summer Solstice', '夏至', '夏至'],
    10: ['Minor Heat', '小暑', '小暑'],
    11: ['Major Heat', '大暑', '大暑'],
    12: ['Start of Autumn', '立秋', '立秋'],
    13: ['End of Heat', '处暑', '處暑'],
    14: ['White Dew', '白露', '白露'],
    15: ['Autumn Equinox', '秋分', '秋分'],
    16: ['Cold Dew', '寒露', '寒露'],
    17: ['Frost Falls', '霜降', '霜降'],
    18: ['Start of Winter', '立冬', '立冬'],
    19: ['Minor Snow', '小雪', '小雪'],
    20: ['Major Snow', '大雪', '大雪'],
    21: ['Winter Solstice', '冬至', '冬至'],
    22: ['Minor Cold', '小寒', '小寒'],
    23: ['Major Cold', '大寒', '大寒'],
  },
} satisfies Phrasebook

export function termName(term: number): Phrase {
  return lettering.terms[term as keyof typeof lettering.terms]
}
