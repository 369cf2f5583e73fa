/**
 * What the single file has in place of a network. Its scripts and styles lie in it as inert text, which costs little
 * to pass over, and each is run when first imported. `scripts/single-file` packs them, with this file in front.
 */

/** A script, as a function that gives its exports. */
type Part = (host: Host) => unknown
type Parts = Record<string, Part>

/** What the build puts in place of a part's imports. */
interface Host {
  need(name: string): unknown
  /** Applies these styles. What follows it runs a moment later, as after a real import. */
  ready(styles?: readonly string[]): Promise<void>
  startWorker(entry: string, names: readonly string[]): Worker
}

/** Workers are given this as text, so it may use nothing from outside itself. */
function link(find: (name: string) => Part, rest: Partial<Host>): Host {
  const ran = new Map<string, unknown>()
  const need = (name: string): unknown => {
    if (!ran.has(name)) ran.set(name, find(name)(host))
    return ran.get(name)
  }
  const host = { need, ready: async () => {}, ...rest } as Host
  return host
}

/** The security policy knows every part by its hash, and lets nothing else run this way. */
function awaken(name: string): Element {
  const inert = document.querySelector(`[data-packed="${name}"]`)
  if (!inert) throw new Error('This copy of the game is incomplete. 这份游戏文件不完整。')
  const { localName, textContent } = inert
  return document.head.appendChild(Object.assign(document.createElement(localName), { textContent }))
}

/** `firstStyles` apply already, though a part that fetches another may ask for them. */
export function start(entry: string, firstStyles: readonly string[], parts: Parts): void {
  const styled = new Set(firstStyles)

  function find(name: string): Part {
    if (!parts[name]) {
      const script = awaken(name) as Element & { run: Part }
      parts[name] = script.run
      script.remove()
    }
    return parts[name]
  }

  async function ready(styles: readonly string[] = []): Promise<void> {
    for (const name of styles) {
      if (!styled.has(name)) awaken(name)
      styled.add(name)
    }
  }

  function startWorker(first: string, names: readonly string[]): Worker {
    const own = names.map((name) => `"${name}":${find(name)}`)
    const text = `{const parts={${own}};(${link})(name=>parts[name]).need("${first}")}`
    const address = URL.createObjectURL(new Blob([text], { type: 'text/javascript;charset=utf-8' }))
    const worker = new Worker(address)
    // Safari reads the address only once the worker starts.
    for (const sign of ['message', 'error'])
      worker.addEventListener(sign, () => URL.revokeObjectURL(address), { once: true })
    return worker
  }

  link(find, { ready, startWorker }).need(entry)
}
