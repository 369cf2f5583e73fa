/** The oldest browsers that the game runs in, by their names in @mdn/browser-compat-data. */
export const FLOOR = { chrome: '87', firefox: '115', safari: '15.4', safari_ios: '15.4' } as const

/** The floor as Vite names it. Vite rewrites newer syntax for these, in scripts, workers and styles. */
export const BUILD_TARGET: string[] = Object.entries(FLOOR).map(
  ([browser, version]) => browser.replace('safari_', '') + version,
)
