import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'

export const text = {
  terms: ['The 24 solar terms', '二十四节气', '二十四節氣'],
  earlier: ['Previous term', '上一个节气', '上一個節氣'],
  later: ['Next term', '下一个节气', '下一個節氣'],
  today: ['Today', '今日', '今日'],
  locked: ['Not open yet', '还没走到', '還沒走到'],
  unlocking: [
    'Boards open one by one. If one is too hard, you may skip it, two at most.',
    '一关一关往前走。遇到难的可以先跳过，最多两关。',
    '一關一關往前走。遇到難的可以先跳過，最多兩關。',
  ],
  clear: ['Clear the board', '过关', '過關'],
  beatPar: ['In good time', '按时连完', '按時連完'],
  within: (time: string): Phrase => [`Within ${time}`, `${time} 内连完`, `${time} 內連完`],
  parLeft: ['Time left to earn the star', '得星还剩的时间', '得星還剩的時間'],
  parMissed: ['Too late for the time star', '这颗星来不及了', '這顆星來不及了'],
  unaided: ['No hint or reshuffle', '不用提示和洗牌', '不用提示和洗牌'],
  noShuffle: ['No reshuffle', '不用洗牌', '不用洗牌'],
  noHint: ['No hint', '不用提示', '不用提示'],
  earned: ['Star earned:', '已得星：', '已得星：'],
  missed: ['Star missed:', '未得星：', '未得星：'],
  reachGoal: ['Reach the goal', '达成目标', '達成目標'],
  goal: ['Goal:', '目标：', '目標：'],
  earlierBoard: ['An earlier board', '旧版关卡', '舊版關卡'],
  finale: ['Finale', '压轴', '壓軸'],
  lookBack: ['Open the album', '翻翻画册', '翻翻畫冊'],
  retry: ['Try again', '再试一次', '再試一次'],
} satisfies Phrasebook

/** For each season, what its last board is called and what is said when that is won. */
export const FINALES: readonly { readonly title: Phrase; readonly won: Phrase }[] = [
  {
    title: ['Spring finale', '春季压轴', '春季壓軸'],
    won: [
      'The ice ran, the swallows came, and every bud has opened. The seedlings are in; now listen for the frogs.',
      '冰化了，燕子回来了，花也都开了。秧苗已经下田，就等第一声蛙鸣。',
      '冰化了，燕子回來了，花也都開了。秧苗已經下田，就等第一聲蛙鳴。',
    ],
  },
  {
    title: ['Summer finale', '夏季压轴', '夏季壓軸'],
    won: [
      'The wheat is cut and the dragon boats are ashore. Over the lotus pond comes the first cool wind.',
      '麦子收了，龙舟靠了岸。荷塘静下来，第一阵凉风吹过水面。',
      '麥子收了，龍舟靠了岸。荷塘靜下來，第一陣涼風吹過水面。',
    ],
  },
  {
    title: ['Autumn finale', '秋季压轴', '秋季壓軸'],
    won: [
      'The geese have gone south, the rice is in and the rabbits are home. Leave a persimmon for the birds, and let it snow.',
      '大雁南飞，稻谷归仓，玉兔也到了家。枝头留个柿子给鸟儿，只等下雪了。',
      '大雁南飛，稻穀歸倉，玉兔也到了家。枝頭留個柿子給鳥兒，只等下雪了。',
    ],
  },
  {
    title: ['Winter finale', '冬季压轴', '冬季壓軸'],
    won: [
      'From the first thaw to the deepest cold, you have walked the whole year. The plum is in flower, and spring is at the door again.',
      '从东风解冻到岁暮天寒，你走完了一整年。梅花已开，春天又到门前。',
      '從東風解凍到歲暮天寒，你走完了一整年。梅花已開，春天又到門前。',
    ],
  },
]
