import type { Phrase } from '../../i18n/phrase.ts'
import { titles } from '../../i18n/titles.ts'
import { text as arcade } from '../arcade/text.ts'

/** Each mode's title, and the sentences that explain it. */
export const MODE_HELP: readonly (readonly [title: Phrase, ...sentences: Phrase[]])[] = [
  [titles.arcade, arcade.about, arcade.scoring],
  [
    titles.journey,
    [
      'Three shaped boards for each of the 24 solar terms. Stones block lines and never move. Earn a star for clearing, one for beating the time shown, and one for using no hint or reshuffle.',
      '二十四节气，每个节气三局，各有形状。石头会挡住连线，也不会移动。过关得一星，在限定时间内完成得一星，不用提示和洗牌再得一星。',
      '二十四節氣，每個節氣三局，各有形狀。石頭會擋住連線，也不會移動。過關得一星，在限定時間內完成得一星，不用提示和洗牌再得一星。',
    ],
  ],
  [
    titles.daily,
    [
      'One board a day, the same for everyone, harder from Monday to Sunday. Your first clear counts. Missed days can be made up.',
      '每天一局，人人相同，从周一到周日越来越难。以第一次过关的成绩为准，错过的日子可以补上。',
      '每天一局，人人相同，從週一到週日越來越難。以第一次過關的成績為準，錯過的日子可以補上。',
    ],
  ],
  [
    titles.endgame,
    [
      'Few tiles, no time limit, no reshuffle, and most tempting pairs lose. Think first; a failed try shows the losing move.',
      '牌不多，不限时，不能洗牌，顺手一连往往就输了。想好再下手，失败后会指出败着。',
      '牌不多，不限時，不能洗牌，順手一連往往就輸了。想好再下手，失敗後會指出敗著。',
    ],
  ],
  [
    titles.words,
    [
      'A pair is the two sides of a word. A wrong match shows the right answer, and that word comes back sooner. Add your own list from a spreadsheet, and hand it to a class.',
      '一个词的两面是一对。连错了会显示正确答案，这个词也会更快再出现。可以从表格导入自己的词表，再发给全班。',
      '一個詞的兩面是一對。連錯了會顯示正確答案，這個詞也會更快再出現。可以從試算表匯入自己的詞表，再發給全班。',
    ],
  ],
  [
    titles.free,
    [
      'No countdown, any size and slide, and all the hints, reshuffles and undo you like. Advice can rewind to the last winnable position or show the solution.',
      '不限时间，大小和移动方式任选，提示、洗牌、撤销随意用。“锦囊”可以退回到最后有解的局面，也可以看解法。',
      '不限時間，大小和移動方式任選，提示、洗牌、復原隨意用。「錦囊」可以退回到最後有解的局面，也可以看解法。',
    ],
  ],
  [
    titles.challenge,
    [
      'Send any board that you cleared as a code, link or file. A friend opens it to watch your game, or to race you on the same board.',
      '任何一局过关后，都能以口令、链接或文件发给朋友。朋友打开后可以看回放，也可以用同一副牌和你比快。',
      '任何一局過關後，都能以代碼、連結或檔案傳給朋友。朋友開啟後可以看重播，也可以用同一副牌和你比快。',
    ],
  ],
  [
    titles.review,
    [
      'After any board, step through it to see which pairs were open, and which move lost the game.',
      '每局结束后都能逐步回看：哪些牌当时能连，又是哪一步走错了。',
      '每局結束後都能逐步回看：哪些牌當時能連，又是哪一步走錯了。',
    ],
  ],
]
