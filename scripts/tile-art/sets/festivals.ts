import type { Phrase } from '../../../src/formats/phrase.ts'
import { MA_SHAN_ZHENG, WENKAI_BOLD } from '../../lettering/typefaces.ts'
import * as dishes from '../drawings/dishes.ts'
import * as ornaments from '../drawings/ornaments.ts'
import { BROWN, GOLD } from '../drawings/palette.ts'
import * as pastimes from '../drawings/pastimes.ts'
import { outlinesOf } from '../glyphs.ts'
import { type IconKind, iconArt } from '../icon.ts'
import { type Art, croppedPicture } from '../picture.ts'
import { inked } from '../shapes.ts'

function noto(icon: string, name: Phrase, touches: Pick<IconKind, 'recolour' | 'outline'> = {}): Art {
  return iconArt('noto', { icon, name, ...touches })
}

function drawn(body: string, name: Phrase): Art {
  return { name, svg: croppedPicture(body, 1) }
}

/** The zodiac keeps its order, and the many red things are spread among the rest. */
export async function festivals(): Promise<Art[]> {
  const brush = await outlinesOf(MA_SHAN_ZHENG, '福')
  const fortune = ornaments.PAPER_DIAMOND + inked(GOLD, 1.5, brush('福', 0, 0, 54))
  const cast = await outlinesOf(WENKAI_BOLD, '大吉利市')
  const legend =
    cast('大', 0, -27, 22) + cast('吉', 0, 27, 22) + cast('利', 27, 0, 22) + cast('市', -27, 0, 22)
  return [
    drawn(ornaments.LANTERN, ['Lantern', '灯笼', '燈籠']),
    drawn(dishes.ZONGZI, ['Zongzi', '粽子', '粽子']),
    drawn(ornaments.INGOT, ['Gold ingot', '元宝', '元寶']),
    noto('rat', ['Rat', '鼠', '鼠'], {
      recolour: {
        '#b5c2c8': '#7f8f9b',
        '#6ba3ab': '#566570',
        '#6da3af': '#566570',
        '#fdd3b1': '#ee9a92',
        '#ffd3b0': '#ee9a92',
      },
    }),
    drawn(ornaments.KNOT, ['Chinese knot', '中国结', '中國結']),
    drawn(dishes.TANGYUAN, ['Tangyuan', '汤圆', '湯圓']),
    noto('ox', ['Ox', '牛', '牛']),
    noto('lotus', ['Lotus', '荷花', '荷花'], { outline: '#c93660' }),
    drawn(pastimes.FIRECRACKERS, ['Firecrackers', '鞭炮', '鞭炮']),
    drawn(pastimes.KITE, ['Kite', '风筝', '風箏']),
    noto('tiger-face', ['Tiger', '虎', '虎']),
    drawn(pastimes.DRAGON_BOAT, ['Dragon boat', '龙舟', '龍舟']),
    noto('moon-cake', ['Mooncake', '月饼', '月餅']),
    noto('rabbit', ['Rabbit', '兔', '兔'], { recolour: { '#dfdfdf': '#fff' }, outline: '#5d5a66' }),
    drawn(fortune, ['Fortune sign', '福字', '福字']),
    drawn(ornaments.CHRYSANTHEMUM, ['Chrysanthemum', '菊花', '菊花']),
    drawn(ornaments.GOURD, ['Gourd', '葫芦', '葫蘆']),
    noto('dragon-face', ['Dragon', '龙', '龍']),
    drawn(dishes.TANGHULU, ['Candied haws', '糖葫芦', '糖葫蘆']),
    drawn(ornaments.MOON, ['Full moon', '明月', '明月']),
    noto('tangerine', ['Tangerine', '橘子', '橘子']),
    noto('snake', ['Snake', '蛇', '蛇'], { outline: '#4a6b1c' }),
    drawn(pastimes.DRUM, ['Drum', '大鼓', '大鼓']),
    drawn(pastimes.UMBRELLA, ['Paper umbrella', '油纸伞', '油紙傘']),
    noto('horse', ['Horse', '马', '馬']),
    drawn(ornaments.PLUM_BLOSSOM, ['Plum blossom', '梅花', '梅花']),
    drawn(pastimes.LION, ['Dancing lion', '舞狮', '舞獅']),
    noto('goat', ['Goat', '羊', '羊']),
    noto('red-envelope', ['Red envelope', '红包', '紅包']),
    drawn(pastimes.PINWHEEL, ['Pinwheel', '风车', '風車']),
    drawn(dishes.DUMPLING, ['Dumpling', '饺子', '餃子']),
    noto('monkey', ['Monkey', '猴', '猴']),
    drawn(pastimes.CARP, ['Carp', '鲤鱼', '鯉魚']),
    noto('folding-hand-fan', ['Fan', '折扇', '摺扇']),
    noto('rooster', ['Rooster', '鸡', '雞']),
    drawn(ornaments.BLANK_COIN + inked(BROWN, 1.5, legend), ['Copper coin', '铜钱', '銅錢']),
    drawn(ornaments.DOUBLE_HAPPINESS, ['Double happiness', '双喜', '雙喜']),
    noto('dog-face', ['Dog', '狗', '狗'], { recolour: { '#ffeac8': '#f0c58a' }, outline: BROWN }),
    drawn(dishes.PEACH, ['Longevity peach', '寿桃', '壽桃']),
    drawn(dishes.HOT_POT, ['Hot pot', '火锅', '火鍋']),
    noto('pig', ['Pig', '猪', '豬'], { outline: '#c2456f' }),
    noto('crab', ['Crab', '螃蟹', '螃蟹']),
  ]
}
