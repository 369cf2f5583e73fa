import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { dealBenchmarks } from './deals.ts'
import { linkBenchmark } from './links.ts'
import { markedBenchmarks } from './marked.ts'
import { type Benchmark, processClock, wallClock } from './measure.ts'
import { readingBenchmark } from './reading.ts'
import { solvingBenchmarks } from './solving.ts'
import { wordsBenchmark } from './words.ts'

// Reading comes first, since on Linux a child's peak of memory starts at its parent's.
const BENCHMARKS = [
  readingBenchmark,
  linkBenchmark,
  ...dealBenchmarks,
  ...solvingBenchmarks,
  ...markedBenchmarks,
  wordsBenchmark,
]
const HEADINGS = ['Work', 'Target', 'Measured', 'Result', 'Reference', 'Sample']
const WIDTHS = [53, 8, 21, 6, 10, 0]

const USAGE = `Usage: npm run bench -- [--cpu] [ROW...]
  ROW    the start of a name: ${BENCHMARKS.map(({ name }) => name).join(', ')}
  --cpu  time by the process's CPU time, for a machine that is busy with other work`

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.map((cell, column) => cell.padEnd(WIDTHS[column]!)).join(' | ')} |`)
}

/** Prints a Markdown table as the rows finish, and returns whether all met their targets. */
function report(benchmarks: readonly Benchmark[], byCpu: boolean): boolean {
  const timing = byCpu ? 'process CPU time' : 'wall-clock time'
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}, ${timing}\n`)
  printRow(HEADINGS)
  printRow(WIDTHS.map((width) => '---'.padEnd(width, '-')))
  let allPassed = true
  for (const benchmark of benchmarks) {
    const { measured, passed, reference, sample } = benchmark.run(byCpu ? processClock : wallClock)
    printRow([benchmark.work, benchmark.target, measured, passed ? 'pass' : 'MISS', reference, sample])
    allPassed &&= passed
  }
  return allPassed
}

const { values, positionals } = parseArgs({ strict: false })
const rowsNamed = (start: string): Benchmark[] => BENCHMARKS.filter(({ name }) => name.startsWith(start))
if (
  Object.keys(values).some((flag) => flag !== 'cpu') ||
  positionals.some((row) => rowsNamed(row).length === 0)
) {
  console.log(USAGE)
  process.exitCode = values.help ? 0 : 2
} else {
  const chosen = positionals.length > 0 ? positionals.flatMap(rowsNamed) : BENCHMARKS
  process.exitCode = report(chosen, values.cpu === true) ? 0 : 1
}
