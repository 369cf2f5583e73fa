import { defineConfig } from 'vitest/config'
import { tileArt } from './scripts/tile-art/plugin.ts'

export default defineConfig({
  plugins: [tileArt()],
  // The limit only catches hangs: speed is the benchmarks' business.
  test: { include: ['{src,scripts,test}/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
})
