import { type IconKind, iconArt } from '../icon.ts'
import type { Art } from '../picture.ts'

/** Recolouring deepens what would fade on ivory, and spreads the hues: a pink peach, a porcelain-blue teapot. */
const KINDS: readonly IconKind[] = [
  { icon: 'panda', name: ['Panda', '熊猫', '熊貓'] },
  {
    icon: 'peach',
    name: ['Peach', '桃子', '桃子'],
    recolour: { '#ff822d': '#f2416c', '#ff6723': '#b01c48' },
  },
  { icon: 'spouting-whale', name: ['Whale', '鲸鱼', '鯨魚'] },
  { icon: 'tiger-face', name: ['Tiger', '老虎', '老虎'] },
  { icon: 'turtle', name: ['Turtle', '乌龟', '烏龜'] },
  { icon: 'crab', name: ['Crab', '螃蟹', '螃蟹'] },
  {
    icon: 'dumpling',
    name: ['Dumpling', '饺子', '餃子'],
    recolour: { '#ffce7c': '#e9a23f', '#ffdea7': '#f8cb7e', '#f3ad61': '#b36a1e' },
  },
  { icon: 'grapes', name: ['Grapes', '葡萄', '葡萄'] },
  {
    icon: 'front-facing-baby-chick',
    name: ['Chick', '小鸡', '小雞'],
    recolour: { '#fcd53f': '#ffc61a', '#f9c23c': '#ee9f0c' },
  },
  {
    icon: 'teapot',
    name: ['Teapot', '茶壶', '茶壺'],
    recolour: { '#f8312f': '#2c5cc5', '#ca0b4a': '#1b3b8a', '#ff822d': '#b9d5ff' },
  },
  { icon: 'watermelon', name: ['Watermelon', '西瓜', '西瓜'] },
  { icon: 'frog', name: ['Frog', '青蛙', '青蛙'] },
  { icon: 'moon-cake', name: ['Mooncake', '月饼', '月餅'] },
  { icon: 'flamingo', name: ['Flamingo', '火烈鸟', '紅鶴'] },
  { icon: 'elephant', name: ['Elephant', '大象', '大象'] },
  { icon: 'carrot', name: ['Carrot', '胡萝卜', '胡蘿蔔'] },
  { icon: 'black-cat', name: ['Cat', '小猫', '小貓'] },
  { icon: 'steaming-bowl', name: ['Noodles', '面条', '麵條'] },
  { icon: 'peacock', name: ['Peacock', '孔雀', '孔雀'] },
  { icon: 'owl', name: ['Owl', '猫头鹰', '貓頭鷹'] },
  { icon: 'cupcake', name: ['Cupcake', '纸杯蛋糕', '杯子蛋糕'] },
  { icon: 'honeybee', name: ['Bee', '蜜蜂', '蜜蜂'] },
  { icon: 'cherries', name: ['Cherries', '樱桃', '櫻桃'] },
  { icon: 'fish', name: ['Fish', '小鱼', '小魚'] },
  {
    icon: 'fox',
    name: ['Fox', '狐狸', '狐狸'],
    recolour: { '#ffdea7': '#f5bd78', '#ff822d': '#f26a1b', '#ff6723': '#c94a0c' },
  },
  { icon: 'eggplant', name: ['Eggplant', '茄子', '茄子'] },
  { icon: 'ear-of-corn', name: ['Corn', '玉米', '玉米'] },
  { icon: 'pig-face', name: ['Pig', '小猪', '小豬'] },
  { icon: 'penguin', name: ['Penguin', '企鹅', '企鵝'] },
  { icon: 'bubble-tea', name: ['Bubble tea', '珍珠奶茶', '珍珠奶茶'] },
  { icon: 'leafy-green', name: ['Greens', '青菜', '青菜'] },
  { icon: 'mushroom', name: ['Mushroom', '蘑菇', '蘑菇'] },
  { icon: 'jellyfish', name: ['Jellyfish', '水母', '水母'] },
  { icon: 'giraffe', name: ['Giraffe', '长颈鹿', '長頸鹿'] },
  { icon: 'parrot', name: ['Parrot', '鹦鹉', '鸚鵡'] },
  { icon: 'pea-pod', name: ['Peas', '豌豆', '豌豆'] },
  { icon: 'monkey-face', name: ['Monkey', '猴子', '猴子'] },
  { icon: 'lollipop', name: ['Lollipop', '棒棒糖', '棒棒糖'] },
  { icon: 'butterfly', name: ['Butterfly', '蝴蝶', '蝴蝶'] },
  { icon: 'dragon-face', name: ['Dragon', '龙', '龍'] },
  { icon: 'snail', name: ['Snail', '蜗牛', '蝸牛'] },
  { icon: 'hot-pepper', name: ['Chili', '辣椒', '辣椒'] },
]

export function animals(): Art[] {
  return KINDS.map((kind) => iconArt('fluent-emoji-flat', kind))
}
