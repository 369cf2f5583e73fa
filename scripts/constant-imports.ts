import type { Plugin } from 'vite'

const NAMED_IMPORT = /^import \{([^}]*)\} from (["']\.[^"']*\.ts["'])/gm

/**
 * Vitest reads an imported name through a getter at each use, which slows the inner loops of the rules and the
 * search. This reads it once. Nothing else changes, as there are no cycles and no `export let`.
 */
export function constantImports(): Plugin {
  return {
    name: 'constant-imports',
    // By then types are gone.
    enforce: 'post',
    transform(code, id) {
      // A mock may lack a name that is imported and never used.
      if (id.endsWith('.test.ts') || id.includes('/src/web/')) return undefined
      const bind = (_: string, names: string, source: string, at: number): string =>
        `import * as module$${at} from ${source}; const {${names.replaceAll(' as ', ': ')}} = module$${at}`
      // No line moves, so the source map holds.
      return { code: code.replace(NAMED_IMPORT, bind), map: null }
    },
  }
}
