import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Driver, freePort, PATIENCE_MS, type Size, until, type Workspace } from './driver.ts'

const CONTROL_KEY = '\uE009'

async function request<T>(url: string, body?: object, method = body ? 'POST' : 'GET'): Promise<T> {
  const content = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
  const response = await fetch(url, { method, ...content, signal: AbortSignal.timeout(2 * PATIENCE_MS) })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`)
  return value
}

interface Session {
  readonly port: number
  readonly capabilities: object
  /** Picks the page's errors from what the browser prints, since WebDriver does not report them. */
  readonly errorLine?: RegExp
}

async function startSession(workspace: Workspace, size: Size, session: Session): Promise<Driver> {
  const server = `http://127.0.0.1:${session.port}`
  await workspace.ready('WebDriver', () => request(`${server}/status`).catch(() => null))
  const { sessionId, capabilities } = await request<{
    sessionId: string
    capabilities: { browserVersion: string }
  }>(`${server}/session`, {
    capabilities: { alwaysMatch: { ...session.capabilities, timeouts: { script: PATIENCE_MS } } },
  })

  function send<T>(path: string, body?: object, method?: string): Promise<T> {
    return request(`${server}/session/${sessionId}/${path}`, body, method)
  }

  function evaluate<T>(expression: string): Promise<T> {
    return send('execute/sync', { script: `return ${expression}`, args: [] })
  }

  async function find(selector: string): Promise<string> {
    const found = await send<object>('element', { using: 'css selector', value: selector })
    return `element/${Object.values(found)[0]}`
  }

  // WebDriver sizes the window, whose bars take some of it.
  await until(`a viewport of ${size.width} × ${size.height}`, async () => {
    const outer = await send<Size>('window/rect')
    const inner = await evaluate<Size>('{ width: innerWidth, height: innerHeight }')
    if (inner.width === size.width && inner.height === size.height) return true
    const height = size.height + outer.height - inner.height
    await send('window/rect', { width: size.width, height })
    return false
  })

  return {
    version: capabilities.browserVersion,
    goTo: (url) => send('url', { url }),
    evaluate,
    async click({ x, y }) {
      const actions = [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]
      await send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] })
      // Firefox 115 would take the next click for the second of a double click, however far away it is.
      await send('actions', undefined, 'DELETE')
    },
    async paste(text) {
      await evaluate(`addEventListener('copy', (event) => {
        event.clipboardData.setData('text/plain', ${JSON.stringify(text)})
        event.preventDefault()
      }, { once: true })`)
      const keys = [...'cv'].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })))
      const actions = [
        { type: 'keyDown', value: CONTROL_KEY },
        ...keys,
        { type: 'keyUp', value: CONTROL_KEY },
      ]
      await send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] })
    },
    accessibleName: async (selector) => send(`${await find(selector)}/computedlabel`),
    screenshot: async () => Buffer.from(await send<string>('screenshot'), 'base64'),
    takeErrors: () => workspace.takeLines().filter((line) => session.errorLine?.test(line)),
  }
}

/** `folder` is a conda environment that holds Firefox and geckodriver. */
export async function launchFirefox(folder: string, workspace: Workspace, size: Size): Promise<Driver> {
  const profile = join(workspace.folder, 'profile')
  // The toolbars would keep the window wider than a phone.
  workspace.write('profile/chrome/userChrome.css', ':root { min-width: 0 !important }')
  // With nowhere to send sound, Firefox never starts an audio context.
  const modules = ['--load=module-null-sink', '--load=module-native-protocol-unix']
  workspace.start('pulseaudio', ['-n', '--exit-idle-time=-1', '--disable-shm', ...modules])
  await workspace.ready('a sound server', () => existsSync(join(workspace.folder, 'pulse', 'native')))
  const port = await freePort()
  const ports = ['--port', port, '--marionette-port', await freePort()].map(String)
  workspace.start(join(folder, 'bin', 'geckodriver'), ports)
  const options = {
    binary: join(folder, 'bin', 'FirefoxApp', 'firefox'),
    args: ['-headless', '-profile', profile],
    prefs: {
      'toolkit.legacyUserProfileCustomizations.stylesheets': true,
      // WebDriver relaxes this, which would hide what goes wrong from file:// for a player.
      'security.fileuri.strict_origin_policy': true,
      'network.dns.disabled': true,
    },
  }
  return startSession(workspace, size, {
    port,
    capabilities: { 'moz:firefoxOptions': options },
    // Firefox's own scripts report here too, from addresses of other kinds.
    errorLine: /^JavaScript error: (file|http|blob):/,
  })
}

export async function launchWebKit(binary: string, workspace: Workspace, size: Size): Promise<Driver> {
  // The buttons of the toolbar would keep the window wider than a phone.
  workspace.write('.config/gtk-3.0/gtk.css', 'button, entry { min-width: 0; padding: 0; margin: 0 }')
  await workspace.startDisplay()
  const port = await freePort()
  workspace.start('WebKitWebDriver', [`--port=${port}`], {
    // With no graphics card, OpenGL is only imitated.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  })
  return startSession(workspace, size, {
    port,
    capabilities: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } },
  })
}
