import { type ESTree, type Plugin, parseSync, Visitor } from 'vite'

type Edit = readonly [start: number, end: number, text: string]

function editsOf(code: string, { body, end }: ESTree.ClassBody): Edit[] {
  const fields = body.flatMap((member) =>
    member.type === 'PropertyDefinition' && member.value && !member.static && !member.computed
      ? { key: member.key, value: member.value, end: member.end }
      : [],
  )
  const source = (node: ESTree.Span): string => code.slice(node.start, node.end)
  if (!fields.some(({ value }) => source(value).includes('('))) return []
  const assignments = fields.map(({ key, value }) => `this.${source(key)} = ${source(value)};`).join('\n')
  return [
    ...fields.map(({ key, end }): Edit => [key.end, end, ';']),
    [end - 1, end - 1, `;#fieldsAreSet = this.#setFields(); #setFields() {\n${assignments}\n}`],
  ]
}

/** The same script with each class's fields given their first values by a method, in the same order. */
export function withPlainFields(code: string): string {
  const edits: Edit[] = []
  new Visitor({ ClassBody: (node) => void edits.push(...editsOf(code, node)) }).visit(
    parseSync('script.js', code, { sourceType: 'module' }).program,
  )
  // A class within a moved value is left as it is, for the gate to judge.
  return edits
    .filter(([start, end]) => !edits.some(([from, to]) => from < start && end < to))
    .sort(([a], [b]) => b - a)
    .reduce((text, [start, end, added]) => text.slice(0, start) + added + text.slice(end), code)
}

/**
 * Safari before 16 may lose the variables of a field whose value has parentheses (webkit.org/b/236843).
 * Vite's own remedy turns every private member into a WeakMap, which is larger and slower.
 */
export function plainFields(): Plugin {
  return {
    name: 'plain-fields',
    apply: 'build',
    transform: { filter: { id: /\.(tsx?|m?js)$/, code: /\bclass\s/ }, handler: withPlainFields },
  }
}
