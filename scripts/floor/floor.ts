/** The oldest browsers that the game runs in, by their names in @mdn/browser-compat-data.
 * `src/web/index.html` tests for them by feature. */
export const FLOOR = { chrome: '87', firefox: '115', safari: '15.4', safari_ios: '15.4' } as const

/** The floor as Vite names it. Vite rewrites newer syntax for these, in styles and the service worker. */
export const BUILD_TARGET: string[] = Object.entries(FLOOR).map(
  ([browser, version]) => browser.replace('safari_', '') + version,
)

/**
 * For the game's scripts. The floor has nearly all of it, and the gate refuses the rest. Given the browsers
 * instead, Vite would rewrite every private member and `?.`, at a cost of 2 kB of the first download.
 */
export const SCRIPT_TARGET = 'es2022'

/** Syntax that browsers at the floor read but get wrong, and which ones do. */
export const BUGS: Readonly<Record<string, readonly (keyof typeof FLOOR)[]>> = {
  'bugs.parentheses_in_class_field': ['safari', 'safari_ios'],
  'bugs.spread_in_optional_call': ['chrome'],
}

/** The floor as a player is told it. */
export const FLOOR_TEXT = `Chrome / Edge ${FLOOR.chrome}+ · Firefox ${FLOOR.firefox}+ · Safari ${FLOOR.safari}+`

interface Allowance {
  /** As the build names it when it refuses. */
  readonly feature: string | RegExp
  /** Part of the path of the only scripts that may use it. */
  readonly within?: string
  readonly reason: string
}

/** What may be used although a browser at the floor lacks it. A script that checks first needs no entry. */
export const ALLOWED: readonly Allowance[] = [
  { feature: 'api.Document.moveBefore', within: 'node_modules/preact/', reason: 'Preact checks for it.' },
  {
    feature: 'javascript.builtins.Error.captureStackTrace',
    within: 'node_modules/fflate/',
    reason: 'fflate checks for it.',
  },
  {
    feature: 'javascript.builtins.Symbol.dispose',
    within: 'node_modules/@preact/signals',
    reason: 'Only a key, which is then "undefined".',
  },
  { feature: /^api\..*fullscreen/i, within: 'play/switches', reason: 'Without it there is no button.' },
  { feature: /options_latencyHint_parameter$/, reason: 'Only a hint.' },
  { feature: 'html.global_attributes.autocapitalize', reason: 'Only on-screen keyboards need it.' },
  { feature: /^css\.properties\.(cursor|resize)\b/, reason: 'Missing only on touch screens.' },
  { feature: /^css\.\w+\.-(webkit|moz)-/, reason: 'Meant for one engine.' },
  { feature: /^css\..*forced-color/, reason: 'A browser without it forces no colours.' },
  { feature: /^css\.properties\.text-wrap/, reason: 'Lines break less evenly.' },
  { feature: /^css\.properties\.overscroll-behavior/, reason: 'The page behind may scroll too.' },
  { feature: 'css.properties.scrollbar-width', reason: 'The scroll bar has its usual width.' },
  { feature: 'css.properties.accent-color', reason: "A tick box has the system's colour." },
  { feature: 'css.properties.text-size-adjust', reason: 'A phone held sideways may enlarge text.' },
  { feature: 'css.properties.font-family.ui-monospace', reason: 'The next font is used.' },
]
