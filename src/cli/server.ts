import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import sirv from 'sirv'
import { CommandError, errorCode } from './command.ts'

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
