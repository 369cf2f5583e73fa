import type { Phrase } from '../../formats/phrase.ts'
import { type Animal, LADDER } from './rivals.ts'

export interface Character {
  /** The English name of its tile in the zodiac set. */
  readonly face: string
  readonly name: Phrase
  readonly habit: Phrase
  readonly greeting: Phrase
  readonly winning: Phrase
  readonly losing: Phrase
}

const CHARACTERS: Readonly<Record<Animal, Character>> = {
  pig: {
    face: 'Pig',
    name: ['Pig', '小猪', '小豬'],
    habit: ['Naps halfway', '连到一半要打盹', '連到一半要打盹'],
    greeting: ['No hurry. I have only just eaten.', '不急不急，我刚吃饱。', '不急不急，我剛吃飽。'],
    winning: ['Oh! Did I win in my sleep?', '咦，睡一觉就赢了？', '咦，睡一覺就贏了？'],
    losing: ['Well played. Is it supper time?', '你真棒。该开饭了吧？', '你真棒。該開飯了吧？'],
  },
  dog: {
    face: 'Dog',
    name: ['Dog', '小狗', '小狗'],
    habit: ['Chases the farthest pair', '专追最远的一对', '專追最遠的一對'],
    greeting: ['Throw it far, and I’ll fetch it!', '越远越好，我去叼回来！', '越遠越好，我去叼回來！'],
    winning: ['Fetched them all! Again?', '全叼回来啦！再来？', '全叼回來啦！再來？'],
    losing: ['I stopped to play in the river.', '都怪我在河里玩水。', '都怪我在河裡玩水。'],
  },
  rooster: {
    face: 'Rooster',
    name: ['Rooster', '公鸡', '公雞'],
    habit: ['Starts early, tires soon', '起得早，累得快', '起得早，累得快'],
    greeting: ['Up you get! The sun won’t wait.', '天亮啦，快跟上！', '天亮啦，快跟上！'],
    winning: ['The early bird gets the pair.', '早起的鸡有牌连。', '早起的雞有牌連。'],
    losing: ['I crowed too soon.', '我这一嗓子叫早了。', '我這一嗓子叫早了。'],
  },
  monkey: {
    face: 'Monkey',
    name: ['Monkey', '猴子', '猴子'],
    habit: ['Loves to shuffle your tiles', '最爱洗你的牌', '最愛洗你的牌'],
    greeting: ['Nice board. Mind if I stir it?', '你的牌真整齐，让我搅一搅。', '你的牌真整齊，讓我攪一攪。'],
    winning: ['Seventy-two tricks, and I used two.', '七十二变，才用了两变。', '七十二變，才用了兩變。'],
    losing: ['I was fishing for the moon.', '猴子捞月，一场空。', '猴子撈月，一場空。'],
  },
  goat: {
    face: 'Goat',
    name: ['Goat', '山羊', '山羊'],
    habit: ['Slow, but never stuck', '走得慢，从不走死', '走得慢，從不走死'],
    greeting: ['One sure step, and then another.', '一步一步，踩稳再走。', '一步一步，踩穩再走。'],
    winning: ['A narrow path is wide enough.', '羊肠小道，也到山顶。', '羊腸小道，也到山頂。'],
    losing: ['Sure-footed and quick. Well done.', '又稳又快，佩服。', '又穩又快，佩服。'],
  },
  horse: {
    face: 'Horse',
    name: ['Horse', '骏马', '駿馬'],
    habit: ['Gallops at the finish', '越到后面跑得越快', '越到後面跑得越快'],
    greeting: ['Go ahead. I’ll see you at the end.', '你先跑，终点见。', '你先跑，終點見。'],
    winning: ['A long road shows the horse.', '路遥知马力。', '路遙知馬力。'],
    losing: ['The road was too short for me!', '还没跑开就到头了！', '還沒跑開就到頭了！'],
  },
  snake: {
    face: 'Snake',
    name: ['Snake', '青蛇', '青蛇'],
    habit: ['Lies still, then strikes three', '不动则已，一动三对', '不動則已，一動三對'],
    greeting: ['Don’t mind me. I’m only looking.', '别管我，我只是看看。', '別管我，我只是看看。'],
    winning: ['You never heard me coming.', '悄无声息，就到你前头了。', '悄無聲息，就到你前頭了。'],
    losing: ['I should not have added the feet.', '唉，画蛇添足了。', '唉，畫蛇添足了。'],
  },
  dragon: {
    face: 'Dragon',
    name: ['Dragon', '云龙', '雲龍'],
    habit: ['Breathes mist', '吞云吐雾', '吞雲吐霧'],
    greeting: ['Can you find your way in a cloud?', '云里雾里，你还找得到吗？', '雲裡霧裡，你還找得到嗎？'],
    winning: ['The clouds follow the dragon.', '云从龙，承让了。', '雲從龍，承讓了。'],
    losing: ['I stopped to bring a village rain.', '半路去给村子下了场雨。', '半路去給村子下了場雨。'],
  },
  rabbit: {
    face: 'Rabbit',
    name: ['Rabbit', '兔子', '兔子'],
    habit: ['Fast, but careless', '手快，也常点错', '手快，也常點錯'],
    greeting: ['Ready-steady-go-I’ve-started!', '预备——我已经跑啦！', '預備——我已經跑啦！'],
    winning: ['And no nap this time!', '这回我可没睡觉！', '這回我可沒睡覺！'],
    losing: ['Are you related to a tortoise?', '你和乌龟是亲戚吗？', '你和烏龜是親戚嗎？'],
  },
  tiger: {
    face: 'Tiger',
    name: ['Tiger', '老虎', '老虎'],
    habit: ['Pounces from the start', '开局就猛扑', '開局就猛撲'],
    greeting: ['Down the mountain I come.', '猛虎下山，当心了。', '猛虎下山，當心了。'],
    winning: ['This is my mountain.', '这座山，我说了算。', '這座山，我說了算。'],
    losing: ['A tiger’s head, a snake’s tail. Hmph.', '虎头蛇尾，哼。', '虎頭蛇尾，哼。'],
  },
  ox: {
    face: 'Ox',
    name: ['Ox', '老牛', '老牛'],
    habit: ['Never stuck, often shielded', '从不走死，常有护盾', '從不走死，常有護盾'],
    greeting: ['I plough every furrow.', '一垄一垄，耕到头。', '一壟一壟，耕到頭。'],
    winning: ['No trick to it. Only work.', '没有窍门，只有功夫。', '沒有竅門，只有功夫。'],
    losing: [
      'Second again. Mind the one on my back.',
      '又是第二。当心我背上那位。',
      '又是第二。當心我背上那位。',
    ],
  },
  rat: {
    face: 'Rat',
    name: ['Rat', '老鼠', '老鼠'],
    habit: ['Quickest of all, and full of tricks', '最快，花招也最多', '最快，花招也最多'],
    greeting: ['I won the Great Race, you know.', '生肖赛跑，我可是头名。', '生肖賽跑，我可是頭名。'],
    winning: ['By a whisker, as always.', '又赢你一根胡须。', '又贏你一根鬍鬚。'],
    losing: ['Then the first year is yours.', '这头一把交椅，让给你了。', '這頭一把交椅，讓給你了。'],
  },
}

export function characterOf(rung: number): Character {
  return CHARACTERS[LADDER[rung - 1]!]
}
