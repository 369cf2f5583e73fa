import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import sirv from 'sirv'
import { SITE } from '../../scripts/paths.ts'

/** A static host on loopback, whose folders can be replaced as a deployment would replace them. */
export interface Host {
  readonly origin: string
  /** Serves `folder`, and nothing that was there before, under `path`, which begins and ends with a slash. */
  deploy(path: string, folder: string): void
  /** Really goes away, since a browser's offline switch may not reach a service worker. */
  stop(): void
}

export async function startHost(): Promise<Host> {
  const sites = new Map<string, ReturnType<typeof sirv>>()
  const server = createServer((request, response) => {
    const url = request.url!
    const [path] = [...sites.keys()].filter((one) => url.startsWith(one)).sort((a, b) => b.length - a.length)
    if (!path) return void response.writeHead(404).end()
    request.url = url.slice(path.length - 1)
    sites.get(path)!(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    // `dev` forbids the browser's own cache, so only the service worker can make the site work offline.
    deploy: (path, folder) => void sites.set(path, sirv(folder, { dev: true })),
    stop: () => void server.close().closeAllConnections(),
  }
}

/** Matches the address of the script that holds this text, since the site's files have no telling names. */
export function scriptWith(text: string): RegExp {
  const folder = join(SITE, 'assets')
  return new RegExp(
    readdirSync(folder).find((name) => readFileSync(join(folder, name), 'utf8').includes(text))!,
  )
}
