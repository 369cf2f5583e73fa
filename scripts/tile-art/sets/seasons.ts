import type { Art } from '../picture.ts'
import * as autumn from '../seasons/autumn.ts'
import { artOf, type Drawing } from '../seasons/brush.ts'
import * as spring from '../seasons/spring.ts'
import * as summer from '../seasons/summer.ts'
import * as winter from '../seasons/winter.ts'

/** The kinds that are least alike, in an order that keeps each colour and subject apart. */
const ALL_YEAR: readonly Drawing[] = [
  summer.lotus,
  spring.swallow,
  autumn.persimmon,
  winter.bamboo,
  autumn.rabbit,
  spring.butterfly,
  autumn.ginkgo,
  spring.teapot,
  summer.watermelon,
  winter.snowflake,
  summer.frog,
  spring.peachBlossom,
  autumn.crab,
  winter.ingot,
  autumn.grapes,
  winter.crane,
  summer.goldfish,
  summer.zongzi,
  spring.kite,
  winter.dumpling,
  autumn.moon,
  winter.plum,
  spring.duckling,
  summer.eggplant,
  winter.pine,
  summer.fan,
  autumn.maple,
  spring.snail,
  winter.tangyuan,
  autumn.chrysanthemum,
  spring.ox,
  summer.dragonfly,
  winter.cabbage,
  spring.cherries,
  autumn.gourd,
  summer.kingfisher,
  winter.panda,
  spring.bambooShoot,
  winter.lantern,
  summer.lotusPod,
  spring.umbrella,
  autumn.mushroom,
]

export function seasons(): Art[] {
  return ALL_YEAR.map(artOf)
}

/** The kinds of spring, summer, autumn and winter. */
export function bySeason(): Art[][] {
  return [spring, summer, autumn, winter].map((season) => Object.values(season).map(artOf))
}
