#!/usr/bin/env node
import { createRequire } from 'node:module'
import { LianliankanError } from '../rules/error.ts'
import { check } from './check.ts'
import { type Command, CommandError, errorCode } from './command.ts'
import { deal } from './deal.ts'
import { serve } from './serve.ts'
import { solve } from './solve.ts'

const COMMANDS = new Map<string, Command>(Object.entries({ serve, deal, solve, check }))
const DEFAULT_COMMAND = 'serve'

function helpFor(command: Command): string {
  return `Usage: lianliankan ${command.synopsis}\n\n${command.help}`
}

function overview(): string {
  return [
    'Lianliankan (连连看), the tile-linking game.',
    ...[...COMMANDS.values()].map(helpFor),
    'Other options:\n  -h, --help     Show this help\n  -v, --version  Show the version',
  ].join('\n\n')
}

function version(): string {
  return createRequire(import.meta.url)('lianliankan/package.json').version
}

async function main(args: string[]): Promise<void> {
  const name = args[0]?.startsWith('-') ? undefined : args[0]
  const command = COMMANDS.get(name ?? DEFAULT_COMMAND)
  if (!command) throw new CommandError(`There is no command "${name}". See lianliankan --help.`)

  if (args.includes('--help') || args.includes('-h')) console.log(name ? helpFor(command) : overview())
  else if (args.includes('--version') || args.includes('-v')) console.log(version())
  else await command.run(name ? args.slice(1) : args)
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error) => {
  if (errorCode(error) === 'EPIPE') return
  console.error(`The output could not be written: ${error.message}`)
  process.exitCode = 1
})

try {
  await main(process.argv.slice(2))
} catch (error) {
  if (error instanceof CommandError || error instanceof LianliankanError) console.error(error.message)
  else if (errorCode(error)?.startsWith('ERR_PARSE_ARGS')) {
    console.error(`${(error as Error).message}\nSee lianliankan --help.`)
  } else throw error
  process.exitCode = 1
}
