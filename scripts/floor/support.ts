import { createRequire } from 'node:module'
import type { CompatData, CompatStatement, SimpleSupportStatement } from '@mdn/browser-compat-data'
import { BUGS, FLOOR } from './floor.ts'

/** A use of something that a browser at the floor lacks. */
export interface Use {
  /** Its path in @mdn/browser-compat-data, such as `css.selectors.has`, or its name in `BUGS`. */
  readonly feature: string
  readonly excerpt: string
}

type Branch = { readonly __compat?: CompatStatement } & { readonly [name: string]: Branch }

let data: CompatData | undefined

function branchAt(feature: string): Branch | undefined {
  // Read on first use: it is large, and the development server has no need of it.
  data ??= createRequire(import.meta.url)('@mdn/browser-compat-data')
  return feature
    .split('.')
    .reduce<Branch | undefined>(
      (branch, name) => (branch && Object.hasOwn(branch, name) ? branch[name] : undefined),
      data as unknown as Branch,
    )
}

export function isKnown(feature: string): boolean {
  return branchAt(feature) !== undefined
}

export function namesUnder(feature: string): string[] {
  return Object.keys(branchAt(feature) ?? {}).filter((name) => name !== '__compat')
}

function isReached(version: string | false | undefined, floor: string): boolean {
  return !!version && version.replace('≤', '').localeCompare(floor, 'en', { numeric: true }) <= 0
}

/** The browsers at the floor that lack a feature. With `orPrefixed`, a vendor's prefixed form will do. */
export function browsersWithout(feature: string, orPrefixed: boolean = false): string[] {
  const buggy = BUGS[feature]
  if (buggy) return buggy.map((browser) => `${browser} ${FLOOR[browser]}`)
  const support = branchAt(feature)?.__compat?.support
  if (!support) return []
  const holds = (range: SimpleSupportStatement, floor: string): boolean =>
    !range.flags &&
    (orPrefixed || !(range.prefix || range.alternative_name)) &&
    isReached(range.version_added, floor) &&
    !isReached(range.version_removed, floor)
  return Object.entries(FLOOR)
    .filter(
      ([browser, floor]) =>
        ![support[browser as keyof typeof FLOOR] ?? []].flat().some((range) => holds(range, floor)),
    )
    .map(([browser, floor]) => `${browser} ${floor}`)
}

export function isTooNew(feature: string, orPrefixed: boolean = false): boolean {
  return browsersWithout(feature, orPrefixed).length > 0
}
