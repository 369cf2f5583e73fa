import { defineConfig } from 'vitest/config'
import { albumPaintings } from './scripts/paintings/plugin.ts'
import { tileArt } from './scripts/tile-art/plugin.ts'

export default defineConfig({
  plugins: [albumPaintings(), tileArt()],
  // The limit only catches hangs: speed is the benchmarks' business.
  test: { include: ['{src,scripts,test}/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
})
