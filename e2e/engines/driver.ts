import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Point {
  readonly x: number
  readonly y: number
}

/** One page of a running browser. Input goes through the engine, so the page cannot tell it from a player's. */
export interface Driver {
  /** As the engine reports it, such as `115.14.0`. */
  readonly version: string
  goTo(url: string): Promise<void>
  /** The value of an expression, awaited. It must survive JSON. */
  evaluate(expression: string): Promise<unknown>
  click(point: Point): Promise<void>
  /** Through the clipboard, into whatever has the focus. */
  paste(text: string): Promise<void>
  /** What a screen reader would call the first element that matches. */
  accessibleName(selector: string): Promise<string>
  /** A PNG of the viewport. */
  screenshot(): Promise<Buffer>
  /** The errors in the engine's console since the last call. WebKit keeps its console to itself. */
  takeErrors(): string[]
}

/** It only catches hangs: speed is the benchmarks' business. */
export const PATIENCE_MS = 60_000

/** Asks until the answer is truthy. */
export async function until<T>(what: string, ask: () => T | Promise<T>): Promise<NonNullable<T>> {
  const deadline = Date.now() + PATIENCE_MS
  while (Date.now() < deadline) {
    const answer = await ask()
    if (answer) return answer
    await sleep(30)
  }
  throw new Error(`Gave up waiting for ${what}.`)
}

/** For programs that cannot be told to pick their own. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/**
 * Reads process groups until its input ends, then ends them and removes a folder. As a process of its own, it
 * does so however the test ends. Xvfb needs the gentle signal to remove its socket.
 */
const CLEAN_UP = 'groups=$(cat); kill -s TERM -- $groups; sleep 0.5; kill -s KILL -- $groups; rm -rf "$0"'

/** The programs of one browser, with a home folder and a display of their own. All go when it closes. */
export class Workspace {
  readonly folder = mkdtempSync(join(tmpdir(), 'lianliankan-engine-'))
  readonly #cleaner = spawn('sh', ['-c', CLEAN_UP, this.folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  readonly #env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    HOME: this.folder,
    TMPDIR: this.folder,
    XDG_RUNTIME_DIR: this.folder,
    // Without an address, GTK would start a message bus that outlives the browser.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  }
  #output = ''
  #read = 0
  #ended = ''

  write(name: string, text: string): void {
    const path = join(this.folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
  }

  start(program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): ChildProcess {
    // Each leads a process group, which takes in whatever it starts.
    const child = spawn(program, args, { env: { ...this.#env, ...env }, detached: true })
    if (child.pid) this.#cleaner.stdin.write(`-${child.pid}\n`)
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        this.#output += text
      })
    }
    const end = (reason: unknown): void => {
      this.#ended = `${program} ended: ${reason}`
    }
    child.on('error', end).on('exit', (code, signal) => end(code ?? signal))
    return child
  }

  /** Waits for the programs to be ready in some way, unless one of them ends. */
  ready<T>(what: string, ask: (output: string) => T | Promise<T>): Promise<NonNullable<T>> {
    return until(what, () => {
      if (this.#ended) throw new Error(`${this.#ended}\n${this.#output.slice(-2000)}`)
      return ask(this.#output)
    })
  }

  /** Programs started afterwards show their windows on it. */
  async startDisplay(): Promise<void> {
    this.start('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp'])
    this.#env.DISPLAY = `:${await this.ready('a display', (output) => /^(\d+)\n/m.exec(output)?.[1])}`
  }

  /** The whole lines that the programs have written since the last call. */
  takeLines(): string[] {
    const from = this.#read
    this.#read = this.#output.lastIndexOf('\n') + 1
    return this.#output.slice(from, this.#read).split('\n')
  }

  async close(): Promise<void> {
    this.#cleaner.stdin.end()
    await once(this.#cleaner, 'exit')
  }
}
