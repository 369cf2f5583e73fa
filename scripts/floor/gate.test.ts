import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parse } from 'acorn'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { ROOT } from '../paths.ts'
import { BUILD_TARGET, SCRIPT_TARGET } from './floor.ts'
import { floorGate } from './gate.ts'
import { checkScript } from './scripts.ts'
import { checkStyles } from './styles.ts'
import { browsersWithout } from './support.ts'

const unguarded = (code) => checkScript(code).filter(({ isGuarded }) => !isGuarded)
const names = (uses) => uses.map(({ feature }) => feature).join(' ')

test('a feature is there from the very version that brought it', () => {
  expect(browsersWithout('css.properties.inset')).toEqual([])
  expect(browsersWithout('css.selectors.is')).toEqual(['chrome 87'])
  expect(browsersWithout('css.selectors.has')).toEqual(['chrome 87', 'firefox 115'])
})

test.each([
  ['a.at(-1)', 'Array.at'],
  ['a.union(b)', 'Set.union'],
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'withResolvers'],
  ['AbortSignal.timeout(1)', 'timeout_static'],
  ['structuredClone(a)', 'structuredClone'],
  ['window.requestIdleCallback(a)', 'requestIdleCallback'],
  ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas'],
  ['crypto.randomUUID()', 'randomUUID'],
  ['new Intl.Segmenter()', 'Segmenter'],
  ['new Intl.DateTimeFormat(a, { dayPeriod: b })', 'dayPeriod'],
  ['new Intl.NumberFormat(a, { roundingMode: b })', 'roundingMode'],
  ['a.role = b', 'role'],
  ['a["ariaLabel"] = b', 'ariaLabel'],
  ['a.inert = true', 'inert'],
  ['a.roundRect(0, 0, 1, 1)', 'roundRect'],
  ['/(?<=a)b/', 'lookbehind'],
  ['RegExp("(?<!" + a + ")")', 'lookbehind'],
  ['/(?i:a)/', 'modifier'],
  ['/(?<a>x)|(?<a>y)/', 'duplicate_named'],
  ['/a/d', 'hasIndices'],
  ['RegExp(a, "v")', 'unicodeSets'],
  ['class A { static {} }', 'initialization_blocks'],
  ['class A { #a; b(c) { return #a in c } }', 'private_class_fields_in'],
  ['class A { a = b(() => c) }', 'parentheses_in_class_field'],
  ['a?.b(...c, d).e', 'spread_in_optional_call'],
  ['await a', 'top_level'],
  ['a.style.aspectRatio = b', 'aspect-ratio'],
  ['a.animate([{ rotate: b }], 1)', 'rotate'],
  ['a = { opacity: 0, scale: 2 }', 'scale'],
  ['h("div", { style: { translate: a } })', 'translate'],
  ['h("div", { popover: a })', 'popover'],
  ['a.querySelector("b:has(c)")', 'selectors.has'],
  ['matchMedia("(width > 1px)")', 'range_syntax'],
])('the script %s is refused', (code, feature) => expect(names(unguarded(code))).toContain(feature))

test.each([
  'a.replaceAll(b, c); a ??= b; new ResizeObserver(a); a.showModal(); a.replaceChildren()',
  'async function a() { await b }',
  'class A { #a = 1; #b() { c?.(this.#a, ...d) } }',
  '/(?<name>a)(?=b)[(?<=]\\p{L}/su',
  'a = { structuredClone: 1, scale: 2 }; a.bytes; a.resize(); a.level',
  'a.animate({ transform: b, opacity: c }, { duration: 1, fill: "both" })',
  'if ("Segmenter" in Intl) new Intl.Segmenter()',
  'if (typeof OffscreenCanvas === "function") new OffscreenCanvas(1, 1)',
  'window.requestIdleCallback?.(a)',
])('the script %s passes', (code) => expect(unguarded(code)).toEqual([]))

test('asking for one feature excuses no other', () => {
  expect(names(unguarded('if ("Segmenter" in Intl) structuredClone(a)'))).toBe('api.structuredClone')
})

