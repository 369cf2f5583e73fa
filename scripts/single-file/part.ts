import { posix } from 'node:path'
import { type ESTree, parseSync, Visitor } from 'vite'
import { applyEdits, type Edit, nameOf } from '../site/edits.ts'

/** A part's name for its `Host` (`src/web/browser/parts.ts`). No minified name is this long. */
export const HOST = '__host'

/**
 * Turns a module into a function that gives its exports. Each is copied once the module has run, so this suits only
 * modules that do not import each other in a ring, and do not assign to an export later.
 */
export function asPart(file: string, code: string): string {
  const edits: Edit[] = []
  const exports: string[] = []
  const refuse = ({ start, end }: ESTree.Span): never => {
    throw new Error(`${file} cannot be a part of the single file: ${code.slice(start, end).slice(0, 80)}`)
  }
  const need = (source: ESTree.Expression): string => {
    const address = /^["'`](\.\/[^"'`$]+)["'`]$/.exec(code.slice(source.start, source.end))?.[1]
    return `${HOST}.need("${posix.basename(address ?? refuse(source))}")`
  }
  new Visitor({
    ImportDeclaration(node) {
      const names = node.specifiers.map((each) => {
        if (each.type === 'ImportNamespaceSpecifier') return refuse(node)
        return `${each.type === 'ImportSpecifier' ? nameOf(each.imported) : 'default'}:${each.local.name}`
      })
      edits.push([node, `${names.length > 0 ? `const{${names}}=` : ''}${need(node.source)};`])
    },
    ImportExpression(node) {
      edits.push([node, `${HOST}.ready().then(()=>${need(node.source)})`])
    },
    ExportNamedDeclaration(node) {
      if (node.declaration) refuse(node)
      const from = node.source ? `${need(node.source)}.` : ''
      for (const { exported, local } of node.specifiers)
        exports.push(`${nameOf(exported)}:${from}${nameOf(local)}`)
      edits.push([node, ''])
    },
    ExportDefaultDeclaration: refuse,
    ExportAllDeclaration: refuse,
    MetaProperty(node) {
      if (node.meta.name === 'import') refuse(node)
    },
  }).visit(parseSync(file, code, { sourceType: 'module' }).program)
  // The brackets tell an engine that it is about to run, and need not be read twice.
  return `(function(${HOST}){"use strict";${applyEdits(code, edits).trim()};return{${exports}}})`
}
