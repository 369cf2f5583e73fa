import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { checkBudget, firstBoardFiles } from './budgets.ts'

test('the budget counts the index and the assets it names, and fails one byte over', () => {
  const site = mkdtempSync(join(tmpdir(), 'lianliankan-'))
  onTestFinished(() => rmSync(site, { recursive: true }))
  mkdirSync(join(site, 'assets'))
  const needed = {
    'index.html': '<script src="./assets/a.js"></script><link href="./assets/b.css">',
    'assets/a.js': 'entry',
    'assets/b.css': 'style',
  }
  for (const [name, text] of Object.entries({ ...needed, 'assets/lazy.js': 'later' }))
    writeFileSync(join(site, name), text)
  const size = Object.values(needed).reduce((sum, text) => sum + gzipSync(text).length, 0)

  expect(checkBudget('Board', firstBoardFiles(site), size)).toBe(`Board: ${size} of ${size} bytes gzip`)
  expect(() => checkBudget('Board', firstBoardFiles(site), size - 1)).toThrow('Over budget')
})
