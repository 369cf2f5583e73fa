import type { ESTree } from 'vite'

export type Edit = readonly [where: ESTree.Span, text: string]

export function nameOf(node: ESTree.ModuleExportName): string {
  return node.type === 'Identifier' ? node.name : node.value
}

/** The edits must be in the order of the code, and not overlap. */
export function applyEdits(code: string, edits: readonly Edit[]): string {
  return edits.reduceRight(
    (rest, [{ start, end }, text]) => rest.slice(0, start) + text + rest.slice(end),
    code,
  )
}
