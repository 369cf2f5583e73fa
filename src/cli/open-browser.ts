import { spawn } from 'node:child_process'

/** The program, then its arguments, that hands an address to the default browser. */
export function openerFor(platform: NodeJS.Platform, url: string): [string, ...string[]] {
  // Unlike `start`, this needs no shell, and so no quoting.
  if (platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler', url]
  return [platform === 'darwin' ? 'open' : 'xdg-open', url]
}

/** Says whether it worked, once the opener exits: on some desktops that is when the browser closes. */
export function openBrowser(url: string): Promise<boolean> {
  const [program, ...args] = openerFor(process.platform, url)
  return new Promise((resolve) => {
    // Detached, so that Ctrl+C stops the server and spares the browser.
    spawn(program, args, { stdio: 'ignore', detached: true })
      .on('error', () => resolve(false))
      .on('exit', (status) => resolve(status === 0))
  })
}
