import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import type { Command } from './command.ts'
import { openBrowser } from './open-browser.ts'
import { parseWhole } from './options.ts'
import { startServer } from './server.ts'

/** Browsers keep saves per address, so the port must be the same every time. */
const DEFAULT_PORT = 11744
const HIGHEST_PORT = 65535

/** dist/web, as seen from this module's compiled place in dist/lib/cli. */
const SITE = fileURLToPath(new URL('../../web', import.meta.url))

export const serve: Command = {
  synopsis: '[serve] [--port N] [--no-open]',
  help: `Serves the game to this computer only and opens it in your browser.
  --port N       Port to use (default ${DEFAULT_PORT}; 0 picks a free one). Saves belong to the port
  --no-open      Only print the address`,

  async run(args: string[]): Promise<void> {
    const { values } = parseArgs({
      args,
      options: { port: { type: 'string', default: String(DEFAULT_PORT) }, 'no-open': { type: 'boolean' } },
    })
    const { url } = await startServer(SITE, parseWhole('--port', values.port, 0, HIGHEST_PORT))
    console.log(`Lianliankan is at ${url}\nPress Ctrl+C to stop.`)
    if (!values['no-open'] && !(await openBrowser(url))) {
      console.log('No browser could be opened from here: open that address yourself.')
    }
  },
}
