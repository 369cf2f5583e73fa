import { basename } from 'node:path'
import { type ESTree, type Plugin, parseSync, type Rolldown } from 'vite'
import { applyEdits, type Edit, nameOf } from './edits.ts'

function rewrite(
  chunk: Rolldown.OutputChunk,
  editsOf: (statement: ESTree.Program['body'][number]) => Edit[],
): void {
  const { body } = parseSync('chunk.js', chunk.code, { sourceType: 'module' }).program
  chunk.code = applyEdits(chunk.code, body.flatMap(editsOf))
}

/** The entry lends hundreds of values to other chunks, each as `a as b`. With one name each, the list is halved. */
export function plainExports(): Plugin {
  function generateBundle(_: unknown, bundle: Rolldown.OutputBundle): void {
    const chunks = Object.values(bundle).filter((output) => output.type === 'chunk')
    const entry = chunks.find(({ isEntry }) => isEntry)!
    const ownNames = new Map<string, string>()
    rewrite(entry, (statement) => {
      if (statement.type !== 'ExportNamedDeclaration') return []
      for (const { exported, local } of statement.specifiers) ownNames.set(nameOf(exported), nameOf(local))
      return [[statement, `export{${[...new Set(ownNames.values())].sort()}};`]]
    })
    for (const chunk of chunks) {
      const refusal = `${chunk.fileName} must take the entry's values by static, named imports.`
      if (chunk.dynamicImports.includes(entry.fileName)) throw new Error(refusal)
      if (!chunk.imports.includes(entry.fileName)) continue
      rewrite(chunk, (statement) => {
        if (!('source' in statement) || statement.source?.value !== `./${basename(entry.fileName)}`) return []
        if (statement.type !== 'ImportDeclaration') throw new Error(refusal)
        return statement.specifiers.map((specifier) => {
          if (specifier.type !== 'ImportSpecifier') throw new Error(refusal)
          return [specifier, `${ownNames.get(nameOf(specifier.imported))} as ${specifier.local.name}`]
        })
      })
    }
  }
  // Only here are the minified names known.
  return { name: 'plain-exports', apply: 'build', generateBundle: { order: 'post', handler: generateBundle } }
}
