import type { Art } from '../picture.ts'
import { lantern, rabbit, swallow } from '../seasons/all-year.ts'
import * as autumn from '../seasons/autumn.ts'
import { artOf, type Drawing } from '../seasons/brush.ts'
import * as spring from '../seasons/spring.ts'
import * as summer from '../seasons/summer.ts'
import * as winter from '../seasons/winter.ts'

/** The kinds that are least alike, in an order that keeps each colour and subject apart. */
const ALL_YEAR: readonly Drawing[] = [
  summer.lotus,
  swallow,
  autumn.persimmon,
  winter.bamboo,
  rabbit,
  summer.watermelon,
  spring.butterfly,
  autumn.ginkgo,
  spring.teapot,
  summer.frog,
  winter.plum,
  summer.eggplant,
  winter.crane,
  autumn.moon,
  spring.peachBlossom,
  summer.zongzi,
  winter.ingot,
  autumn.crab,
  summer.goldfish,
  winter.snowflake,
  autumn.mushroom,
  spring.magnolia,
  autumn.pear,
  winter.candiedHaws,
  summer.kingfisher,
  winter.dumpling,
  autumn.chrysanthemum,
  spring.ox,
  summer.dragonfly,
  winter.pine,
  lantern,
  autumn.grapes,
  spring.oriole,
  winter.tangyuan,
  autumn.squirrel,
  spring.radish,
  winter.panda,
  summer.fan,
  summer.morningGlory,
  autumn.goose,
  winter.narcissus,
  spring.kite,
]

export function seasons(): Art[] {
  return ALL_YEAR.map(artOf)
}

/** The kinds of spring, summer, autumn and winter. */
export function bySeason(): Art[][] {
  // Sorted, since loaders differ on the order of a module's exports.
  return [spring, summer, autumn, winter].map((season) =>
    Object.entries(season)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, kind]) => artOf(kind)),
  )
}
