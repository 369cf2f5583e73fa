import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import sirv from 'sirv'
import { type Command, CommandError, errorCode, parseWhole } from './command.ts'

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

const LOOPBACK = '127.0.0.1'

function urlAt(port: number): string {
  return `http://${LOOPBACK}:${port}/`
}

function explainRefusal(error: unknown, port: number): unknown {
  const advice = 'choose another port with --port N. Saved games belong to the port they were played on.'
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return new CommandError(
        `Port ${port} is taken. If Lianliankan is already running, open ${urlAt(port)}\n` +
          `Otherwise close the program that uses it, or ${advice}`,
      )
    case 'EACCES':
      return new CommandError(`The system does not allow port ${port}: ${advice}`)
    default:
      return error
  }
}

/** Serves a folder to this computer only. Port 0 picks a free one. */
export async function startServer(site: string, port: number): Promise<{ server: Server; url: string }> {
  if (!existsSync(join(site, 'index.html'))) {
    throw new CommandError(`The game is not built: ${site} has no index.html. Run "npm run build".`)
  }
  // `dev` looks at the disk on each request, so a rebuild or an upgrade needs no restart.
  const server = createServer(sirv(site, { dev: true, etag: true }))
  try {
    await once(server.listen(port, LOOPBACK), 'listening')
  } catch (error) {
    throw explainRefusal(error, port)
  }
  return { server, url: urlAt((server.address() as AddressInfo).port) }
}

/** The program, then its arguments, that hands an address to the default browser. */
export function openerFor(platform: NodeJS.Platform, url: string): [string, ...string[]] {
  // Unlike `start`, this needs no shell, and so no quoting.
  if (platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler', url]
  return [platform === 'darwin' ? 'open' : 'xdg-open', url]
}

/** Says whether it worked, once the opener exits: on some desktops that is when the browser closes. */
function openBrowser(url: string): Promise<boolean> {
  const [program, ...args] = openerFor(process.platform, url)
  return new Promise((resolve) => {
    // Detached, so that Ctrl+C stops the server and spares the browser.
    spawn(program, args, { stdio: 'ignore', detached: true })
      .on('error', () => resolve(false))
      .on('exit', (status) => resolve(status === 0))
  })
}
