import type { Phrase } from '../../formats/phrase.ts'

/** A solar term. Its name is among the brush-written titles, under the same index. */
export interface Term {
  /** The Gregorian dates on which it usually begins. */
  readonly dates: Phrase
  readonly about: Phrase
}

export const TERMS: readonly Term[] = [
  // 立春
  {
    dates: ['3–5 February', '2月3日至5日', '2月3日至5日'],
    about: [
      'The year of the sun begins, and the east wind starts to loosen the ice. Families “bite the spring” with thin pancakes and crisp radish.',
      '四时从这里起头，东风一到，河冰便渐渐松动。家家卷春饼、嚼萝卜，叫作“咬春”。',
      '四時從這裡起頭，東風一到，河冰便漸漸鬆動。家家捲春餅、嚼蘿蔔，叫作「咬春」。',
    ],
  },
  // 雨水
  {
    dates: ['18–20 February', '2月18日至20日', '2月18日至20日'],
    about: [
      'Snow gives way to fine rain, and the wild geese turn north. The Lantern Festival often falls near these days, lighting up the wet streets.',
      '雪渐渐化作细雨，大雁启程北归。元宵节常在这前后，花灯照亮湿润的街巷。',
      '雪漸漸化作細雨，大雁啟程北歸。元宵節常在這前後，花燈照亮濕潤的街巷。',
    ],
  },
  // 惊蛰
  {
    dates: ['5–7 March', '3月5日至7日', '3月5日至7日'],
    about: [
      'The first thunder is said to wake the creatures that slept through winter. Peach trees flower, ploughing begins, and people eat pears against the dry air.',
      '相传第一声春雷，会唤醒蛰伏一冬的小虫。桃花开了，春耕忙了，人们吃梨润燥。',
      '相傳第一聲春雷，會喚醒蟄伏一冬的小蟲。桃花開了，春耕忙了，人們吃梨潤燥。',
    ],
  },
  // 春分
  {
    dates: ['20–22 March', '3月20日至22日', '3月20日至22日'],
    about: [
      'Day and night are of equal length, and swallows come back to the eaves. Children fly kites and try to stand an egg on its end.',
      '这一天昼夜等长，燕子回到旧时的屋檐。孩子们放风筝，也比赛谁能把鸡蛋竖起来。',
      '這一天晝夜等長，燕子回到舊時的屋簷。孩子們放風箏，也比賽誰能把雞蛋豎起來。',
    ],
  },
  // 清明
  {
    dates: ['4–6 April', '4月4日至6日', '4月4日至6日'],
    about: [
      'The air is clear and the willows are newly green. Families sweep the graves of their ancestors, then walk out together on the young grass.',
      '天清气朗，柳色正新。人们扫墓祭祖，再结伴到郊外踏青。',
      '天清氣朗，柳色正新。人們掃墓祭祖，再結伴到郊外踏青。',
    ],
  },
  // 谷雨
  {
    dates: ['19–21 April', '4月19日至21日', '4月19日至21日'],
    about: [
      'The last term of spring brings the warm rain that seedlings need. Tea is picked on southern hills, and the peonies open.',
      '春天的最后一个节气，暖雨滋养着新苗。南方的山上忙着采茶，牡丹也在这时盛开。',
      '春天的最後一個節氣，暖雨滋養著新苗。南方的山上忙著採茶，牡丹也在這時盛開。',
    ],
  },
  // 立夏
  {
    dates: ['5–7 May', '5月5日至7日', '5月5日至7日'],
    about: [
      'Shade deepens, and frogs begin to call from the fields. Children knock boiled eggs together, and are weighed on a great steelyard for a healthy summer.',
      '树荫渐浓，田里响起蛙声。孩子们斗蛋、坐上大秤称一称，盼着平安过夏。',
      '樹蔭漸濃，田裡響起蛙聲。孩子們鬥蛋、坐上大秤秤一秤，盼著平安過夏。',
    ],
  },
  // 小满
  {
    dates: ['20–22 May', '5月20日至22日', '5月20日至22日'],
    about: [
      'In the north the wheat is plump but not yet ripe; in the south the rivers are filling. Waterwheels turn, and silkworms spin their cocoons.',
      '北方麦粒渐满，还未熟透；南方江河渐盈。水车转个不停，春蚕也结茧了。',
      '北方麥粒漸滿，還未熟透；南方江河漸盈。水車轉個不停，春蠶也結繭了。',
    ],
  },
  // 芒种
  {
    dates: ['5–7 June', '6月5日至7日', '6月5日至7日'],
    about: [
      'Wheat must be cut and rice planted out, so no one is idle. Plums ripen, and the Dragon Boat Festival is seldom far away.',
      '麦子要收，稻秧要插，田间没有闲人。梅子熟了，端午的龙舟也多在这前后下水。',
      '麥子要收，稻秧要插，田間沒有閒人。梅子熟了，端午的龍舟也多在這前後下水。',
    ],
  },
  // 夏至
  {
    dates: ['21–22 June', '6月21日至22日', '6月21日至22日'],
    about: [
      'The longest day of the year arrives, and noon shadows are at their shortest. Cicadas start to sing, and the new wheat is eaten as cool noodles.',
      '一年中白昼最长，正午的影子最短。蝉声初起，新麦正好做一碗凉面。',
      '一年中白晝最長，正午的影子最短。蟬聲初起，新麥正好做一碗涼麵。',
    ],
  },
  // 小暑
  {
    dates: ['6–8 July', '7月6日至8日', '7月6日至8日'],
    about: [
      'Even the wind is warm now, and lotuses cover the ponds. On fine days, books and clothes are spread out to air in the sun.',
      '连风也带着热气，荷花开满池塘。趁着晴天，人们把书籍和衣裳搬出来晒一晒。',
      '連風也帶著熱氣，荷花開滿池塘。趁著晴天，人們把書籍和衣裳搬出來曬一曬。',
    ],
  },
  // 大暑
  {
    dates: ['22–24 July', '7月22日至24日', '7月22日至24日'],
    about: [
      'These are the hottest days, broken by sudden thunderstorms. People share melon and herbal tea, and sit out late among the fireflies.',
      '一年中最热的日子，雷雨说来就来。人们分西瓜、喝伏茶，在点点萤火里乘凉到夜深。',
      '一年中最熱的日子，雷雨說來就來。人們分西瓜、喝伏茶，在點點螢火裡乘涼到夜深。',
    ],
  },
  // 立秋
  {
    dates: ['7–9 August', '8月7日至9日', '8月7日至9日'],
    about: [
      'The heat lingers, but the parasol tree is said to let its first leaf fall. In mountain villages, peppers and corn are laid out on the roofs to dry.',
      '暑气还未散，相传梧桐已落下第一片叶子。山村里开始“晒秋”，辣椒和玉米铺满屋顶。',
      '暑氣還未散，相傳梧桐已落下第一片葉子。山村裡開始「曬秋」，辣椒和玉米鋪滿屋頂。',
    ],
  },
  // 处暑
  {
    dates: ['22–24 August', '8月22日至24日', '8月22日至24日'],
    about: [
      'Summer’s heat withdraws, leaving high skies and thin clouds. Lanterns are floated down rivers, and fishing boats make ready to put to sea again.',
      '暑热到此为止，天高云淡。河上漂起荷花灯，渔船也准备重新出海。',
      '暑熱到此為止，天高雲淡。河上漂起荷花燈，漁船也準備重新出海。',
    ],
  },
  // 白露
  {
    dates: ['7–9 September', '9月7日至9日', '9月7日至9日'],
    about: [
      'Nights turn cool, and by morning the grass is white with dew. Wild geese fly south, and it is time for autumn tea and longans.',
      '夜里转凉，清晨的草叶上凝着白露。鸿雁南飞，正是喝秋茶、吃龙眼的时候。',
      '夜裡轉涼，清晨的草葉上凝著白露。鴻雁南飛，正是喝秋茶、吃龍眼的時候。',
    ],
  },
  // 秋分
  {
    dates: ['22–24 September', '9月22日至24日', '9月22日至24日'],
    about: [
      'Day and night are equal again, and osmanthus scents the air. Offerings were once made to the moon on this day; now it is a festival of the harvest.',
      '昼夜再次等长，空气里飘着桂花香。古人在这一天祭月，如今它是庆祝丰收的节日。',
      '晝夜再次等長，空氣裡飄著桂花香。古人在這一天祭月，如今它是慶祝豐收的節日。',
    ],
  },
  // 寒露
  {
    dates: ['7–9 October', '10月7日至9日', '10月7日至9日'],
    about: [
      'The dew grows cold, chrysanthemums open and crabs are at their best. Around the Double Ninth, people climb a hill to look far over the autumn.',
      '露水有了寒意，菊花开，螃蟹肥。重阳前后，人们登高远望，饱览秋色。',
      '露水有了寒意，菊花開，螃蟹肥。重陽前後，人們登高遠望，飽覽秋色。',
    ],
  },
  // 霜降
  {
    dates: ['23–24 October', '10月23日至24日', '10月23日至24日'],
    about: [
      'Autumn ends with the first frosts, and the hills turn red. Persimmons hang sweet on bare branches, and a few are left for the birds.',
      '秋天在初霜里收尾，满山红叶。柿子甜透了挂在枝头，总要留几个给鸟儿。',
      '秋天在初霜裡收尾，滿山紅葉。柿子甜透了掛在枝頭，總要留幾個給鳥兒。',
    ],
  },
  // 立冬
  {
    dates: ['7–8 November', '11月7日至8日', '11月7日至8日'],
    about: [
      'The harvest is stored, and the water begins to freeze. Families warm themselves with a hearty meal, and Shaoxing starts to brew its rice wine.',
      '粮食归仓，水面开始结冰。家家吃顿热乎的“补冬”，绍兴的黄酒也开酿了。',
      '糧食歸倉，水面開始結冰。家家吃頓熱騰騰的「補冬」，紹興的黃酒也開釀了。',
    ],
  },
  // 小雪
  {
    dates: ['22–23 November', '11月22日至23日', '11月22日至23日'],
    about: [
      'The first snow is light and seldom lies for long. Cabbage goes into the pickling jar, and sticky rice is pounded into cakes.',
      '初雪轻薄，落地不久便化了。北方忙着腌菜，南方忙着打糍粑。',
      '初雪輕薄，落地不久便化了。北方忙著醃菜，南方忙著打糍粑。',
    ],
  },
  // 大雪
  {
    dates: ['6–8 December', '12月6日至8日', '12月6日至8日'],
    about: [
      'Snow comes more often, and lies like a quilt on the winter wheat. Northern rivers freeze over, and salted meat is hung beneath the eaves.',
      '雪下得勤了，像棉被一样盖着冬麦。北方的河封了冻，屋檐下挂起腌肉。',
      '雪下得勤了，像棉被一樣蓋著冬麥。北方的河封了凍，屋簷下掛起醃肉。',
    ],
  },
  // 冬至
  {
    dates: ['21–23 December', '12月21日至23日', '12月21日至23日'],
    about: [
      'After the longest night, each day holds a little more light. Families gather for dumplings or sweet rice balls, and begin to count nine times nine days to spring.',
      '过了最长的一夜，白昼一天长过一天。家人围坐吃饺子或汤圆，从此“数九”盼春。',
      '過了最長的一夜，白晝一天長過一天。家人圍坐吃餃子或湯圓，從此「數九」盼春。',
    ],
  },
  // 小寒
  {
    dates: ['5–7 January', '1月5日至7日', '1月5日至7日'],
    about: [
      'The cold bites hard, yet magpies start to build and wintersweet is in flower. Laba porridge simmers around now, the first taste of the New Year.',
      '天寒地冻，喜鹊却开始筑巢，蜡梅也开了。腊八粥多在这前后熬起，年味由此渐浓。',
      '天寒地凍，喜鵲卻開始築巢，蠟梅也開了。臘八粥多在這前後熬起，年味由此漸濃。',
    ],
  },
  // 大寒
  {
    dates: ['19–21 January', '1月19日至21日', '1月19日至21日'],
    about: [
      'The ice is at its thickest as the last term closes the circle. Houses are swept and red couplets written, for spring is next.',
      '冰结得最厚的时候，二十四节气也走完了一轮。家家扫尘、写春联，再往前就是春天。',
      '冰結得最厚的時候，二十四節氣也走完了一輪。家家掃塵、寫春聯，再往前就是春天。',
    ],
  },
]
