import type { Art } from '../picture.ts'
import { lantern, rabbit, swallow } from '../seasons/all-year.ts'
import * as autumn from '../seasons/autumn.ts'
import { artOf, type Drawing } from '../seasons/brush.ts'
import * as spring from '../seasons/spring.ts'
import * as summer from '../seasons/summer.ts'
import * as winter from '../seasons/winter.ts'

/** The kinds that are least alike, in an order that keeps each colour and subject apart. */
const ALL_YEAR: readonly Drawing[] = [
  summer.lotus, swallow, autumn.persimmon, winter.bamboo, rabbit, spring.kite, autumn.ginkgo,
  spring.teapot, spring.butterfly, summer.watermelon, summer.frog, spring.peachBlossom, autumn.crab, winter.ingot,
  autumn.grapes, winter.crane, summer.zongzi, summer.goldfish, winter.snowflake, autumn.mushroom, autumn.moon,
  winter.plum, spring.oriole, summer.eggplant, winter.dumpling, autumn.maple, winter.pine, spring.snail,
  winter.tangyuan, autumn.chrysanthemum, spring.ox, summer.dragonfly, winter.cabbage, spring.cherries, autumn.gourd,
  summer.kingfisher, winter.panda, spring.bambooShoot, lantern, summer.lotusPod, spring.umbrella, summer.fan,
]

export function seasons(): Art[] {
  return ALL_YEAR.map(artOf)
}

/** The kinds of spring, summer, autumn and winter. */
export function bySeason(): Art[][] {
  // Sorted, since loaders differ on the order of a module's exports.
  return [spring, summer, autumn, winter].map((season) =>
    Object.entries(season).sort(([a], [b]) => (a < b ? -1 : 1)).map(([, kind]) => artOf(kind)))
}
