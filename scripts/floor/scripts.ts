import { RegExpParser, visitRegExpAST } from '@eslint-community/regexpp'
import { type ESTree, parseSync, Visitor } from 'vite'
import { checkStyles } from './styles.ts'
import { isKnown, isTooNew, namesUnder, type Use } from './support.ts'

type Node = ESTree.Node
type Call = ESTree.CallExpression | ESTree.NewExpression

export interface ScriptUse extends Use {
  /** The script also asks whether it is there, with `in`, `typeof` or `?.`. */
  readonly isGuarded: boolean
}

const GLOBAL_OBJECTS = ['window', 'self', 'globalThis']
/** Objects whose name tells their interface. */
const INSTANCES = new Map([
  ['document', 'Document'],
  ['navigator', 'Navigator'],
  ['crypto', 'Crypto'],
  ['performance', 'Performance'],
  ['screen', 'Screen'],
  ['history', 'History'],
])
/** The interfaces whose members are looked for on any object. Rarer ones share too many names with ordinary code. */
const EVERYDAY =
  /^(Node|Element|Document|Range|Selection|Blob|File|Response|URL|URLSearchParams|AbortSignal|Animation|Clipboard|StorageManager|IDB\w+|Audio(Context|Param|Buffer)|BaseAudioContext|OfflineAudioContext|CanvasRenderingContext2D|Path2D|(Pointer|Mouse|Keyboard)Event|HTML(|Dialog|Input|Select|Button|Form|Image|Canvas)Element)$/
/** Too ordinary to be taken for the browser's. */
const ORDINARY_NAMES = ['alpha', 'bytes', 'capture', 'command', 'escape', 'estimate', 'locale']
const REGEXP = 'javascript.regular_expressions'
const REGEXP_FLAGS = { d: 'hasIndices', v: 'unicodeSets' }
const KEYFRAME_KEYS = ['opacity', 'offset', 'easing', 'transform']

let newMembers: Map<string, string> | undefined

/** Without types, a member gives itself away only by a name that nothing at the floor has. */
function memberFeature(name: string): string | undefined {
  if (!newMembers) {
    const owners = [
      ...namesUnder('javascript.builtins').map((owner) => `javascript.builtins.${owner}`),
      ...namesUnder('api').map((owner) => `api.${owner}`),
    ].filter((owner) => !isTooNew(owner))
    const members = owners.flatMap((owner) => namesUnder(owner).map((member) => ({ owner, member })))
    const old = new Set(
      members.filter(({ owner, member }) => !isTooNew(`${owner}.${member}`)).map(({ member }) => member),
    )
    const isEveryday = (owner: string): boolean =>
      /\.(Array|String|Map|Set|RegExp)$/.test(owner) || EVERYDAY.test(owner.replace('api.', ''))
    newMembers = new Map(
      members
        .filter(({ owner, member }) => !old.has(member) && isEveryday(owner))
        .reverse()
        .map(({ owner, member }) => [member, `${owner}.${member}`]),
    )
  }
  return ORDINARY_NAMES.includes(name) ? undefined : newMembers.get(name)
}

function textOf(node: Node | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('x')
  return undefined
}

/** The last name in `a`, `a.b` or `a['b']`, or the key of a property. */
function nameOf(node: Node): string | undefined {
  if (node.type === 'ChainExpression') return nameOf(node.expression)
  if (node.type === 'Identifier') return node.name
  if (node.type === 'MemberExpression') return node.computed ? textOf(node.property) : nameOf(node.property)
  if (node.type === 'Property') return node.computed ? undefined : (textOf(node.key) ?? nameOf(node.key))
  return undefined
}

function keysOf(node: Node | undefined): string[] {
  if (node?.type === 'ArrayExpression')
    return node.elements.flatMap((element) => keysOf(element ?? undefined))
  return node?.type === 'ObjectExpression'
    ? node.properties.flatMap((property) => nameOf(property) ?? [])
    : []
}

function globalFeature(name: string): string | undefined {
  // In a large script the minifier comes to names such as `ML`.
  if (name.length <= 2) return undefined
  return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(isKnown)
}

