import { readFileSync } from 'node:fs'
import { glimpsesOf, openFile } from '../src/formats/open.ts'
import { readEntries } from '../src/formats/words/reading.ts'
import { MODES } from '../src/modes/modes.ts'
import { LianliankanError } from '../src/rules/error.ts'
import { HARD_FILES } from './hard-files.ts'
import { processClock } from './measure.ts'

// With a name it writes that file. Without, it reads one from standard input and prints what that cost.
const [name] = process.argv.slice(2)
if (name) process.stdout.write(HARD_FILES[name]!())
else {
  const bytes = readFileSync(0)
  const start = processClock()
  try {
    glimpsesOf(bytes)
    const opened = await openFile(MODES, bytes)
    if (opened.type === 'words') readEntries(opened.source)
  } catch (error) {
    if (!(error instanceof LianliankanError)) throw error
  }
  console.log(
    JSON.stringify({ ms: processClock() - start, megabytes: process.resourceUsage().maxRSS / 1024 }),
  )
}
