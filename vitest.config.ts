import { defineConfig } from 'vitest/config'
import { constantImports } from './scripts/constant-imports.ts'
import { albumPaintings } from './scripts/paintings/plugin.ts'
import { tileArt } from './scripts/tile-art/plugin.ts'

/** The page's modules keep state, and their tests stand in for a browser, so each file gets a process of its own. */
const PAGE_TESTS = '{src/web,test}/**/*.test.ts'

export default defineConfig({
  plugins: [albumPaintings(), tileArt(), constantImports()],
  test: {
    // The limits only catch hangs: speed is the benchmarks' business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['{src,scripts}/**/*.test.ts'],
          exclude: [PAGE_TESTS],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'page', include: [PAGE_TESTS], setupFiles: ['test/setup.ts'] } },
    ],
  },
})
