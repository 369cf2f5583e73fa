import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from '../paths.ts'

try {
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    logLevel: 'silent',
    build: { write: false },
  })
  console.log('Nothing is too new for the oldest supported browsers.')
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
