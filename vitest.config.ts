import { defineConfig } from 'vitest/config'

export default defineConfig({
  // The limit only catches hangs: speed is the benchmarks' business.
  test: { include: ['{src,scripts,test}/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
})