/** The feature that a path from a global names, such as `Object.hasOwn` or `navigator.share`. */
function featureAt(node: Node): string | undefined {
  if (node.type === 'Identifier')
    return INSTANCES.has(node.name) ? `api.${INSTANCES.get(node.name)}` : globalFeature(node.name)
  const name = nameOf(node)
  if (node.type !== 'MemberExpression' || !name) return undefined
  if (node.object.type === 'Identifier' && GLOBAL_OBJECTS.includes(node.object.name))
    return featureAt({ ...node.object, name } as Node)
  const owner = featureAt(node.object)
  return owner && [`${owner}.${name}_static`, `${owner}.${name}`].find(isKnown)
}

function styleFeature(key: string): string {
  return `css.properties.${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
}

function flagFeatures(flags: string): string[] {
  return Object.entries(REGEXP_FLAGS).flatMap(([flag, name]) =>
    flags.includes(flag) ? `javascript.builtins.RegExp.${name}` : [],
  )
}

function regExpFeatures(pattern: string, flags: string): string[] {
  const features = flagFeatures(flags)
  const names = new Set<string>()
  const mode = { unicode: flags.includes('u'), unicodeSets: flags.includes('v') }
  visitRegExpAST(new RegExpParser().parsePattern(pattern, 0, pattern.length, mode), {
    onAssertionEnter: ({ kind }) => kind === 'lookbehind' && features.push(`${REGEXP}.lookbehind_assertion`),
    onModifiersEnter: () => features.push(`${REGEXP}.modifier`),
    onCapturingGroupEnter({ name }) {
      if (name && names.has(name))
        features.push(`${REGEXP}.named_capturing_group.duplicate_named_capturing_groups`)
      if (name) names.add(name)
    },
  })
  return features
}

/** Any string may be a piece of a regular expression. */
function textFeatures(text: string): string[] {
  return [
    ...(/\(\?<[=!]/.test(text) ? [`${REGEXP}.lookbehind_assertion`] : []),
    ...(/\(\?(?:[ims]+|[ims]*-[ims]+):/.test(text) ? [`${REGEXP}.modifier`] : []),
  ]
}

/** What a call's arguments rely on: options, flags, selectors, keyframes and attributes. */
function callFeatures({ callee, arguments: given }: Call): string[] {
  const name = nameOf(callee) ?? ''
  const [first, second] = [textOf(given[0]), textOf(given[1])]
  const inStyles = (css: string): string[] => checkStyles(css).map(({ feature }) => feature)
  if (name === 'RegExp') return flagFeatures(second ?? '')
  if (name === 'animate')
    return given
      .slice(0, -1)
      .flatMap(keysOf)
      .filter((key) => !KEYFRAME_KEYS.includes(key))
      .map(styleFeature)
  if (first && /^(querySelector(All)?|closest|matches)$/.test(name)) return inStyles(`${first}{}`)
  if (first && name === 'matchMedia') return inStyles(`@media ${first}{}`)
  if (first && name === 'setProperty') return inStyles(`a{${first}:${second ?? 0}}`)
  if (first && name === 'setAttribute') return [`html.global_attributes.${first}`]
  // Compiled JSX.
  if (first && isKnown(`html.elements.${first}`) && given[1]?.type === 'ObjectExpression') {
    const attributes = keysOf(given[1]).map((key) => key.toLowerCase())
    const tag = `html.elements.${first}`
    return [tag, ...attributes.flatMap((key) => [`${tag}.${key}`, `html.global_attributes.${key}`])]
  }
  const called = featureAt(callee)
  if (!called) return []
  return given
    .flatMap(keysOf)
    .flatMap((key) =>
      [called, `${called}.${name}`, `${called}.${name}.options_parameter`].map(
        (at) => `${at}.options_${key}_parameter`,
      ),
    )
}

/** Whether a call in a chain such as `a?.b(...c, d).e` spreads any argument but its last. */
function spreadsEarly(link: Node): boolean {
  if (link.type === 'MemberExpression') return spreadsEarly(link.object)
  if (link.type !== 'CallExpression') return false
  return link.arguments.slice(0, -1).some(({ type }) => type === 'SpreadElement') || spreadsEarly(link.callee)
}

/** What a script uses that the floor lacks. It should be minified, so that no local name looks like a global. */
export function checkScript(code: string): ScriptUse[] {
  const { program, errors } = parseSync('script.js', code, { sourceType: 'module', preserveParens: false })
  if (errors[0]) throw new Error(`A script cannot be read: ${errors[0].message}`)
  const uses: Use[] = []
  const askedFor = new Set<string | undefined>()
  /** Names that refer to no variable. */
  const labels = new Set<Node>()
  let depth = 0

  function note(node: Node, ...features: (string | false | undefined)[]): void {
    const excerpt = (): string => code.slice(node.start, node.end).replace(/\s+/g, ' ').slice(0, 90)
    for (const feature of features)
      if (feature && isTooNew(feature)) uses.push({ feature, excerpt: excerpt() })
  }
  const noteCall = (node: Call): void => {
    if (node.type === 'CallExpression' && node.optional) askedFor.add(nameOf(node.callee))
    note(node, ...callFeatures(node))
  }
  const noteKey = ({ key, computed }: { key: Node; computed: boolean }): void =>
    void (computed || labels.add(key))
  const [enter, leave] = [(): void => void depth++, (): void => void depth--]

  new Visitor({
    Identifier: (node) => note(node, !labels.has(node) && globalFeature(node.name)),
    MemberExpression(node) {
      if (!node.computed) labels.add(node.property)
      if (node.optional) askedFor.add(nameOf(node.object))
      const name = nameOf(node)
      if (name)
        note(
          node,
          nameOf(node.object) === 'style' ? styleFeature(name) : (featureAt(node) ?? memberFeature(name)),
        )
    },
    CallExpression: noteCall,
    NewExpression: noteCall,
    Property(node) {
      if (!node.shorthand) noteKey(node)
      if (nameOf(node) === 'style') note(node, ...keysOf(node.value).map(styleFeature))
    },
    ObjectExpression(node) {
      const keys = keysOf(node)
      if (keys.includes('opacity') || keys.includes('easing'))
        note(node, ...keys.filter((key) => /^(translate|rotate|scale)$/.test(key)).map(styleFeature))
    },
    Literal(node) {
      note(
        node,
        ...('regex' in node
          ? regExpFeatures(node.regex.pattern, node.regex.flags)
          : textFeatures(textOf(node) ?? '')),
      )
    },
    TemplateLiteral: (node) => note(node, ...textFeatures(textOf(node)!)),
    UnaryExpression: ({ operator, argument }) =>
      void (operator === 'typeof' && askedFor.add(nameOf(argument))),
    BinaryExpression(node) {
      if (node.operator === 'in') askedFor.add(textOf(node.left))
      // The build rewrites `a.b?.c` as `(x = a.b) === null || …`.
      if (
        node.left.type === 'AssignmentExpression' &&
        node.right.type === 'Literal' &&
        node.right.raw === 'null'
      )
        askedFor.add(nameOf(node.left.right))
      note(node, code[node.left.start] === '#' && 'javascript.classes.private_class_fields_in')
    },
    MethodDefinition: noteKey,
    PropertyDefinition(node) {
      noteKey(node)
      // A bare call of a private method, as `fields.ts` writes it, has no variable to lose.
      const field = code.slice(node.key.end, node.end).replace(/this\.#[\w$]+\(\)/, '')
      note(node, field.includes('(') && 'bugs.parentheses_in_class_field')
    },
    ChainExpression: (node) => note(node, spreadsEarly(node.expression) && 'bugs.spread_in_optional_call'),
    StaticBlock: (node) => note(node, 'javascript.classes.static.initialization_blocks'),
    VariableDeclaration: (node) => note(node, node.kind.includes('using') && 'javascript.statements.using'),
    ImportAttribute: (node) => note(node, 'javascript.statements.import.import_attributes'),
    AwaitExpression: (node) => note(node, depth === 0 && 'javascript.operators.await.top_level'),
    FunctionDeclaration: enter,
    'FunctionDeclaration:exit': leave,
    FunctionExpression: enter,
    'FunctionExpression:exit': leave,
    ArrowFunctionExpression: enter,
    'ArrowFunctionExpression:exit': leave,
  }).visit(program)

  const isAskedFor = (feature: string): boolean =>
    feature
      .split('.')
      .slice(1)
      .some((name) => askedFor.has(name.replace(/_static$/, '')))
  return uses.map((use) => ({ ...use, isGuarded: isAskedFor(use.feature) }))
}
