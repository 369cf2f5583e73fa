import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from './paths.ts'

const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8')

test('the notices name every package that is installed with the game', () => {
  const packages: Record<string, { dev?: true; devOptional?: true; optional?: true }> = JSON.parse(
    read('package-lock.json'),
  ).packages
  const shipped = Object.entries(packages)
    .filter(([path, { dev, devOptional, optional }]) => path !== '' && !(dev || devOptional || optional))
    .map(([path]) => path.split('node_modules/').at(-1)!)
  const notices = read('THIRD-PARTY-NOTICES.md')
  expect(shipped).toContain('sirv')
  expect(shipped.filter((name) => !notices.includes(name))).toEqual([])
})
