import { once } from 'node:events'
import WebSocket from 'ws'
import { type Driver, freePort, PATIENCE_MS, type Size, until, type Workspace } from './driver.ts'

/** Debian's own, which alone sees Debian's Python packages. */
const PYTHON = '/usr/bin/python3'

/** Qt WebEngine is the only old Chromium that Debian ships. This shows one page of it in a bare window. */
function viewer(qt: number, { width, height }: Size): string {
  return `
import json
from PyQt${qt}.QtCore import QSocketNotifier, QUrl
from PyQt${qt}.QtWebEngineWidgets import QWebEngineView
from PyQt${qt}.QtWidgets import QApplication
from PyQt${qt}.QtWebEngine${qt === 5 ? 'Widgets' : 'Core'} import QWebEnginePage, QWebEngineProfile
app = QApplication(['viewer'])
view = QWebEngineView()
# Qt 6 would otherwise browse privately.
profile = QWebEngineProfile('player')
view.setPage(QWebEnginePage(profile, view))
view.setGeometry(0, 0, ${width}, ${height})
view.load(QUrl('about:blank'))
view.show()
view.activateWindow()
def paste():
    app.clipboard().setText(json.loads(input()))
    view.triggerPageAction(QWebEnginePage.WebAction.Paste)
requests = QSocketNotifier(0, QSocketNotifier.Type.Read)
requests.activated.connect(paste)
app.exec()
`
}

// biome-ignore lint/suspicious/noExplicitAny: each method of the protocol has a shape of its own.
type Message = any
type Send = (method: string, params?: object) => Promise<Message>

/** Speaks the DevTools protocol itself, as Playwright and Puppeteer no longer speak Chromium 87's. */
async function connect(url: string, onEvent: (method: string, params: Message) => void): Promise<Send> {
  const socket = new WebSocket(url)
  const waiting = new Map<number, (reply: Message) => void>()
  let lastId = 0
  socket.on('message', (data: Buffer) => {
    const message = JSON.parse(String(data))
    if (message.method) onEvent(message.method, message.params)
    else waiting.get(message.id)?.(message)
  })
  await once(socket, 'open')
  // The socket breaks when the browser is closed. Should it break sooner, the next request goes unanswered.
  socket.on('error', () => {})
  return (method, params = {}) =>
    new Promise((resolve, reject) => {
      const id = ++lastId
      const timer = setTimeout(() => reject(new Error(`No answer to ${method}.`)), PATIENCE_MS)
      waiting.set(id, ({ result, error }) => {
        clearTimeout(timer)
        waiting.delete(id)
        if (error) reject(new Error(`${method}: ${error.message}`))
        else resolve(result)
      })
      socket.send(JSON.stringify({ id, method, params }))
    })
}

function describeException({ exception, text }: Message): string {
  return exception?.description ?? text
}

function errorIn(method: string, params: Message): string | undefined {
  if (method === 'Runtime.exceptionThrown') return describeException(params.exceptionDetails)
  if (method === 'Log.entryAdded' && params.entry.level === 'error') {
    return `${params.entry.text} ${params.entry.url ?? ''}`
  }
  if (method === 'Runtime.consoleAPICalled' && params.type === 'error') {
    return params.args.map((one: Message) => one.description ?? one.value).join(' ')
  }
  return undefined
}

export async function launchChromium(qt: 5 | 6, workspace: Workspace, size: Size): Promise<Driver> {
  await workspace.startDisplay()
  const view = workspace.start(PYTHON, ['-c', viewer(qt, size)], {
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${await freePort()}`,
    QTWEBENGINE_CHROMIUM_FLAGS: '--disable-gpu --mute-audio',
    QT_QUICK_BACKEND: 'software',
    ...(process.getuid?.() === 0 && { QTWEBENGINE_DISABLE_SANDBOX: '1' }),
  })
  const host = await workspace.ready('DevTools', (output) => /listening on ws:\/\/([^/]+)/.exec(output)?.[1])
  const address = await workspace.ready('a page', async () => {
    const pages: Message[] = await (await fetch(`http://${host}/json`)).json()
    return pages.find(({ type, url }) => type === 'page' && url === 'about:blank')?.webSocketDebuggerUrl
  })

  const errors: string[] = []
  let loads = 0
  const send = await connect(address, (method, params) => {
    if (method === 'Page.loadEventFired') loads++
    const error = errorIn(method, params)
    if (error) errors.push(error)
  })
  for (const domain of ['Page', 'Runtime', 'Log', 'Accessibility']) await send(`${domain}.enable`)

  async function run(expression: string, returnByValue: boolean): Promise<Message> {
    const reply = await send('Runtime.evaluate', { expression, returnByValue, awaitPromise: true })
    if (reply.exceptionDetails) throw new Error(describeException(reply.exceptionDetails))
    return reply.result
  }

  return {
    version: /Chrome\/([\d.]+)/.exec((await run('navigator.userAgent', true)).value)?.[1] ?? 'unknown',
    async goTo(url) {
      const before = loads
      await send('Page.navigate', { url })
      await until(`${url} to load`, () => loads > before)
    },
    evaluate: async (expression) => (await run(expression, true)).value,
    async click(point) {
      await Promise.all([
        send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point }),
        ...['mousePressed', 'mouseReleased'].map((type) =>
          send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 }),
        ),
      ])
    },
    // A Control+V sent over the protocol hangs Chromium 87, so the window is asked instead.
    paste: async (text) => void view.stdin!.write(`${JSON.stringify(text)}\n`),
    async accessibleName(selector) {
      const { objectId } = await run(`document.querySelector(${JSON.stringify(selector)})`, false)
      const { nodes } = await send('Accessibility.getPartialAXTree', { objectId, fetchRelatives: false })
      return nodes[0]?.name?.value ?? ''
    },
    screenshot: async () => Buffer.from((await send('Page.captureScreenshot')).data, 'base64'),
    takeErrors: () => errors.splice(0),
  }
}
