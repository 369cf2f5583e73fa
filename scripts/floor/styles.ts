import { type CssNode, type Declaration, generate, parse, walk } from 'css-tree'
import { isKnown, isTooNew, type Use } from './support.ts'

/** The compatibility data files each function under the kind of value that it makes. */
const FUNCTION_KINDS = [
  '',
  'color.',
  'gradient.',
  'image.',
  'basic-shape.',
  'transform-function.',
  'filter-function.',
]

function functionFeature(name: string): string {
  if (name === 'linear') return 'css.types.easing-function.linear-function'
  if (name === 'color') return 'css.types.color.color'
  return FUNCTION_KINDS.map((kind) => `css.types.${kind}${name}`).find(isKnown) ?? ''
}

function unitFeature(unit: string): string {
  const size = { d: 'dynamic', s: 'small', l: 'large' }[/^([dsl])v/.exec(unit)?.[1] ?? '']
  if (size) return `css.types.length.viewport_percentage_units_${size}`
  return `css.types.length.${unit.startsWith('cq') ? 'container_query_length_units' : unit}`
}

function valueFeatures({ property, value }: Declaration, isGrid: boolean): string[] {
  const features: string[] = []
  walk(value, (node) => {
    if (node.type === 'Identifier') {
      // Flex boxes learnt these long after grids. An item's own rule does not say which of them it is in.
      if (/^(start|end)$/.test(node.name) && /^(align|place|justify)-/.test(property)) {
        if (!isGrid && /^(align|place)-items|-content/.test(property))
          features.push(`css.properties.align-self.${node.name}`)
      } else
        features.push(`css.properties.${property}.${node.name}`, `css.types.global_keywords.${node.name}`)
    } else if (node.type === 'Dimension') features.push(unitFeature(node.unit.toLowerCase()))
    else if (node.type === 'Function') {
      features.push(functionFeature(node.name), `css.properties.${property}.${node.name}`)
      const first = node.children.first
      if (first?.type === 'Identifier' && first.name === 'from')
        features.push('css.types.color.rgb.relative_syntax')
    }
  })
  return features
}

/** What a selector, or the head of an at-rule, relies on. */
function headFeatures(node: CssNode): string[] {
  switch (node.type) {
    case 'PseudoClassSelector':
    case 'PseudoElementSelector': {
      const list = node.name === 'not' ? node.children?.first : null
      const isSimple = (selector: CssNode): boolean =>
        selector.type === 'Selector' && selector.children.size === 1
      if (list?.type === 'SelectorList' && (list.children.size > 1 || !isSimple(list.children.first!)))
        return ['css.selectors.not.selector_list']
      return [`css.selectors.${node.name}`]
    }
    case 'Nth':
      return node.selector ? ['css.selectors.nth-child.of_syntax'] : []
    case 'NestingSelector':
      return ['css.selectors.nesting']
    case 'Atrule':
      return [`css.at-rules.${node.name}`]
    case 'Feature':
      return [`css.at-rules.media.${node.name.replace(/^m(in|ax)-/, '')}`]
    case 'FeatureRange':
      return ['css.at-rules.media.range_syntax']
    case 'Condition':
      return node.children.some((part) => part.type === 'Identifier' && part.name === 'or')
        ? ['css.at-rules.media.or_syntax']
        : []
    default:
      return []
  }
}

/** What a style sheet uses that the floor lacks, leaving out what has a fallback or stands in `@supports`. */
export function checkStyles(css: string): Use[] {
  const uses: Use[] = []
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip
    const head = (): string => {
      const prelude = this.rule?.prelude ?? this.atrule?.prelude
      const frames = this.atrule?.name.endsWith('keyframes')
        ? `@keyframes ${generate(this.atrule.prelude!)} `
        : ''
      return frames + (prelude ? generate(prelude) : '')
    }
    if (node.type !== 'Declaration') {
      for (const feature of headFeatures(node)) if (isTooNew(feature)) uses.push({ feature, excerpt: head() })
      return undefined
    }
    const all = this.block?.children.toArray().filter((child) => child.type === 'Declaration') ?? []
    const isGrid = all.some(
      ({ property, value }) => property === 'display' && generate(value).includes('grid'),
    )
    const earlier = all.slice(0, all.indexOf(node))
    const hasPrefixed = all.some(({ property }) => property.replace(/^-\w+-/, '-') === `-${node.property}`)
    // A value with a variable is not checked until it is used, when it is too late to fall back.
    const hasVariable = generate(node.value).includes('var(')
    const hasFallback =
      !hasVariable &&
      !node.property.startsWith('--') &&
      earlier.some(({ property }) => property === node.property)
    const own = `css.${this.rule ? 'properties' : `at-rules.${this.atrule?.name}`}.${node.property}`
    const features = isTooNew(own, hasPrefixed)
      ? [own]
      : valueFeatures(node, isGrid).filter((feature) => !hasFallback && isTooNew(feature, hasPrefixed))
    // The root's variables do not reach a backdrop, unless they are declared for `::backdrop` too.
    if (/var\([^,)]*\)/.test(generate(node.value)) && head().includes('::backdrop'))
      features.push('css.selectors.backdrop.inherit_from_originating_element')
    for (const feature of features) uses.push({ feature, excerpt: `${head()} { ${generate(node)} }` })
    return walk.skip
  })
  return uses
}