test.each([
  ['a:has(b) {}', 'has'],
  ['a:not(:where(b)) {}', 'where'],
  ['a:not(b, c) {}', 'selector_list'],
  ['a:nth-child(2 of b) {}', 'of_syntax'],
  ['a { & b {} }', 'nesting'],
  ['a { aspect-ratio: 1 }', 'aspect-ratio'],
  ['a { overflow: clip }', 'clip'],
  ['a { align-items: end }', 'end'],
  ['a { height: calc(100dvh - 1px) }', 'dynamic'],
  ['a { --size: 1cqh }', 'container_query'],
  ['a { height: 1vh; height: calc(1dvh * var(--a)) }', 'dynamic'],
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix'],
  ['a { backdrop-filter: blur(1px) }', 'backdrop-filter'],
  ['a::backdrop { color: var(--a) }', 'inherit_from_originating_element'],
  ['@keyframes a { to { scale: 2 } }', 'scale'],
  ['@media (width > 1px) {}', 'range_syntax'],
  ['@container (min-width: 1px) {}', 'container'],
  ['@layer a {}', 'layer'],
])('the style %s is refused', (css, feature) => expect(names(checkStyles(css))).toContain(feature))

test.each([
  'a:not(.b):focus-visible { inset: 0; gap: min(1px, 1vw); transform: rotate(1deg) }',
  'a { height: 1vh; height: 1dvh }',
  'a { display: grid; align-items: end }',
  'a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px) }',
  '@supports (aspect-ratio: 1) { a { aspect-ratio: 1 } }',
])('the style %s passes', (css) => expect(checkStyles(css)).toEqual([]))

function buildWithGate(files) {
  const root = mkdtempSync(join(tmpdir(), 'floor-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text)
  return build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [floorGate()],
    build: {
      target: SCRIPT_TARGET,
      cssTarget: BUILD_TARGET,
      write: false,
      rolldownOptions: { input: join(root, 'main.js') },
    },
  })
}

const WITH_POLYFILLS = `import ${JSON.stringify(join(ROOT, 'src/web/browser/polyfills.ts'))};`

test.each([
  [{ 'main.js': 'a.at(1)' }, /main\.js: a\.at\n.* is not in chrome 87/],
  [{ 'main.js': `${WITH_POLYFILLS} a.isWellFormed()` }, /isWellFormed/],
  [{ 'main.js': 'import("./late.js")', 'late.js': 'a.test(/(?<=a)/)' }, /late\.js.*\n.*lookbehind/],
  [{ 'main.js': 'import "./a.css"', 'a.css': 'a:has(b) { top: 0 }' }, /a:has\(b\)/],
  [{ 'main.js': 'import "./a.js"; b.inert = 1', 'a.js': 'c("inert" in b)' }, /main\.js: b\.inert/],
  [{ 'main.js': 'a(class { static { b(this) } })' }, /initialization_blocks/],
  [{ 'main.js': 'a(class { b = c(() => d) })' }, /parentheses_in_class_field is not in safari 15/],
  // Allowed to Preact alone.
  [{ 'main.js': 'a.moveBefore(b)' }, /moveBefore/],
])('a build of %j fails', (files, message) => expect(buildWithGate(files)).rejects.toThrow(message))

test('a build may use what is supplied, rewritten, guarded, allowed or left out', async () => {
  await buildWithGate({
    'main.js': `${WITH_POLYFILLS} import './a.css'; import './unused.js'
      a(b.toSorted().at(1), navigator.userActivation?.isActive)`,
    'unused.js': 'export const copy = (a) => structuredClone(a)',
    'a.css': '@media (width >= 1px) { a { & b { text-wrap: balance } } }',
  })
})

test('the script that tells old browsers so is one that they can read', () => {
  const [, script] = /<script data-notice>(.*?)<\/script>/s.exec(
    readFileSync(join(ROOT, 'src/web/index.html'), 'utf8'),
  )
  parse(script, { ecmaVersion: 5 })
})
